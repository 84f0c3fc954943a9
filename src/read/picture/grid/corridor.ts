// A maze one cell wide has no inner walls to show its grid. Its cells are taken to be square, and two openings
// of one cell each must bear that out: any other long box is only a box.

import type { Plane } from "../box.ts";
import { wallThickness, type Edges } from "./edges.ts";
import { sampleLines } from "./lines.ts";
import { doorsOf } from "./outline.ts";
import type { Lines } from "./ruler.ts";
import type { Sheet } from "./sheet.ts";

export function sampleCorridor(ink: Plane, across: Edges, down: Edges): Sheet | undefined {
  const narrow = across.to - across.from < down.to - down.from ? across : down;
  const wall = wallThickness(narrow);
  const pitch = narrow.to - narrow.from - wall;
  if (!(pitch > Math.max(5, 3 * wall)) || narrow.begins.length + narrow.ends.length > 8) return undefined;
  const linesOf = ({ from, to }: Edges): Lines | undefined => {
    const length = to - from - wall;
    const cells = Math.round(length / pitch);
    if (Math.abs(length - cells * pitch) > 1) return undefined;
    const lines = Array.from({ length: cells + 1 }, (_, line) => from + wall / 2 + (line * length) / cells);
    return { lines, pitch, wall, fit: 1, fill: 1 };
  };
  const [x, y] = [linesOf(across), linesOf(down)];
  const sheet = x && y && sampleLines(ink, x, y);
  const doors = sheet ? doorsOf(sheet) : [];
  // Open only at its ends, it is two bare lines, which an outlined passage with longer cells is too.
  const showsPitch = doors.some(({ dx }) => (dx !== 0) === (narrow === across));
  return doors.length === 2 && showsPitch ? sheet : undefined;
}
