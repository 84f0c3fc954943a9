// The options that describe a maze to make.

import { BUNDLED as BUNDLED_ART } from "#platform/art";
import { PICKS } from "../generate/algorithms/growing-tree.ts";
import { ALGORITHMS } from "../generate/algorithms/index.ts";
import { addRooms } from "../generate/dungeon/rooms.ts";
import { fillDeadEnds } from "../generate/dungeon/sparse.ts";
import { ENDS } from "../generate/ends.ts";
import type { Carver } from "../generate/own-carver.ts";
import { braided, graded, muddied, woven, type Variation } from "../generate/variations.ts";
import { MAZE } from "../i18n/en/maze.ts";
import type { Message } from "../i18n/message.ts";
import type { Art } from "../maze/art.ts";
import { DEFAULT_GRID, GRIDS, type GridName } from "../maze/lattices/index.ts";
import type { Mask } from "../maze/mask.ts";
import type { Recording } from "../maze/recording.ts";
import { RULES, type RuleName } from "../maze/rules/index.ts";
import type { AlgorithmName } from "../maze/spec.ts";
import { OUTLINES } from "../shapes/outlines.ts";
import { GRADES } from "../solve/difficulty.ts";
import {
  BYTES,
  choice,
  choiceOr,
  FLAG,
  kindOf,
  NUMBER,
  object,
  POSITION,
  SHARE,
  TEXT,
  TEXT_OR_NUMBER,
  wholeNumber,
  type Kind,
} from "./kinds.ts";
import type { Option, ValuesOf } from "./option.ts";

/** What conflicts depend on. */
export interface Given {
  readonly grid?: GridName;
  readonly floors?: number;
  readonly algorithm?: AlgorithmName;
  readonly outline?: string;
  readonly text?: string;
  readonly mask?: unknown;
  readonly weave?: number;
  readonly rooms?: number;
  readonly rules?: RuleName;
}

export interface MazeOption extends Option<Given> {
  /** Changes the carved maze. Variations run in the table's order, each with random numbers of its own. */
  readonly vary?: Variation<never>;
  /** It moves no wall, so a maze that was edited can take it. */
  readonly keepsWalls?: true;
  /** Its number in a code, for good. The options of the first version have fixed places there, and no tag. */
  readonly tag?: number;
}

const USUAL_ALGORITHM: AlgorithmName = "backtracker";

const LONGEST_ART_NAME = 40;

const ANY_ART = kindOf<Art>("art", MAZE.anArt, (value) =>
  typeof value === "string"
    ? value !== "" && value.length <= LONGEST_ART_NAME
    : typeof Object(value).outline === "string",
);

/** A browser has no names at hand, so there a wrong one is refused by `loadArt`. */
const ART: Kind<Art> = {
  ...ANY_ART,
  check(value, name) {
    const art = ANY_ART.check(value, name);
    if (typeof art === "string") BUNDLED_ART?.(art);
    return art;
  },
  format: (art) => (typeof art === "string" ? art : undefined),
};

export const ART_OPTIONS = {
  /** Who stands at the start: a name such as `mouse`, an emoji, or a picture from `readArt`. */
  startArt: { kind: ART, group: "ends", keepsWalls: true, tag: 13 },
  /** What waits at the goal. */
  goalArt: { kind: ART, group: "ends", keepsWalls: true, tag: 14 },
} satisfies Record<string, MazeOption>;

export const LIMIT_OPTIONS = {
  /** Refuses a larger maze before making it. For codes and options from strangers, where time is short. */
  maxCells: { kind: NUMBER },
} satisfies Record<string, MazeOption>;

export const ENDS_OPTIONS = {
  /** The rule that places the start and the goal. A generated maze has `corners` by default. */
  ends: { kind: choice(ENDS), group: "ends", keepsWalls: true, placeholder: "rule" },
  /** Overrides `ends`. */
  start: { kind: POSITION, group: "ends", keepsWalls: true },
  /** Overrides `ends`. */
  goal: { kind: POSITION, group: "ends", keepsWalls: true },
  /** Keeps the outer wall shut. Otherwise an end on the border gets an opening. */
  closed: { kind: FLAG, group: "ends", keepsWalls: true, default: false },
  ...ART_OPTIONS,
} satisfies Record<string, MazeOption>;

