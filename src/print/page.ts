// A laid-out page as plain data. Lengths are in points from the top left corner.

import type { Sign } from "../draw/signs/place.ts";
import { PRINT } from "../i18n/en/print.ts";
import type { Language } from "../i18n/languages.ts";
import type { Art } from "../maze/art.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import { Maze } from "../maze/maze.ts";
import type { Path } from "../maze/path.ts";
import { kindOf } from "../options/kinds.ts";
import type { Facing } from "../shapes/art/figure.ts";
import type { LayoutOptions } from "../options/print.ts";
import type { FaceName } from "../shapes/fonts/faces.ts";
import type { Grade } from "../solve/difficulty.ts";
import type { PageLook } from "./design.ts";
import type { Size } from "./paper.ts";

export const WHITE = "#ffffff";
export const INK = "#000000";
/** Dark enough to survive a photocopier. */
export const SOFT_INK = "#555555";

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** One line of text. `y` is its baseline, and `x` its left end, middle or right end. */
export interface TextItem {
  readonly kind: "text";
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly align: "left" | "center" | "right";
  /** Wider text is set smaller. */
  readonly maxWidth: number;
  readonly color: string;
  /** `plain` by default. */
  readonly face?: FaceName;
  /** Extra room between letters, in ems. */
  readonly spacing?: number;
  /** Turns it clockwise about `x`, `y`, in degrees. */
  readonly angle?: number;
  /** Lowers its letters to this share of their height, and leaves them as wide. */
  readonly flatten?: number;
  /** Set in the user's font, where there is one. */
  readonly isTitle?: boolean;
}

/** A horizontal line. */
export interface RuleItem {
  readonly kind: "rule";
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** A soft gray by default. */
  readonly color?: string;
}

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly lineWidth?: number;
}

/** A rectangle with rounded corners, which at their roundest make a disc. */
export interface BoxItem extends Rect, Paint {
  readonly kind: "box";
  readonly radius: number;
}

export interface PolygonItem extends Paint {
  readonly kind: "polygon";
  readonly corners: readonly Point[];
}

/** Small dots at even gaps, from the top left corner on. */
export interface DotsItem extends Rect {
  readonly kind: "dots";
  readonly gap: number;
}

/** A row of dots, one for each grade, filled up to this one. */
export interface GradeItem extends Rect {
  readonly kind: "grade";
  readonly grade: Grade;
}

export interface QrItem extends Rect {
  readonly kind: "qr";
  readonly url: string;
}

/** A picture, as large as fits in a disc in its box. */
export interface ArtItem extends Rect {
  readonly kind: "art";
  readonly art: Art;
  readonly color: string;
  /** The way that it should look, if it looks to one side. */
  readonly facing?: Facing;
}

/** Its box is what the maze's background covers. */
export interface MazeItem extends Rect {
  readonly kind: "maze";
  /** An index into the book's `puzzles`. */
  readonly puzzle: number;
  readonly isSolved: boolean;
  /** Where the top left corner of its drawing lies. */
  readonly origin: Point;
  /** The width of a cell, and the thickness of a wall. */
  readonly cell: number;
  readonly wall: number;
  /** Its arrows, and the places of its art. They lie within its box. */
  readonly signs: readonly Sign[];
  /** In place of the book's. */
  readonly look?: PageLook;
}

export type Item = TextItem | RuleItem | GradeItem | QrItem | ArtItem | MazeItem | BoxItem | PolygonItem | DotsItem;

export interface Page extends Size {
  /** Mazes on other pages than `puzzles` and `answers` are ornaments. */
  readonly section: "front" | "opener" | "puzzles" | "answers" | "back" | "blank" | "cover";
  readonly items: readonly Item[];
}

export interface Scenery {
  readonly above: readonly string[];
  readonly below: readonly string[];
  /** There is no ground under them. */
  readonly floats?: boolean;
}

export interface Puzzle {
  readonly maze: Maze;
  /** Null where the maze is too large to have one. */
  readonly code: string | null;
  readonly grade?: Grade;
  /** Left out where the maze has no way through. */
  readonly solution?: Path;
  readonly heat?: Int32Array;
  /** Above the maze. */
  readonly title?: string;
  /** A smaller line under the title, such as a rule of the puzzle. */
  readonly note?: string;
  /** In place of the book's. */
  readonly look?: PageLook;
  /** Of its floor, in a book with color. */
  readonly tint?: string;
  /** Art for the book's other pages, and for the room that its maze leaves. */
  readonly hero?: string;
  readonly scenery?: Scenery;
  /** How well it would do on the cover: the more, the better. */
  readonly appeal?: number;
}

/** Puzzles and their pages, ready for `writeBook` or `paintPage`. */
export interface Book {
  readonly title: string;
  readonly language: Language;
  readonly font?: Uint8Array;
  readonly look: PageLook;
  /** Every color is printed as a gray. */
  readonly isGray?: boolean;
  /** It goes to a printer, who wants nothing in the file but the pages. */
  readonly isBound?: boolean;
  /** Those that it was laid out with, for its cover. */
  readonly options?: LayoutOptions;
  readonly puzzles: readonly Puzzle[];
  readonly pages: readonly Page[];
}

export const PAGE = /* @__PURE__ */ kindOf<Page>("code", PRINT.aPage, isPage);

export const BOOK = /* @__PURE__ */ kindOf<Book>("code", PRINT.aBook, (value) => {
  const { title, look, puzzles, pages }: Partial<Book> = Object(value);
  const hasMazes = Array.isArray(puzzles) && puzzles.every((puzzle) => puzzle?.maze instanceof Maze);
  return hasMazes && typeof title === "string" && Boolean(look) && Array.isArray(pages) && pages.every(isPage);
});

function isPage(value: unknown): boolean {
  return Array.isArray(Object(value).items);
}
