// What a picture is made of, from the bottom up.

import { draw } from "../i18n/en/draw.ts";
import type { Cell } from "../maze/grid.ts";
import type { Maze } from "../maze/maze.ts";
import { STAIRS } from "../maze/sides.ts";
import { colorOnScale, mix } from "./color.ts";
import { wordsAtHand } from "./languages.ts";
import type { Layout } from "./layout.ts";
import { traceCaption } from "./lettering.ts";
import { traceGoal, traceRipples, traceSquare, traceStairs, traceStairsLabel, traceStart } from "./marks.ts";
import { openingsShowEnds } from "./openings.ts";
import type { DrawOptions, Palette } from "./options.ts";
import { traceCircle } from "./pen.ts";
import { puzzleLayers } from "./pieces/layers.ts";
import { forEachCellIn, membership } from "./region.ts";
import { traceRouteIn } from "./route.ts";
import { filled, stroked, type FloorLayer, type Style } from "./sketch.ts";

/** In passages of fewer pixels, a disc, a star or a ripple would be a faint smudge. */
const LEAST_ROOM_FOR_MARKS = 5;
const LEAST_ROOM_FOR_RIPPLES = 8;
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
    ...style.under,
    ...(puzzle?.under ?? []),
    ...(options.heat ? heatLayers(options.heat, style, palette) : []),
    ...terrainLayers(maze, layout, style, palette, options.heat !== undefined),
    ...style.over,
    ...(puzzle?.over ?? way),
    ...(maze.floors > 1 ? floorLayers(maze, layout, palette, options) : []),
    ...((options.marks ?? !openingsShowEnds(maze)) ? endLayers(maze, layout, style, palette, signed) : []),
    ...(puzzle?.top ?? []),
  ];
}

/** Whether the marks fill their cells, in place of having shapes. */
export function hasSolidMarks(layout: Layout): boolean {
  return isNarrowerThan(layout, LEAST_ROOM_FOR_MARKS);
}

function isNarrowerThan({ passage, scale, wall }: Layout, pixels: number): boolean {
  // Thin walls on tiny cells are a drawing in other units than pixels, and it will be scaled.
  return passage < pixels && !(wall > 0 && wall < 1 && scale > 4 * wall);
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

function terrainLayers(maze: Maze, layout: Layout, style: Style, palette: Palette, isOnHeat: boolean): FloorLayer[] {
  const { grid, costs } = maze;
  if (!costs) return [];
  const isRough = (cell: Cell): boolean => costs[cell] > 1;
  const tint = style.tint("terrain", palette.terrain, isRough);
  if (isNarrowerThan(layout, LEAST_ROOM_FOR_RIPPLES)) return [tint];
  const room = style.passage / 2 / layout.scale;
  const onRough = (trace: typeof traceRipples): FloorLayer["trace"] => {
    return (pen, region) =>
      forEachCellIn(grid, region, (cell) => isRough(cell) && trace(pen, style.middleOf(cell), room));
  };
  // A disc leaves the heat to be seen around it.
  const discs = filled(
    "terrain",
    palette.terrain,
    onRough((pen, middle) => traceCircle(pen, middle, 0.8 * room)),
  );
  const ink = mix(palette.terrain, palette.wall, 0.45);
  return [isOnHeat ? discs : tint, stroked("ripples", ink, style.passage / 20, "round", onRough(traceRipples))];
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

function floorLayers(maze: Maze, layout: Layout, palette: Palette, { language }: DrawOptions): FloorLayer[] {
  const { scale, wall, passage, caption } = layout;
  const { grid, open } = maze;
  const room = passage / 2 / scale;
  const onStairs = (trace: typeof traceStairs): FloorLayer["trace"] => {
    return (pen, region) =>
      forEachCellIn(grid, region, (cell) => (open[cell] & STAIRS) !== 0 && trace(maze, cell, pen, room));
  };
  const words = wordsAtHand(language, "draw", draw);
  const place = { x: grid.lattice.width / 2, y: grid.lattice.height + (wall / 2 + 1.7 * caption) / scale };
  const isSolid = grid.kind.hasSquareCells && hasSolidMarks(layout);
  const traceSolid: typeof traceStairs = (_, cell, pen) => traceSquare(pen, grid.centerOf(cell), room);
  return [
    filled("stairs", palette.stairs, onStairs(isSolid ? traceSolid : traceStairs)),
    ...(isSolid
      ? []
      : [stroked("stair-labels", palette.background, passage / 14, "round", onStairs(traceStairsLabel))]),
    stroked("captions", palette.wall, caption / 8, "round", (pen, region) => {
      if (region.endRow === grid.rows) traceCaption(pen, words, region.floor + 1, place, caption / scale);
    }),
  ];
}

function endLayers(maze: Maze, layout: Layout, style: Style, palette: Palette, signed: readonly Cell[]): FloorLayer[] {
  const { grid, startCell, goalCells } = maze;
  const room = (grid.kind.followsOutline ? style.passage : layout.passage) / 2 / layout.scale;
  const isSolid = grid.kind.hasSquareCells && hasSolidMarks(layout);
  const at = (cells: readonly Cell[], trace: typeof traceStart): FloorLayer["trace"] => {
    return (pen, region) => {
      for (const cell of cells.filter(membership(grid, region))) {
        if (signed.includes(cell)) continue;
        const { x, y } = style.middleOf(cell);
        if (isSolid) traceSquare(pen, { x, y }, room);
        // On stairs, the mark moves aside to leave their number clear.
        else if (maze.open[cell] & STAIRS) trace(pen, { x: x - 0.56 * room, y: y - 0.56 * room }, 0.55 * room);
        else trace(pen, { x, y }, room);
      }
    };
  };
  return [
    filled("start", palette.start, at([startCell], traceStart)),
    filled("goal", palette.goal, at(goalCells, traceGoal)),
  ];
}
