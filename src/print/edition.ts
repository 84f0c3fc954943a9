// What makes one kind of book differ from another. Everything else about a page is shared.

import type { FaceName } from "../shapes/fonts/faces.ts";
import type { Design } from "./design.ts";
import type { Item, Puzzle, Rect } from "./page.ts";
import type { Strip } from "./pieces.ts";

/** A page before anything is on it. */
export interface Sheet {
  readonly design: Design;
  readonly puzzles: readonly Puzzle[];
  /** Within the margins. */
  readonly body: Rect;
  /** Where a background goes: the whole paper if there is a bleed, else the body. */
  readonly ground: Rect;
}

export interface Chapter {
  /** From 1. */
  readonly number: number;
  /** Empty for one that has no opener. */
  readonly title: string;
  readonly note?: string;
  /** Indices into the book's puzzles. */
  readonly puzzles: readonly number[];
}

/** The parts of a cover, as they are after trimming. */
export interface CoverParts {
  readonly design: Design;
  readonly puzzles: readonly Puzzle[];
  /** With the bleed. */
  readonly whole: Rect;
  readonly front: Rect;
  readonly back: Rect;
  /** To be left empty. */
  readonly barcode: Rect;
  readonly color: string;
  /** For text on that color. */
  readonly ink: string;
}

export interface Edition {
  /** Loose pages for a class: a title on each, plain labels, Start and Finish at the arrows, and colors as they are. */
  readonly isPlain?: boolean;
  /** Its words are for children, and its sections are stages, not grades. */
  readonly isForChildren?: boolean;
  readonly titleFace: FaceName;
  /** In a book with color. */
  readonly arrowColor?: string;
  /** As a share of the paper's shorter side. */
  readonly margin: number;
  /** What stands above a puzzle. `number` is left out for one that is alone in its file. */
  caption(design: Design, puzzle: Puzzle, frame: Rect, number: number | undefined): Strip;
  /** The thickness of a wall in points, where the usual one does not suit. */
  wall?(cell: number): number;
  /** Fills the room that a maze leaves above and below it. */
  scenery?(puzzle: Puzzle, room: Rect, maze: Rect): Item[];
  pageNumber(design: Design, number: number, line: Rect): Item[];
  /** The heading of a page that is not a puzzle. */
  heading(design: Design, text: string, body: Rect): Strip;
  titlePage(sheet: Sheet): Item[];
  /** Before the contents. */
  ownerPage?(sheet: Sheet): Item[];
  /** `pageOf` gives the page that a puzzle is on. */
  opener(sheet: Sheet, chapter: Chapter, pageOf: (puzzle: number) => number): Item[];
  /** For a page that the binding leaves over. `turn` counts them. */
  filler(sheet: Sheet, turn: number): Item[];
  /** Whether such a page faces an opener, in place of a blank one. */
  readonly fillsGaps: boolean;
  /** After the answers. */
  lastPage?(sheet: Sheet): Item[];
  readonly coverColor: string;
  cover(parts: CoverParts): Item[];
}