export const RULES_OPTIONS = {
  /** The rule of moving, which makes the maze a puzzle. */
  rules: { kind: choice(RULES), group: "puzzle", placeholder: "rule" },
} satisfies Record<string, MazeOption>;

export const MAZE_OPTIONS = {
  /** 15 by default; the rings of a polar grid. Given alone, it sets `cols` too. */
  rows: { kind: wholeNumber(1) },
  /** 17 by default. */
  cols: { kind: wholeNumber(1) },
  /** In place of `rows` and `cols`: `"ROWSxCOLS"`, or one number for both. */
  size: { kind: TEXT_OR_NUMBER, group: "size", placeholder: "ROWSxCOLS", excludes: ["rows", "cols"] },
  /** Like `size`, but in block tiles: 21 tiles are 10 cells. An even side is rounded up. */
  tiles: {
    kind: TEXT_OR_NUMBER,
    group: "size",
    placeholder: "ROWSxCOLS",
    excludes: ["rows", "cols", "size"],
    conflict: needsSupport("tiles"),
  },
  /** In place of a size: about this many cells, on any grid and in any shape. */
  cells: { kind: wholeNumber(1), group: "size", excludes: ["rows", "cols", "size", "tiles"] },
  /** 3 to 12: picks the grid, the cells, the style and the difficulty that are not given. */
  age: { kind: wholeNumber(3, 12), group: "size", tag: 1 },
  /** `square` by default. */
  grid: { kind: choice(GRIDS), group: "size", default: DEFAULT_GRID },
  /** More than 1 makes a 3D maze, joined by stairs. */
  floors: { kind: wholeNumber(1), group: "size", default: 1 },

  /** A built-in shape for the maze. */
  outline: { kind: choice(OUTLINES), group: "shape" },
  /** A word that gives the maze its shape. In Node only: in a browser, pass `mask: await maskFromWord(text)`. */
  text: { kind: TEXT, group: "shape", placeholder: "word", excludes: ["outline"] },
  /** A shape of your own. Separate pieces are bridged. */
  mask: { kind: object<Mask>("file"), group: "shape", excludes: ["outline", "text"] },
  /** The bytes of a TTF, OTF or WOFF file, for words in a script that the built-in font lacks. */
  font: { kind: BYTES, group: "shape" },

  /** `backtracker` by default, or a function of your own. */
  algorithm: {
    kind: choiceOr<Carver>()(ALGORITHMS),
    group: "method",
    default: USUAL_ALGORITHM,
    conflict: lacksWholeRows,
  },
  /** Which cell `growing-tree` grows from. The default, `mixed`, takes the newest three times in four. */
  pick: {
    kind: choice(PICKS),
    group: "method",
    default: "mixed" as const,
    conflict: ({ algorithm = USUAL_ALGORITHM }: Given) => algorithm !== "growing-tree" && MAZE.takesNoPick,
  },
  /** The cell where carving begins, for the algorithms that grow from one. */
  origin: {
    kind: POSITION,
    group: "method",
    conflict: ({ algorithm = USUAL_ALGORITHM }: Given) =>
      algorithm in ALGORITHMS && !ALGORITHMS[algorithm].origin && MAZE.takesNoOrigin(algorithm),
  },
  /** Any text: the same seed gives the same maze. A fresh one by default. */
  seed: { kind: TEXT_OR_NUMBER, group: "method" },
  /** Receives each step of the carving, to animate it. A weave comes after, and is not recorded. */
  recording: { kind: object<Recording>() },
  ...LIMIT_OPTIONS,

  /** 0 to 1: how many passages cross under others. Square grids only. */
  weave: { kind: SHARE, group: "variations", default: 0, vary: woven, conflict: needsSupport("weave") },
  /** Exactly this many rooms among the passages, joined by doors. Square grids only. */
  rooms: {
    kind: wholeNumber(0),
    group: "variations",
    default: 0,
    vary: addRooms,
    conflict: hindersDungeon("rooms"),
    tag: 10,
  },
  /** Moves walls until the maze has this grade, from either end. */
  difficulty: { kind: choice(GRADES), group: "method", placeholder: "grade", vary: graded, tag: 0 },
  /** 0 to 1: the share of dead ends that are opened into loops. */
  braid: {
    kind: SHARE,
    group: "variations",
    default: 0,
    vary: braided,
    conflict: (given: Given) => !given.rooms && notForPuzzles("braid")(given),
  },
  /** 0 to 1: the share of dead ends that are filled with rock. */
  sparse: {
    kind: SHARE,
    group: "variations",
    default: 0,
    vary: fillDeadEnds,
    conflict: hindersDungeon("sparse"),
    tag: 11,
  },
  /** 0 to 1: the share of cells that cost 5 to enter. */
  terrain: {
    kind: SHARE,
    group: "variations",
    default: 0,
    vary: muddied,
    keepsWalls: true,
    conflict: notForPuzzles("terrain"),
  },

  /** Makes a puzzle, shaped until its rule matters. In a browser, first `await loadPuzzles()`. */
  rules: { ...RULES_OPTIONS.rules, conflict: lacksFlatSquares, tag: 6 },
  /** The exact number of turns in a puzzle's best solution. */
  steps: { kind: wholeNumber(1, 10_000), group: "puzzle", conflict: needsRules("steps"), tag: 7 },
  /** Keeps a puzzle's ends where they are placed, as they are whenever `ends` is given. */
  keepEnds: { kind: FLAG, default: false, conflict: needsRules("keepEnds"), tag: 8 },

  ...ENDS_OPTIONS,
} satisfies Record<string, MazeOption>;

