// A book as data. It has one shape all the way: a book file holds it, `dealBook` fixes its puzzles, a studio edits
// it, and `planBook` lays it out.

import { PRINT } from "../i18n/en/print.ts";
import { stages } from "../i18n/en/book.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { LOOK_OPTIONS } from "../options/draw.ts";
import { choice, FLAG, kindOf, TEXT, type Kind } from "../options/kinds.ts";
import { MAZE_OPTIONS } from "../options/maze.ts";
import { checkOptions, type Table, type ValuesOf } from "../options/option.ts";
import { BOOK_OPTIONS, DEAL_OPTIONS, type LayoutOptions } from "../options/print.ts";
import { GRADES } from "../solve/difficulty.ts";
import { MOTIFS } from "./motifs.ts";
import { SCENES } from "./scenes.ts";

export const FORMAT = "mazewright-book";
export const VERSION = 1;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function listOf<Item>(): Kind<readonly Item[]> {
  return kindOf("code", PRINT.aList, (value) => Array.isArray(value) && value.length > 0);
}

/** How one puzzle looks, in place of the book's. */
export const ENTRY_LOOK = {
  style: LOOK_OPTIONS.style,
  wallColor: LOOK_OPTIONS.wallColor,
  floorColor: LOOK_OPTIONS.floorColor,
} satisfies Table;

export const ENTRY_FIELDS = {
  /** A maze, a code or a saved maze. In a file it may also be the name of another file. */
  maze: {
    kind: kindOf<Maze | string | object>("code", PRINT.aMaze, (value) => typeof value === "string" || isRecord(value)),
  },
  /** Above the maze. */
  title: { kind: TEXT },
  /** A smaller line under the title. */
  note: { kind: TEXT },
  /** Brings a tint, small pictures around the maze, and the title in the book's language. */
  scene: { kind: choice({ ...SCENES, ...MOTIFS }) },
  /** Printed with it. */
  grade: { kind: choice(GRADES) },
  /** Puts this maze on the cover and the title page. */
  cover: { kind: FLAG },
  startArt: MAZE_OPTIONS.startArt,
  goalArt: MAZE_OPTIONS.goalArt,
  ...ENTRY_LOOK,
} satisfies Table;

/** One puzzle of a section. */
export interface Entry extends ValuesOf<typeof ENTRY_FIELDS> {}

export const SECTION_FIELDS = {
  /** Gives it an opener and a line in the contents. */
  title: { kind: TEXT },
  /** Under the title. */
  note: { kind: TEXT },
  /** Marks a section that `dealBook` cut. It brings the title in the book's language, and opens only a bound book. */
  stage: { kind: choice(stages) },
  /** In place of a `count` and the options of a maze. */
  puzzles: { kind: listOf<Entry>() },
  ...DEAL_OPTIONS,
} satisfies Table;

export interface Section extends ValuesOf<typeof SECTION_FIELDS> {}

export const BOOK_FIELDS = {
  format: { kind: choice({ [FORMAT]: 0 }) },
  version: { kind: kindOf<number>("number", PRINT.aVersion(VERSION), (value) => value === VERSION) },
  ...BOOK_OPTIONS,
  /** In place of a `count`. The book's options for a maze hold for each section that does not give its own. */
  sections: { kind: listOf<Section>() },
} satisfies Table;

export interface BookOptions extends ValuesOf<typeof BOOK_FIELDS> {}

export interface DealtEntry extends Entry {
  readonly maze: Maze;
}

export interface DealtSection extends Pick<Section, "title" | "note" | "stage"> {
  readonly puzzles: readonly DealtEntry[];
}

/** A book with every puzzle fixed. Copy it with any change, and plan it again: nothing is dealt anew. */
export interface DealtBook extends LayoutOptions {
  readonly sections: readonly DealtSection[];
}

/** The same refusal, saying where in the book it is. */
export function placed(place: string, error: unknown): unknown {
  return error instanceof MazeError && place !== "" ? new MazeError(PRINT.at(place, error.reason), error.kind) : error;
}

export function at<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw placed(place, error);
  }
}

export function checkFields<Given extends object>(table: Table, value: Given, place: string): Given {
  return at(place, () => {
    if (!isRecord(value)) throw new MazeError(PRINT.notAnObject);
    return checkOptions(table, value);
  });
}
