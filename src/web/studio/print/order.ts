// The book that the form asks for.

import type { BookOptions } from "../../../book/contents.ts";
import { GRIDS } from "../../../maze/lattices/index.ts";
import { amendOptions } from "../../../options/option.ts";
import { BOOK_OPTIONS, DEAL_OPTIONS } from "../../../options/print.ts";
import { formatChosen } from "../address.ts";
import { spellCommand } from "../design/command.ts";
import { pairsOf, type Design } from "../design/link.ts";
import { amend, filesIn, recipeOf, sizeNameOf } from "../design/recipe.ts";
import { nameOf } from "../held.ts";
import { keysOf } from "../words.ts";
import type { BookOrder } from "../work/book-data.ts";
import { layoutOf, type Sheet } from "./sheet.ts";

export interface Order extends BookOrder {
  /** Otherwise it is the very maze of Design. */
  readonly isDealt: boolean;
  /** Orders with the same key differ only in their pages, so they can share their mazes. */
  readonly key: string;
}

/** One maze is that of Design, unless an age asks for a scene. More are made as it was, which one that was read cannot be. */
export function orderOf(design: Design, asked: Sheet): Order {
  const { maze, base, recipe } = design;
  const { count = 1 } = asked;
  const { mix, difficulty, age = recipe.age } = count === 1 ? {} : asked;
  const page = { ...layoutOf(asked), font: recipe.font, count, age, ...(count === 1 && { perPage: undefined }) };
  if (!base.spec || (count === 1 && (age === undefined || !maze.spec))) {
    const options = { ...page, count: 1, perPage: undefined };
    const made = maze.spec && !recipe.mask ? { options: { ...recipeOf(maze, recipe), ...options } } : undefined;
    return { ...(made ?? { options, maze: maze.toData() }), isDealt: false, key: pairsOf(design).join() };
  }

  let making = recipeOf(base, recipe);
  // At the usual size, mazes fill their place on the page as those of `book` do, unless a position pins the size.
  const sizeName = sizeNameOf({ ...recipe, age: undefined });
  const isUsualSize = sizeName === "medium" && !(recipe.start ?? recipe.goal ?? recipe.origin);
  if (difficulty || mix || isUsualSize) making = amend(making, { size: undefined, cells: undefined });
  if (age !== undefined) making = { ...making, grid: recipe.grid };
  // A mix has mazes of every shape and grid, so it keeps only the options that suit them all.
  if (mix) making = { ...keysOf(GRIDS).reduce((suited, grid) => amend(suited, { grid }), making), grid: making.grid };
  const given: BookOptions = { ...making, ...page, difficulty: difficulty ?? recipe.difficulty };
  const options = amendOptions(BOOK_OPTIONS, given, { mix });
  const files = filesIn({ ...making, font: making.text ? recipe.font : undefined }).map(nameOf);
  return { options, isDealt: true, key: JSON.stringify([formatChosen(DEAL_OPTIONS, options), files, asked.design]) };
}

/** The command that deals the same book, if there is one. */
export function bookCommand({ maze, options }: BookOrder): string | undefined {
  const command = maze ? undefined : spellCommand("book", BOOK_OPTIONS, options);
  return command && `${command} -o mazes.pdf`;
}
