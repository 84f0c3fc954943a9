import { GRID } from "../i18n/en/grid.ts";
import { MazeError } from "../maze/error.ts";
import { checkedLattice, type Grid } from "../maze/grid.ts";
import { GRIDS, type GridName } from "../maze/lattices/index.ts";
import type { Mask } from "../maze/mask.ts";

const DEFAULT_MASK_ROWS = 30;

export function checkMask({ width, height, inside }: Mask): void {
  if (!(inside instanceof Uint8Array) || inside.length !== width * height) {
    throw new MazeError(GRID.maskSize);
  }
  if (inside.some((pixel) => pixel > 1)) throw new MazeError(GRID.maskPixels);
  if (!inside.includes(1)) throw new MazeError(GRID.maskEmpty);
}

/** A size in cells with the mask's proportions. One side may be given. */
export function sizeForMask(mask: Mask, grid: GridName, rows?: number, cols?: number): { rows: number; cols: number } {
  const wanted = mask.rows ?? DEFAULT_MASK_ROWS;
  if (GRIDS[grid].isRound) return { rows: rows ?? Math.ceil((reachOf(mask) * wanted) / mask.height), cols: 1 };
  // The larger the sample, the less its ragged edges count. A lattice that lists its cells has to keep it small.
  const sampleSide = GRIDS[grid].maxFloorCells === Infinity ? 1000 : 40;
  const sample = checkedLattice({ name: grid, rows: sampleSide, cols: sampleSide });
  const colsPerRow = (mask.width / mask.height) * (sample.height / sample.width);
  const fittedRows = rows ?? (cols === undefined ? wanted : Math.max(1, Math.round(cols / colsPerRow)));
  return { rows: fittedRows, cols: cols ?? Math.max(1, Math.round(fittedRows * colsPerRow)) };
}

/** Per slot of a bare floor: 1 where the cell's center lies in the mask, made as large as fits. */
export function fitMask(mask: Mask, floor: Grid): Uint8Array {
  const { lattice } = floor;
  const { width, height, inside } = mask;
  const pixelsPerUnit = floor.kind.isRound
    ? reachOf(mask) / floor.rows
    : Math.max(width / lattice.width, height / lattice.height);
  const left = (width - lattice.width * pixelsPerUnit) / 2;
  const top = (height - lattice.height * pixelsPerUnit) / 2;
  const cells = new Uint8Array(floor.size);
  for (let row = 0; row < floor.rows; row++) {
    const first = floor.slotAt(row, 0);
    for (let col = 0, length = lattice.rowLength(row); col < length; col++) {
      const center = lattice.center(row, col);
      const x = left + center.x * pixelsPerUnit;
      const y = top + center.y * pixelsPerUnit;
      if (x < 0 || x >= width || y < 0 || y >= height) continue;
      cells[first + lattice.slotOf(row, col)] = inside[(y | 0) * width + (x | 0)];
    }
  }
  return cells;
}

/** How far the shape reaches from the middle of its picture, in pixels. */
function reachOf({ width, height, inside }: Mask): number {
  let reach = 0;
  for (let y = 0; y < height; y++) {
    const row = inside.subarray(y * width, (y + 1) * width);
    const first = row.indexOf(1);
    if (first < 0) continue;
    const across = Math.max(width / 2 - first, row.lastIndexOf(1) + 1 - width / 2);
    reach = Math.max(reach, Math.hypot(across, Math.abs(y + 0.5 - height / 2) + 0.5));
  }
  return reach;
}
