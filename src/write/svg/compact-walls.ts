// The walls of a huge maze, where they slant or curve. Under a transform their numbers are small and whole.

import type { Drawing, Layer } from "../../draw/drawing.ts";
import { originOf } from "../../draw/layout.ts";
import { blocksOf, stripsOf } from "../../draw/region.ts";
import type { Lattice, Point } from "../../maze/lattices/lattice.ts";
import { distance } from "../../maze/points.ts";
import { firstSide } from "../../maze/sides.ts";
import { attributesOf, precise } from "./attributes.ts";
import { PathData, WHOLE } from "./path.ts";
import { dashesOf, Runs, SIN_60 } from "./runs.ts";
import { Trails } from "./trails.ts";

/** Where corners lie anywhere, they are rounded to the smaller of these steps. */
const FINE_STEP = { ofCell: 1 / 32, pixels: 0.2 };
const CELLS_IN_A_BAND = 3;
/** A viewer works out every dash of each path that it cannot rule out, so small blocks show sooner. Large ones cut fewer runs. */
const BLOCK = { rows: 128, cols: 144 };

/** Their group. `pixel` is one pixel in the file's units. */
export function compactWalls(
  walls: Layer,
  lattice: Lattice,
  drawing: Drawing,
  pixel: number,
): Iterable<string | Uint8Array> {
  // Where walls in line never touch, a trail would take a command for each.
  const write = (lattice.wallPeriod ?? 1) > 1 ? wallsInRuns : wallsInSteps;
  return write(walls, lattice, drawing, pixel);
}

/** Where all walls have the same. */
function wallLengthOf(lattice: Lattice): number {
  const { from, to } = lattice.edge(0, 0, firstSide(lattice.faces(0, 0)));
  return distance(from, to);
}

function* wallsInRuns(walls: Layer, lattice: Lattice, drawing: Drawing, pixel: number): Iterable<string> {
  const { wallPeriod: period = 1 } = lattice;
  const length = wallLengthOf(lattice) * drawing.layout.scale;
  const unit = period * length;
  yield `<g id="${walls.id}" ${attributesOf({ ...walls, lineWidth: walls.lineWidth / unit }, precise)}${dashesOf(period)}>\n`;
  for (const block of drawing.regionsIn().flatMap((region) => [...blocksOf(region, BLOCK.rows, BLOCK.cols)])) {
    const runs = new Runs(length, period);
    walls.trace(runs, [block]);
    for (const { origin, degrees, data } of runs.paths()) {
      const [x, y, scale] = [origin.x, origin.y, unit].map((pixels) => precise(pixels * pixel));
      yield `<path transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})" d="${data}"/>\n`;
    }
  }
  yield "</g>\n";
}

/** In pixels. It is as wide as high to within a hundredth, so that strokes keep their width. */
function stepOf(lattice: Lattice, scale: number): Point {
  const fine = Math.min(FINE_STEP.ofCell * scale, FINE_STEP.pixels);
  if (!lattice.wallPeriod) return { x: fine, y: fine };
  // A wall at 60° runs 4 steps across and 7 down.
  const length = wallLengthOf(lattice) * scale;
  return { x: length / 2 / 4, y: (length * SIN_60) / 7 };
}

function* wallsInSteps(walls: Layer, lattice: Lattice, drawing: Drawing, pixel: number): Iterable<string | Uint8Array> {
  const { scale } = drawing.layout;
  const step = stepOf(lattice, scale);
  const data = new PathData(WHOLE);
  yield `<g id="${walls.id}" ${attributesOf({ ...walls, lineWidth: walls.lineWidth / Math.sqrt(step.x * step.y) })}>\n`;
  for (const strip of drawing.regionsIn().flatMap((region) => [...stripsOf(region)])) {
    const origin = originOf(drawing.layout, strip.floor);
    const trails = new Trails(origin, step);
    walls.trace(trails, [strip]);
    trails.trace(data, (CELLS_IN_A_BAND * scale) / step.y);
    const matrix = [step.x, 0, 0, step.y, origin.x, origin.y].map((pixels) => precise(pixels * pixel));
    const bytes = data.take();
    if (bytes.length > 0) yield* [`<path transform="matrix(${matrix.join(" ")})" d="`, bytes, '"/>\n'];
  }
  yield "</g>\n";
}
