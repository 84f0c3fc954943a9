// The options of a picture, of the lines for a cutter, and of a model.

import { THEMES } from "../draw/themes.ts";
import { USING } from "../i18n/en/maze.ts";
import { WRITE } from "../i18n/en/write.ts";
import { LANGUAGES } from "../i18n/languages.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError } from "../maze/error.ts";
import { checkMaze, type Maze } from "../maze/maze.ts";
import { Path, pathThrough } from "../maze/path.ts";
import type { Position } from "../maze/position.ts";
import { choice, FLAG, instanceOf, kindOf, NUMBER, TEXT, wholeNumber, type Kind } from "./kinds.ts";
import { hasUnit, millimetersOf, type Length } from "./lengths.ts";
import { checkOptions, type Table, type ValuesOf } from "./option.ts";

const COLOR: Kind<string> = { ...TEXT, field: "color" };

function millimeters(least: number): Kind<Length> {
  return kindOf("number", WRITE.millimeters(least), (size) => isLength(size, least));
}

function isLength(size: unknown, least: number): boolean {
  const length = typeof size === "number" || hasUnit(size) ? millimetersOf(size as Length) : NaN;
  return length >= least && length <= 1000;
}

/** The layout says how many pixels it can take. */
function pixelsOrLength(least: number): Kind<Length> {
  const holds = (size: unknown): boolean => (typeof size === "number" ? !Number.isNaN(size) : isLength(size, least));
  return kindOf("number", WRITE.pixelsOrLength(least), holds);
}

export const SOLUTION_OPTIONS = {
  /** A way to draw. */
  solution: { kind: instanceOf("result", USING.aPath, Path), group: "picture" },
} satisfies Table;

/** Those that hold at any scale, and so on a printed page too. */
export const LOOK_OPTIONS = {
  /** Pixels from one cell to the next: 24, or less for a huge maze. A tile is `cell` − `wall` wide. */
  cell: { kind: NUMBER, group: "picture", placeholder: "pixels" },
  /** A wall's thickness in pixels: about a twelfth of a cell by default. */
  wall: { kind: NUMBER, group: "picture", placeholder: "pixels" },
  /** `classic` by default, or `night` where `background` is dark. */
  theme: { kind: choice(THEMES), group: "look" },
  /** Each wall as a `line`, the default, or each passage as a winding `corridor`, which a weave gets. */
  style: { kind: choice({ line: 0, corridor: 0 }), group: "look" },
  wallColor: { kind: COLOR, group: "look" },
  /** Fills the maze's shape. Around organic corridors, it is the ground that they cross. */
  floorColor: { kind: COLOR, group: "look" },
  /** A color, or `transparent`. */
  background: { kind: COLOR, group: "look" },
  solutionColor: { kind: COLOR, group: "look" },
  /** Whether the start and the goal are marked. By default they are, unless a plain rectangle's openings, arrows or art show them. `false` leaves those out too. */
  marks: { kind: FLAG, group: "look" },
  /** An arrow in and an arrow out. On by default with art, on a grid that follows an outline, and on a page. */
  arrows: { kind: FLAG, group: "look" },
  /** The walls' by default. */
  arrowColor: { kind: COLOR, group: "look" },
  /** Draws this floor alone. */
  floor: { kind: wholeNumber(0), group: "picture" },
  /** Of the floors' captions. */
  language: { kind: choice(LANGUAGES) },
} satisfies Table;

export const OVERLAY_OPTIONS = {
  ...SOLUTION_OPTIONS,
  /** Colors each cell by its distance, as `distancesFrom` gives them. */
  heat: { kind: instanceOf<Int32Array>("result", USING.distances, Int32Array), group: "picture" },
} satisfies Table;

export const DRAW_OPTIONS = {
  ...LOOK_OPTIONS,
  /** Pixels around the maze: one cell by default, and none at one pixel a tile. */
  margin: { kind: NUMBER, group: "picture", placeholder: "pixels" },
  ...OVERLAY_OPTIONS,
} satisfies Table;

/** In pixels, or with a unit (`mm`, `cm`, `in` or `pt`), which gives the file its real size. */
export const SIZE_OPTIONS = {
  /** From one cell to the next: 24 pixels, or less for a huge maze. In real units, 10 mm. */
  cell: { kind: pixelsOrLength(0.1), group: "picture", placeholder: "size" },
  /** A wall's thickness: about a twelfth of a cell by default, and a fifth for a cutter. */
  wall: { kind: pixelsOrLength(0), group: "picture", placeholder: "size" },
  /** Around the maze: one cell by default. */
  margin: { kind: pixelsOrLength(0), group: "picture", placeholder: "size" },
} satisfies Table;

/** Bare lines have no use for these. */
const PAINTED = ["theme", "style", "floorColor", "background", "arrows", "arrowColor", "heat"] as const;

