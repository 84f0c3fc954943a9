// Outlines for a cutter and models to print, as whole commands.

import { wait } from "./commands.ts";
import type { Result } from "./measure.ts";

export async function* makers(): AsyncIterable<Result> {
  for (const grid of ["square", "polar", "organic"]) {
    const line = `generate --grid ${grid} --cells 1000 --cell 10mm --seed bench`;
    yield wait(`1,000 ${grid} cells, as DXF`, `${line} -o maze.dxf`, /POLYLINE/, 3);
    yield wait(`1,000 ${grid} cells, as STL`, `${line} -o maze.stl`, /^Mazewright/, 3);
  }
}
