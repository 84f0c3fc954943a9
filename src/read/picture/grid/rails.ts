// Reads a maze that is drawn as outlined passages, with a gap between one passage and the next:
//
//     ╭─────────╮
//     │  ╭───╮  │      two rails lead from one cell to the next, or none does
//     ╰──╯   │  │

import type { Plane } from "../box.ts";
import { strongPeaks, wallMiddles, wallThickness, type Edges } from "./edges.ts";
import { PLAIN, WALL } from "./ink.ts";
import { commonGaps, fitRuler, type Ruler } from "./ruler.ts";
import type { Sheet } from "./sheet.ts";

/** A sheet for each width that the passages may have. */
export function* sampleRails(ink: Plane, across: Edges, down: Edges): Generator<Sheet | undefined> {
  const wall = wallThickness(across);
  if (!(wall > 0)) return;
  const rails = [across, down].map((edges) => strongPeaks(wallMiddles(edges, wall)));
  for (const gauge of commonGaps(rails[0], 1).slice(0, 2)) {
    const [x, y] = rails.map((peaks) =>
      fitRuler(
        peaks.slice(1).flatMap(({ at, weight }, index) => {
          const gap = at - peaks[index].at;
          return Math.abs(gap - gauge) < 0.1 * gauge + 0.5 ? { at: at - gap / 2, weight } : [];
        }),
      ),
    );
    // In a tiny maze, the gaps between the passages can pass for passages.
    if (
      x &&
      y &&
      Math.min(x.lines.length, y.lines.length) > 3 &&
      gauge > wall + 3 &&
      Math.min(x.pitch, y.pitch) > gauge + wall + 1
    ) {
      yield sample(ink, spanning(x, across), spanning(y, down), gauge, wall);
    }
  }
}

/** The outermost cells may be all bends, with no straight rail to show their line. */
function spanning(ruler: Ruler, { from, to }: Edges): Ruler {
  const { pitch } = ruler;
  const lines = [...ruler.lines];
  while (lines[0] - 0.75 * pitch > from) lines.unshift(lines[0] - pitch);
  while (lines[lines.length - 1] + 0.75 * pitch < to) lines.push(lines[lines.length - 1] + pitch);
  return { ...ruler, lines };
}

function sample(ink: Plane, x: Ruler, y: Ruler, gauge: number, wall: number): Sheet | undefined {
  const [xs, ys] = [x, y].map(({ lines, pitch }) => {
    const half = (gauge - wall) / 2;
    const inner = lines.flatMap((at) => [at - half, at + half]);
    return [lines[0] - pitch + half, ...inner, lines[lines.length - 1] + pitch - half];
  });
  const [width, height] = [xs.length - 1, ys.length - 1];
  const values = new Uint8Array(width * height).fill(1);
  // A mark may cover a rail, so any color counts.
  const isInk = (px: number, py: number): boolean =>
    px >= 0 && px < ink.width && (ink.values[Math.floor(py) * ink.width + Math.floor(px)] | PLAIN) >= WALL;
  // A passage is met from both its ends, an opening from one.
  let openings = 0;
  for (let row = 0; row < y.lines.length; row++) {
    for (let col = 0; col < x.lines.length; col++) {
      const cell = (2 * row + 1) * width + 2 * col + 1;
      for (let side = 0; side < 4; side++) {
        const [dx, dy] = [[0, 1, 0, -1][side], [-1, 0, 1, 0][side]];
        // Just short of the next cell, where an opening's rails end.
        const [px, py] = [x.lines[col] + dx * (x.pitch / 2 - 1), y.lines[row] + dy * (y.pitch / 2 - 1)];
        const hasRail = (aside: number): boolean =>
          [-1, 0, 1].some((by) => isInk(px + dy * (aside + by), py + dx * (aside + by)));
        const isOpen = hasRail(gauge / 2);
        if (isOpen !== hasRail(-gauge / 2)) return undefined;
        if (!isOpen) continue;
        const passage = cell + dy * width + dx;
        openings += values[passage] === 1 ? 1 : -1;
        values[cell] = values[passage] = 0;
      }
    }
  }
  return openings > 2 ? undefined : { unit: "cell", tiles: { width, height, values }, xs, ys, clutter: 0 };
}
