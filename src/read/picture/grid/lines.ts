// Reads a maze whose walls are lines between cells: fits a grid, then looks at every place for a wall.

import type { Plane } from "../box.ts";
import { wallMiddles, wallThickness, type Edges } from "./edges.ts";
import { FULL, PLAIN, WALL } from "./ink.ts";
import { probeOf, shadeAcross } from "./probe.ts";
import { fitRuler, type Lines } from "./ruler.ts";
import { partingShade, samplesAlong, type Sheet } from "./sheet.ts";

const SAMPLES_A_WALL = 7;
const SAMPLES_A_CELL = 4;

/** The grids that fit the edges, the most likely first. */
export function fitLines(across: Edges, down: Edges): [Lines, Lines][] {
  const fit = (edges: Edges, wall: number, pitch?: number): Lines | undefined => {
    const ruler = wall > 0.25 ? fitRuler(wallMiddles(edges, wall), pitch) : undefined;
    return ruler && ruler.pitch > 1.1 * wall + 0.5 ? { ...ruler, wall } : undefined;
  };
  const x = fit(across, wallThickness(across));
  const y = fit(down, wallThickness(down));
  const grids = [[x, y]];
  // A small or sparse maze may have too few walls along one axis to show its pitch there.
  if (x && !(y && y.pitch < 1.2 * x.pitch)) grids.push([x, fit(down, x.wall, x.pitch)]);
  if (y && !(x && x.pitch < 1.2 * y.pitch)) grids.push([fit(across, y.wall, y.pitch), y]);
  // A way in the walls' own ink runs on the lines of a grid that is twice too fine.
  if (x && y && x.pitch > 5) grids.push([fit(across, x.wall, 2 * x.pitch), fit(down, y.wall, 2 * y.pitch)]);
  return grids.flatMap(([x, y]): [Lines, Lines][] =>
    x && y && isPlausible(x, y) && isPlausible(y, x) ? [[x, y]] : [],
  );
}

/** Almost anything fits a fine or a tiny grid loosely, so those must fit closely. */
function isPlausible({ lines, pitch, wall, fit }: Lines, other: Lines): boolean {
  return (
    pitch < 3.2 * other.pitch &&
    wall < 2.2 * other.wall + 1 &&
    (pitch > 5 || lines.length > 3) &&
    fit > (pitch <= 5 || lines.length < 3 ? 0.95 : lines.length === 3 ? 0.8 : 0)
  );
}

/**
 * Whether walls are as thick as passages. Walls that spill over their tile are common, so the range leans
 * toward thick ones. Tiles of a pixel and a half, or two and a half, leave one of the two a pixel thicker.
 */
export function areTiles(grid: readonly Lines[]): boolean {
  const isEven = ({ wall, pitch }: Lines): boolean => {
    const passage = pitch - wall;
    return Math.abs(wall - passage) < 1.1 || (wall > 0.85 * passage && wall < 1.3 * passage);
  };
  const isFineLine = ({ wall, pitch }: Lines): boolean => pitch < 6.5 && pitch - 2 * wall > 0.6;
  return grid.every(isEven) && !grid.every(isFineLine);
}

