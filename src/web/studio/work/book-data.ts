// Books as plain data, which `postMessage` can carry and IndexedDB can store.

import type { BookOptions, DealtEntry, DealtSection } from "../../../book/contents.ts";
import type { Maze, MazeData } from "../../../maze/maze.ts";
import { freshSeed } from "../../../maze/random.ts";
import type { LayoutOptions } from "../../../options/print.ts";
import type { Book, Page, Puzzle } from "../../../print/page.ts";
import { mazeOnRings, type Rings } from "./rings.ts";

/** A book of mazes that are made from its options, or of one that is given. */
export interface BookOrder {
  readonly options: BookOptions;
  readonly maze?: MazeData;
}

export interface EntryData extends Omit<DealtEntry, "maze"> {
  readonly maze: MazeData;
  /** Of the maze. */
  readonly id: string;
}

export interface SectionData extends Omit<DealtSection, "puzzles"> {
  readonly puzzles: readonly EntryData[];
}

/** A book with every puzzle fixed. */
export interface BookData extends LayoutOptions {
  readonly sections: readonly SectionData[];
}

/** A book's pages. Its mazes are those of the `BookData` that was planned. */
export interface PlanData extends Omit<Book, "puzzles"> {
  readonly puzzles: readonly (Omit<Puzzle, "maze" | "solution"> & { way?: Int32Array; stops?: Int32Array })[];
  readonly cover?: Page;
  /** Per puzzle, for those that the page lacks. */
  readonly rings: readonly (Rings | undefined)[];
  /** All that the page options would mean to a new deal. */
  readonly fit: string;
}

export function entriesOf({ sections }: Pick<BookData, "sections">): EntryData[] {
  return sections.flatMap(({ puzzles }) => puzzles);
}

/** Growing an organic maze's cells again takes longer than laying out its page, so each thread keeps its mazes. */
const mazes = new Map<string, Maze>();

/** Gives a new maze its id. */
export function keep(maze: Maze): string {
  const id = freshSeed() + freshSeed();
  mazes.set(id, maze);
  return id;
}

export function mazeOf({ id, maze }: EntryData, rings?: Rings): Maze {
  if (!mazes.has(id)) mazes.set(id, mazeOnRings(maze, rings));
  return mazes.get(id) as Maze;
}

export function isAtHand({ id }: EntryData): boolean {
  return mazes.has(id);
}

export function forgetOtherMazes(book: BookData): void {
  const ids = new Set(entriesOf(book).map(({ id }) => id));
  for (const id of mazes.keys()) if (!ids.has(id)) mazes.delete(id);
}
