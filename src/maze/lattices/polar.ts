// Rings around one center cell. A ring has twice the cells of the one inside it wherever they
// would otherwise grow too wide. Columns count clockwise from twelve o'clock.
//
//          OUTWARD | OUTWARD_SECOND      (the second only where the next ring splits)
//         +--------+--------+
//  COUNTER \               / CLOCKWISE   The center's six sides face the six cells of ring 1.
//           +-------------+
//               INWARD
//
// Every ring spreads over the slots of the longest, so a few rules serve all cells.

import type { Side, Sides } from "../sides.ts";
import { gridKind, type GridKind } from "./kind.ts";
import type { Edge, Lattice, Place, Point, Rule } from "./lattice.ts";

export const OUTWARD = 0;
export const OUTWARD_SECOND = 1;
export const CLOCKWISE = 2;
export const INWARD = 3;
export const COUNTERCLOCKWISE = 4;

const FIRST_RING_CELLS = 6;

export const POLAR: GridKind = gridKind({
  lattice: (rings) => new PolarLattice(rings),
  countCells: ({ rows }) => bandsOf(rows).reduce((cells, { rings, length }) => cells + rings * length, 0),
  sizeFields: ["rings"],
  defaultSize: { rows: 10, cols: 1 },
  sampleSize: { rows: 3, cols: 1 },
  playEnds: "center",
  hasRings: true,
  isRound: true,
});

class PolarLattice implements Lattice {
  readonly rows: number;
  readonly cols: number;
  readonly cellCount: number;
  readonly sideCount = 6;
  readonly stride: number;
  readonly entranceSides = [OUTWARD, OUTWARD_SECOND, CLOCKWISE, COUNTERCLOCKWISE, INWARD, 5];
  readonly exitSides = [OUTWARD, INWARD, OUTWARD_SECOND, CLOCKWISE, COUNTERCLOCKWISE, 5];
  readonly width: number;
  readonly height: number;
  readonly inradius = 0.38;
  private readonly lengths: number[];

  constructor(rings: number) {
    this.lengths = bandsOf(rings).flatMap((band) => Array<number>(band.rings).fill(band.length));
    this.cellCount = this.lengths.reduce((cells, length) => cells + length);
    this.rows = rings;
    this.cols = this.lengths[rings - 1];
    this.stride = this.cols + 1;
    this.width = 2 * rings;
    this.height = 2 * rings;
  }

  readonly rule = (row: number, col: number): Rule => {
    const { stride } = this;
    const outerSpan = this.span(Math.min(row + 1, this.rows - 1));
    if (row === 0) {
      const cells = this.rows > 1 ? [0, 1, 2, 3, 4, 5] : [];
      return { offsets: cells.map((cell) => stride + cell * outerSpan), backs: cells.map(() => INWARD) };
    }
    const span = this.span(row);
    const length = this.lengths[row];
    const amongSiblings = col % (length / this.lengths[row - 1]);
    const around = (length - 1) * span;
    return {
      offsets: [
        stride,
        this.splits(row) ? stride + outerSpan : 0,
        col === length - 1 ? -around : span,
        -stride - amongSiblings * span,
        col === 0 ? around : -span,
      ],
      backs: [INWARD, INWARD, COUNTERCLOCKWISE, amongSiblings, CLOCKWISE],
    };
  };

  /** The slots from one cell of this ring to the next. */
  private span(row: number): number {
    return (this.cols / this.lengths[row]) | 0;
  }

  /** Whether the next ring has twice the cells. */
  splits(row: number): boolean {
    return row + 1 < this.rows && this.lengths[row + 1] > this.lengths[row];
  }

  rowLength(row: number): number {
    return this.lengths[row];
  }

  slotOf(row: number, col: number): number {
    return col * this.span(row);
  }

  colOf(row: number, slot: number): number {
    return (slot / this.span(row)) | 0;
  }

  repeats(row: number): boolean {
    return row > 3 && row < this.rows - 1 && this.lengths[row - 3] === this.lengths[row + 1];
  }

  /** Away from a ring's two ends, rules alternate. */
  repeatsInRow(row: number, col: number): boolean {
    return row > 1 && col > 2 && col < this.lengths[row] - 1;
  }

  faces(row: number, _col: number): Sides {
    if (row === 0) return 0b111111;
    return this.splits(row) ? 0b11111 : 0b11111 & ~(1 << OUTWARD_SECOND);
  }

  innerSides(row: number, col: number): Sides {
    if (row < this.rows - 1) return this.faces(row, col);
    return row === 0 ? 0 : this.faces(row, col) & ~(1 << OUTWARD);
  }

  /** Rings alone: a way around may cut through the center, where one step turns any angle. */
  fewestSteps(rowA: number, _colA: number, rowB: number, _colB: number): number {
    return Math.abs(rowA - rowB);
  }

  center(row: number, col: number): Point {
    return this.point(row === 0 ? 0 : row + 0.5, (col + 0.5) / this.lengths[row]);
  }

  /** `turn` is the share of a full circle, clockwise from the top. */
  point(radius: number, turn: number): Point {
    const angle = angleOf(turn);
    return { x: this.rows + radius * Math.cos(angle), y: this.rows + radius * Math.sin(angle) };
  }

  edge(row: number, col: number, side: Side): Edge {
    if (row === 0) return this.arcOf(1, side / FIRST_RING_CELLS, (side + 1) / FIRST_RING_CELLS);
    const length = this.rowLength(row);
    const first = col / length;
    const last = (col + 1) / length;
    const middle = this.splits(row) ? (col + 0.5) / length : last;
    if (side === OUTWARD) return this.arcOf(row + 1, first, middle);
    if (side === OUTWARD_SECOND) return this.arcOf(row + 1, middle, last);
    if (side === INWARD) return this.arcOf(row, last, first);
    if (side === CLOCKWISE) return { from: this.point(row + 1, last), to: this.point(row, last) };
    return { from: this.point(row, first), to: this.point(row + 1, first) };
  }

  locate(x: number, y: number): Place {
    const row = Math.floor(Math.hypot(x - this.rows, y - this.rows));
    const turn = (Math.atan2(x - this.rows, this.rows - y) / (2 * Math.PI) + 1) % 1;
    return { row, col: Math.floor(turn * this.rowLength(Math.min(row, this.rows - 1))) };
  }

  private arcOf(radius: number, fromTurn: number, toTurn: number): Edge {
    return {
      from: this.point(radius, fromTurn),
      to: this.point(radius, toTurn),
      arc: { center: this.point(0, 0), radius, fromAngle: angleOf(fromTurn), toAngle: angleOf(toTurn) },
    };
  }
}

/** From the center out, how many rings in a row have the same number of cells. */
function bandsOf(rings: number): { rings: number; length: number }[] {
  const bands = [{ rings: 1, length: 1 }];
  for (let first = 1, length = FIRST_RING_CELLS; first < rings; length *= 2) {
    // The next band begins where a cell would be over 1.5 wide: 2π(ring + ½) > 1.5 × length, with π as 22/7.
    const end = Math.min(rings, Math.max(2, Math.floor((21 * length + 44) / 88)));
    bands.push({ rings: end - first, length });
    first = end;
  }
  return bands;
}

function angleOf(turn: number): number {
  return (turn - 0.25) * 2 * Math.PI;
}