export const TOOL_OPTIONS = {
  /** Bare lines in millimeters: the walls' closed outlines for a `cutter`, as DXF has by default, or their middles for a `plotter`. */
  tool: {
    kind: choice({ cutter: 0, plotter: 0 }),
    group: "model",
    conflict(given: Partial<Record<(typeof PAINTED)[number], unknown>>): Message | undefined {
      const unused = PAINTED.find((name) => given[name] !== undefined);
      return unused && WRITE.unusedByTools(unused);
    },
  },
} satisfies Table;

export const SVG_OPTIONS = { ...DRAW_OPTIONS, ...SIZE_OPTIONS, ...TOOL_OPTIONS } satisfies Table;

export const DXF_OPTIONS = {
  ...TOOL_OPTIONS,
  ...SOLUTION_OPTIONS,
  cell: { ...SIZE_OPTIONS.cell, kind: millimeters(0.1) },
  wall: { ...SIZE_OPTIONS.wall, kind: millimeters(0) },
  margin: { ...SIZE_OPTIONS.margin, kind: millimeters(0) },
  marks: LOOK_OPTIONS.marks,
  floor: LOOK_OPTIONS.floor,
  language: LOOK_OPTIONS.language,
} satisfies Table;

export const MODEL_OPTIONS = {
  /** From one cell to the next: 10, or down to 4 to fit a bed of 200. A tile is half of that by default. */
  cell: { ...LOOK_OPTIONS.cell, kind: millimeters(0.1) },
  /** A wall's thickness: a sixth of a cell by default, and at least 0.8. */
  wall: { ...LOOK_OPTIONS.wall, kind: millimeters(0.1) },
  /** The walls' height above the base: 0.6 cells by default. */
  height: { kind: millimeters(0.1), group: "model", placeholder: "mm" },
  /** The base's thickness. */
  base: { kind: millimeters(0.1), group: "model", placeholder: "mm", default: 2 },
  /** Whether a disc is sunk at the start and a star at the goal, as they are by default. */
  marks: LOOK_OPTIONS.marks,
  /** A way to sink into the base, by half its thickness. */
  solution: SOLUTION_OPTIONS.solution,
} satisfies Table;

export const TILE_OPTIONS = {
  /** How many tiles wide a passage is: 1 by default. Walls stay one tile thick. */
  corridor: { kind: wholeNumber(1, 64), group: "map", default: 1, placeholder: "tiles" },
} satisfies Table;

export const TILED_OPTIONS = {
  ...SOLUTION_OPTIONS,
  ...TILE_OPTIONS,
  /** Adds a layer of walls that match their neighbors. By default, a maze with rooms or keys gets it. */
  autotile: { kind: FLAG, group: "map" },
  /**
   * The name of a file beside the map that holds its tiles. Without it the map carries them as a data URL, which
   * engines in a browser can load but the Tiled editor cannot.
   */
  tileset: { kind: TEXT },
} satisfies Table;

/** As users may give them: the way can be any walk, as a list of positions. */
export type WithWalk<Options> = Omit<Options, "solution"> & { readonly solution?: Path | readonly Position[] };

/** The options with a walk turned into a `Path`. All else is left for the checks. */
export function withPath<Options extends object>(maze: Maze, given: WithWalk<Options>): Options {
  const walk = given?.solution;
  const cells = Array.isArray(walk) && walk.length > 0 && Int32Array.from(walk, (at) => maze.grid.requireCell(at));
  return (cells ? { ...given, solution: pathThrough(maze, cells) } : given) as Options;
}

/** `checkOptions` for whatever draws or writes a maze: a way and a heat map must also be this maze's own. */
export function checkOptionsFor<Options extends object>(maze: Maze, table: Table, given: WithWalk<Options>): Options {
  const values = withPath<Options>(checkMaze(maze), given);
  const { solution, heat }: DrawOptions = checkOptions(table, values);
  solution?.checkFits(maze);
  if (heat && heat.length !== maze.grid.size) throw new MazeError(USING.ofAnotherMaze("heat"));
  return values;
}

/** How a picture looks. Colors are `#rgb`, `#rrggbb`, `rgb(r, g, b)` or a CSS name. */
export interface DrawOptions extends ValuesOf<typeof DRAW_OPTIONS> {}

export interface SizeOptions extends ValuesOf<typeof SIZE_OPTIONS> {}

/** How a picture looks, with sizes that may be real. */
export interface SvgOptions extends ValuesOf<typeof SVG_OPTIONS> {}

export interface SolutionOptions extends ValuesOf<typeof SOLUTION_OPTIONS> {}

export interface TiledOptions extends ValuesOf<typeof TILED_OPTIONS> {}

/** The sizes of a model, in millimeters unless they have a unit. */
export interface StlOptions extends ValuesOf<typeof MODEL_OPTIONS> {}