/** Nothing, if the pixels do not bear the grid out. */
export function sampleLines(ink: Plane, across: Lines, down: Lines): Sheet | undefined {
  const [x, y] = [withTips(ink, across, down, false), withTips(ink, down, across, true)];
  const [xs, ys] = [x, y].map(({ lines, wall }) => lines.flatMap((at) => [at - wall / 2, at + wall / 2]));
  const [width, height] = [xs.length - 1, ys.length - 1];
  // First a shade for each tile, and for each wall's place also that of its darker half.
  const values = new Uint8Array(width * height);
  const halves = new Uint8Array(width * height);
  const counts = new Uint32Array(FULL + 1);
  const shades = new Uint8Array(SAMPLES_A_WALL);
  const measure = (lines: Lines, crossing: readonly number[], isUpright: boolean): void => {
    const lineStep = isUpright ? ink.width : 1;
    const stretches = samplesAlong(crossing, SAMPLES_A_WALL, isUpright ? ink.height : ink.width);
    for (let line = 0; line < lines.lines.length; line++) {
      const probe = probeOf(lines, line, isUpright ? ink.width : ink.height, isUpright ? 1 : ink.width);
      for (let band = 1; band < stretches.length; band += 2) {
        const places = stretches[band];
        // A stroke of a third color is a wall too, but one that shuts an opening only marks an end.
        const takesColors =
          !probe.isOuter ||
          ink.values[places[0] * lineStep + probe.before] < PLAIN ||
          places.some((place) => shadeAcross(ink.values, place * lineStep, probe, false) > FULL / 2);
        for (let i = 0; i < places.length; i++) {
          insertSorted(shades, i, shadeAcross(ink.values, places[i] * lineStep, probe, takesColors));
        }
        const tile = isUpright ? band * width + 2 * line : 2 * line * width + band;
        values[tile] = shades[places.length > 4 ? 1 : 0];
        halves[tile] = shades[places.length > 4 ? (places.length - 1) >> 1 : 0];
        counts[values[tile]]++;
      }
    }
  };
  measure(x, ys, true);
  measure(y, xs, false);
  const parting = partingShade(counts);
  if (parting === undefined) return undefined;

  let brokenOuter = 0;
  for (let row = 0; row < height; row++) {
    for (let col = 1 - (row & 1); col < width; col += 2) {
      const tile = row * width + col;
      values[tile] = values[tile] > parting ? 1 : 0;
      if (values[tile] === 1 || halves[tile] <= parting) continue;
      // Most of a wall, but not all of it. An arrow through an opening may look so; nothing inside may.
      const isOuter = row === 0 || col === 0 || row === height - 1 || col === width - 1;
      if (!isOuter || ++brokenOuter > 2) return undefined;
    }
  }
  const tiles = { width, height, values };
  const clutter = sampleCells(ink, tiles, xs, ys);
  raisePosts(tiles);
  return { unit: "cell", tiles, xs, ys, clutter };
}

/** Adds lines while a few walls run on past the last one: the tip of a shape is too narrow to leave a peak. */
function withTips(ink: Plane, found: Lines, crossing: Lines, isDown: boolean): Lines {
  const [size, step] = isDown ? [ink.height, ink.width] : [ink.width, 1];
  const isInk = (along: number, aside: number): boolean =>
    along >= 0 &&
    along < size &&
    ink.values[Math.floor(along) * step + Math.floor(aside) * (isDown ? 1 : ink.width)] >= WALL;
  const runsOn = (from: number, by: number): boolean => {
    const walls = crossing.lines.filter((line) =>
      [0.25, 0.5, 0.75].every((part) => [-0.5, 0.5].some((off) => isInk(from + part * by, line + off))),
    );
    return walls.length > 1 && walls.length < 0.6 * crossing.lines.length;
  };
  const { pitch } = found;
  const lines = [...found.lines];
  while (runsOn(lines[0], -pitch)) lines.unshift(lines[0] - pitch);
  while (runsOn(lines[lines.length - 1], pitch)) lines.push(lines[lines.length - 1] + pitch);
  return { ...found, lines };
}

function insertSorted(list: Uint8Array, length: number, value: number): void {
  let at = length;
  for (; at > 0 && list[at - 1] > value; at--) list[at] = list[at - 1];
  list[at] = value;
}

/** Walls up the cells that are solid ink, and returns the share of the others that hold some. */
function sampleCells(ink: Plane, { width, height, values }: Plane, xs: number[], ys: number[]): number {
  const columns = samplesAlong(xs, SAMPLES_A_CELL, ink.width);
  const rows = samplesAlong(ys, SAMPLES_A_CELL, ink.height);
  let [cells, cluttered] = [0, 0];
  for (let row = 1; row < height; row += 2) {
    for (let col = 1; col < width; col += 2) {
      let inked = 0;
      for (const y of rows[row]) for (const x of columns[col]) if (ink.values[y * ink.width + x] >= WALL) inked++;
      const tile = row * width + col;
      const walls = values[tile - 1] + values[tile + 1] + values[tile - width] + values[tile + width];
      if (walls === 4 && inked === rows[row].length * columns[col].length) values[tile] = 1;
      else cells++;
      if (values[tile] === 0 && inked > 1) cluttered++;
    }
  }
  return cluttered / Math.max(1, cells);
}

/** A post stands wherever a wall ends. */
function raisePosts({ width, height, values }: Plane): void {
  for (let row = 0; row < height; row += 2) {
    for (let col = 0, tile = row * width; col < width; col += 2, tile += 2) {
      const beside = (col > 0 ? values[tile - 1] : 0) | (col < width - 1 ? values[tile + 1] : 0);
      values[tile] = beside | (row > 0 ? values[tile - width] : 0) | (row < height - 1 ? values[tile + width] : 0);
    }
  }
}