/** Those that a code holds as tagged fields. */
export const TAGGED_OPTIONS: Readonly<Record<string, MazeOption>> = Object.fromEntries(
  Object.entries<MazeOption>(MAZE_OPTIONS).filter(([, { tag }]) => tag !== undefined),
);

/** Those that change a carved maze, in the order in which they do. */
export const VARIATIONS: readonly [string, MazeOption][] = Object.entries<MazeOption>(MAZE_OPTIONS).filter(
  ([, { vary }]) => vary,
);

export interface CodeOptions extends ValuesOf<typeof LIMIT_OPTIONS> {}

export interface EndsOptions extends ValuesOf<typeof ENDS_OPTIONS> {}

export interface GenerateOptions extends ValuesOf<typeof MAZE_OPTIONS> {}

function needsSupport(name: "tiles" | "weave"): (given: Given) => Message | false {
  return ({ grid = DEFAULT_GRID }) => !GRIDS[grid].supports[name] && MAZE.needsSquareGrid(name, grid);
}

function needsRules(name: string): (given: Given) => Message | false {
  return ({ rules }) => !rules && MAZE.needsRules(name);
}

function notForPuzzles(name: string): (given: Given) => Message | undefined {
  return ({ rules }) => rules && MAZE.notForPuzzles(name);
}

function lacksFlatSquares({ rules, grid = DEFAULT_GRID, floors = 1, weave = 0 }: Given): Message | false | undefined {
  const isFlat = GRIDS[grid].hasSquareCells && floors === 1 && weave === 0;
  return rules && RULES[rules].needsSquares && !isFlat && MAZE.needsFlatSquares(rules);
}

function lacksWholeRows(given: Given): Message | false {
  const { algorithm = USUAL_ALGORITHM, grid = DEFAULT_GRID, floors = 1, outline, text, mask } = given;
  const obstacle =
    (!GRIDS[grid].supports.rowAlgorithms && MAZE.aGrid(grid)) ||
    (floors > 1 && MAZE.severalFloors) ||
    ((outline ?? text ?? mask) !== undefined && MAZE.aShape);
  if (!ALGORITHMS[algorithm]?.needsRows || !obstacle) return false;
  const others = Object.entries(ALGORITHMS).flatMap(([name, other]) => (other.needsRows ? [] : [name]));
  return MAZE.needsWholeRows(algorithm, obstacle, others);
}

function hindersDungeon(name: "rooms" | "sparse"): (given: Given) => Message | false {
  return ({ grid = DEFAULT_GRID, weave, rules, rooms }) => {
    if (weave) return MAZE.onlyOne("weave", name);
    if (rules && !(rooms && RULES[rules].pieces.includes("door"))) return MAZE.notForPuzzles(name);
    if (name === "rooms") return !GRIDS[grid].supports.tiles && MAZE.needsSquareGrid(name, grid);
    return GRIDS[grid].followsOutline && MAZE.notOnGrid(name, grid);
  };
}
