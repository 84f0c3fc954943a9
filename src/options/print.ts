// The options of a printed page and of a book.

import { USING } from "../i18n/en/maze.ts";
import { PRINT } from "../i18n/en/print.ts";
import type { GridName } from "../maze/lattices/index.ts";
import { Maze } from "../maze/maze.ts";
import { STOCKS } from "../print/kdp.ts";
import { PAPERS } from "../print/paper.ts";
import { FACES } from "../shapes/fonts/faces.ts";
import type { OutlineName } from "../shapes/outlines.ts";
import type { Grade } from "../solve/difficulty.ts";
import { LOOK_OPTIONS, OVERLAY_OPTIONS } from "./draw.ts";
import { choice, FLAG, kindOf, numberAmong, TEXT, wholeNumber, type Kind } from "./kinds.ts";
import { MAZE_OPTIONS } from "./maze.ts";
import type { Table, ValuesOf } from "./option.ts";

/** A grid, or an outline. */
export type ShapeName = GridName | OutlineName;

/** One grade, or a range that the book rises through. */
export type GradeRange = Grade | `${Grade}..${Grade}`;

/** One age, or a range that the book rises through. */
export type AgeRange = number | `${number}` | `${number}..${number}`;

const [YOUNGEST, OLDEST] = [3, 12];

const MIX: Kind<boolean | readonly ShapeName[]> = {
  ...kindOf("text", USING.shapes, (value) => typeof value === "boolean" || Array.isArray(value)),
  fromText: (text) => (/^(true)?$/.test(text) ? true : text.split(/[\s,]+/).filter((name) => name !== "")),
};

export const PAGE_OPTIONS = {
  ...LOOK_OPTIONS,
  /** `a4` (the default), `letter`, `a5`, `a3`, `legal`, or a trim size such as `6x9in` or `148x210mm`. */
  paper: { kind: { ...TEXT, choices: Object.keys(PAPERS) }, group: "page", placeholder: "size", default: "a4" },
  /** Turns the paper on its side. By default only a wide maze that is alone on named paper does. */
  landscape: { kind: FLAG, group: "page" },
  /** More margin on the inner side, such as `0.5in` or `12mm`: left on odd pages and right on even ones. */
  binding: { kind: TEXT, group: "page", placeholder: "length" },
  /** The heading of every page. */
  title: { kind: TEXT, group: "page" },
  /** The letters of headings: round and `friendly` (the default), `quiet` with serifs, or `plain`. */
  titleFace: { kind: choice(FACES), group: "page", placeholder: "face", default: "friendly" },
  /** Adds a line for name and date. */
  nameLine: { kind: FLAG, group: "page", default: false },
  /** On by default where there is more than one puzzle. */
  pageNumbers: { kind: FLAG, group: "page" },
  /** Prints each puzzle's code. By default one that is too long to type is left off a puzzle's own page. */
  codes: { kind: FLAG, group: "page" },
  /** Where the app is hosted. Each puzzle gets a QR code that opens it there. */
  link: { kind: TEXT, group: "page", placeholder: "url" },
  /** Of the words that a page brings with it. By default, that of the title. */
  language: { ...LOOK_OPTIONS.language, group: "page", placeholder: "code" },
  /** The bytes of a TTF, OTF or WOFF file, for a title in a face or a script of your own. */
  font: MAZE_OPTIONS.font,
} satisfies Table;

export const PDF_OPTIONS = { ...PAGE_OPTIONS, ...OVERLAY_OPTIONS } satisfies Table;

export const PROGRESS_OPTIONS = {
  /** Called after each puzzle that is made, or each page that is written. */
  onProgress: {
    kind: kindOf<(done: number, total: number) => void>(
      "code",
      USING.aFunction,
      (value) => typeof value === "function",
    ),
  },
} satisfies Table;

/** The first and the last age of a range such as `4..8`, or of one age. Anything else gives NaN. */
export function agesIn(range: AgeRange): [from: number, to: number] {
  const [, from, to = from] = /^\s*(\d+)\s*(?:(?:\.{2,}|[-–])\s*(\d+)\s*)?$/.exec(String(range)) ?? [];
  return [Number(from), Number(to)];
}

const AGE_RANGE: Kind<AgeRange> = {
  ...kindOf("text", PRINT.anAgeRange(YOUNGEST, OLDEST), (value) => {
    if (typeof value !== "number" && typeof value !== "string") return false;
    const [from, to] = agesIn(value as AgeRange);
    return YOUNGEST <= from && from <= to && to <= OLDEST;
  }),
};

