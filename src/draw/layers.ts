// What a picture is made of, from the bottom up.

import { draw } from "../i18n/en/draw.ts";
import type { Cell } from "../maze/grid.ts";
import type { Maze } from "../maze/maze.ts";
import { STAIRS } from "../maze/sides.ts";
import { colorOnScale } from "./color.ts";
import { rockLayers, roomLayers } from "./dungeon.ts";
import { hasSolidMarks, stairLayers, terrainLayers } from "./ground.ts";
import { wordsAtHand } from "./languages.ts";
import type { Layout } from "./layout.ts";
import { traceCaption } from "./lettering.ts";
import { traceGoal, traceSquare, traceStart } from "./marks.ts";
import { openingsShowEnds } from "./openings.ts";
import type { DrawOptions, Palette } from "./options.ts";
import { puzzleLayers } from "./pieces/layers.ts";
import { traceRouteIn } from "./route.ts";
import { eachOf, filled, stroked, type FloorLayer, type Style } from "./sketch.ts";

/** In passages of fewer pixels, a curve would be a faint smudge. */
const LEAST_ROOM_FOR_CURVES = 5;
const HEAT_BANDS = 32;

/** `signed` are the ends that an arrow or art shows. They need no mark, and the way stops short of those signs. */
export function layersOf(
  style: Style,
  layout: Layout,
  palette: Palette,
  options: DrawOptions,
  signed: readonly Cell[] = [],
): FloorLayer[] {
  const { maze } = style;
  const puzzle = maze.rules && puzzleLayers(style, layout, palette, options.solution);
  const way =
    options.solution && !puzzle
      ? [solutionLayer(maze, options.solution.cells, layout, style, palette, signed.length > 0)]
      : [];
  return [
    ...rockLayers(style, layout, palette),
    ...style.under,
    ...roomLayers(style, layout, palette),
    ...(puzzle?.under ?? []),
    ...(options.heat ? heatLayers(options.heat, style, palette) : []),
    ...terrainLayers(maze, layout, style, palette, options.heat !== undefined),
    ...style.over,
    ...(puzzle?.over ?? way),
    ...stairLayers(maze, layout, palette),
    ...(maze.floors > 1 ? [captionLayer(maze, layout, palette, options)] : []),
    ...((options.marks ?? !openingsShowEnds(maze)) ? endLayers(maze, layout, style, palette, signed) : []),
    ...(puzzle?.top ?? []),
  ];
}

function heatLayers(heat: Int32Array, style: Style, palette: Palette): FloorLayer[] {
  let farthest = 0;
  for (let slot = 0; slot < heat.length; slot++) farthest = Math.max(farthest, heat[slot]);
  const width = Math.ceil((farthest + 1) / HEAT_BANDS);
  const bands = Math.ceil((farthest + 1) / width);
  return Array.from({ length: bands }, (_, band) => {
    const color = colorOnScale(palette.heat, band / Math.max(1, bands - 1));
    // Each band reaches one step under the next, so that no seam shows between them.
    const [near, far] = [band * width, (band + 1) * width];
    return style.tint(`heat-${band}`, color, (cell) => heat[cell] >= near && heat[cell] <= far);
  });
}

function solutionLayer(
  maze: Maze,
  cells: Int32Array,
  layout: Layout,
  { passage }: Style,
  palette: Palette,
  stopsShort: boolean,
): FloorLayer {
  const isAngular = maze.grid.kind.hasSquareCells && Number.isInteger(passage) && passage < LEAST_ROOM_FOR_CURVES;
  // A tile is half a cell, and on small cells a line must be bolder to be found.
  const bold = Math.max(2, (maze.unit === "tile" ? 0.4 : 0.2) * layout.scale);
  // An angular line covers whole pixels, to stay crisp.
  const width = isAngular ? (passage < 4 ? passage : 2) : Math.min(0.4 * passage, bold);
  const overhang = Math.max(
    0,
    Math.min(stopsShort ? 0.01 : 0.4, (layout.margin + layout.wall / 2 - width / 2) / layout.scale),
  );
  return stroked("solution", palette.solution, width, isAngular ? "square" : "round", (pen, region) =>
    traceRouteIn(maze, cells, pen, region, { overhang, isAngular }),
  );
}

function captionLayer(
  { grid }: Maze,
  { scale, wall, caption }: Layout,
  palette: Palette,
  { language }: DrawOptions,
): FloorLayer {
  const words = wordsAtHand(language, "draw", draw);
  const place = { x: grid.lattice.width / 2, y: grid.lattice.height + (wall / 2 + 1.7 * caption) / scale };
  return stroked("captions", palette.wall, caption / 8, "round", (pen, region) => {
    if (region.endRow === grid.rows) traceCaption(pen, words, region.floor + 1, place, caption / scale);
  });
}

function endLayers(maze: Maze, layout: Layout, style: Style, palette: Palette, signed: readonly Cell[]): FloorLayer[] {
  const { grid, startCell, goalCells } = maze;
  const room = (grid.kind.followsOutline ? style.passage : layout.passage) / 2 / layout.scale;
  const isSolid = grid.kind.hasSquareCells && hasSolidMarks(layout);
  const at = (cells: readonly Cell[], trace: typeof traceStart): FloorLayer["trace"] => {
    const unsigned = cells.flatMap((cell) => (signed.includes(cell) ? [] : { cell }));
    return eachOf(grid, unsigned, (pen, { cell }) => {
      const { x, y } = style.middleOf(cell);
      if (isSolid) traceSquare(pen, { x, y }, room);
      // On stairs, the mark moves aside to leave their number clear.
      else if (maze.open[cell] & STAIRS) trace(pen, { x: x - 0.56 * room, y: y - 0.56 * room }, 0.55 * room);
      else trace(pen, { x, y }, room);
    });
  };
  return [
    filled("start", palette.start, at([startCell], traceStart)),
    filled("goal", palette.goal, at(goalCells, traceGoal)),
  ];
}