/** All that can change once a book's puzzles are dealt. */
export const LAYOUT_OPTIONS = {
  /** `story` with an `age`, else `elegant` with an `author`, else `worksheet`. */
  design: { kind: choice({ worksheet: 0, story: 0, elegant: 0 }), group: "book" },
  /** A child's age, or a range such as `4..8` that the book rises through. */
  age: { kind: AGE_RANGE, group: "book", placeholder: "years" },
  /** Gives each maze a soft color. */
  color: { kind: FLAG, group: "book", default: false },
  /** 1 (the default), 2, 4 or 6. */
  perPage: { kind: numberAmong([1, 2, 4, 6]), group: "book", placeholder: "n", default: 1 },
  /** Adds an answer key at the back. On by default. */
  answers: { kind: FLAG, group: "book", default: true },
  /** 1, 2, 4, 6, 9 or 12. By default 6, or fewer where the mazes are fine. */
  answersPerPage: { kind: numberAmong([1, 2, 4, 6, 9, 12]), group: "book", placeholder: "n" },
  /** Leaves the back of each page of puzzles blank. */
  singleSided: { kind: FLAG, group: "book", default: false },

  /** Brings the title page and the copyright page. */
  author: { kind: TEXT, group: "publishing", placeholder: "name" },
  /** Adds contents, openers and a child's own pages, and makes an even count of at least 24. On with an `author`. */
  bound: { kind: FLAG, group: "publishing" },
  /** Under the title. By default it says how many mazes there are, and for whom. */
  subtitle: { kind: TEXT, group: "publishing" },
  /** The text on the back cover. */
  blurb: { kind: TEXT, group: "publishing" },
  /** For the copyright page. */
  isbn: { kind: TEXT, group: "publishing", placeholder: "number" },
  /** Of the copyright: by default, the year in which the book is dealt. */
  year: { kind: wholeNumber(1900, 9999), group: "publishing" },
  /** Adds the printer's bleed of 0.125 in on the three outer edges. */
  bleed: { kind: FLAG, group: "publishing", default: false },
  /** The paper inside, which sets the width of the spine. */
  stock: { kind: choice(STOCKS), group: "publishing", default: "white" },
  coverColor: { ...LOOK_OPTIONS.wallColor, group: "publishing" },
  ...PAGE_OPTIONS,
} satisfies Table;

const { recording: _recording, ...PUZZLE_OPTIONS } = MAZE_OPTIONS;

/** What to deal, for a whole book or for one section. */
export const DEAL_OPTIONS = {
  /** How many puzzles to make, up to 1,000. */
  count: { kind: wholeNumber(1), group: "book", default: 1 },
  /** Shapes to take in equal shares, or `true` for a variety. */
  mix: { kind: MIX, group: "book", placeholder: "shapes", default: false, excludes: ["outline", "text", "mask"] },
  ...PUZZLE_OPTIONS,
  age: LAYOUT_OPTIONS.age,
  /** A grade, or a range such as `easy..hard`. With no size given, harder grades also get more cells. */
  difficulty: {
    ...MAZE_OPTIONS.difficulty,
    kind: { ...TEXT, choices: MAZE_OPTIONS.difficulty.kind.choices } as Kind<GradeRange>,
  },
} satisfies Table;

export const BOOK_OPTIONS = {
  ...DEAL_OPTIONS,
  /** Mazes to print in this order, in place of making any. */
  mazes: {
    kind: kindOf<readonly Maze[]>(
      "code",
      USING.mazes,
      (value) => Array.isArray(value) && value.every((maze) => maze instanceof Maze),
    ),
  },
  ...LAYOUT_OPTIONS,
  ...PROGRESS_OPTIONS,
} satisfies Table;

/** A maze is scaled to fit its page, so only the ratio of `wall` to `cell` counts. */
export interface PageOptions extends ValuesOf<typeof PAGE_OPTIONS> {}

export interface PdfOptions extends ValuesOf<typeof PDF_OPTIONS> {}

export interface ProgressOptions extends ValuesOf<typeof PROGRESS_OPTIONS> {}

export interface LayoutOptions extends ValuesOf<typeof LAYOUT_OPTIONS> {}

export interface DealOptions extends ValuesOf<typeof DEAL_OPTIONS> {}

export type DesignName = NonNullable<LayoutOptions["design"]>;
