// What Print asks for beside the maze, and the book that follows from it. All of it is in the address.

import { computed } from "@preact/signals";
import type { BookOptions } from "../../../book/contents.ts";
import { preferredLanguage } from "../../../i18n/languages.ts";
import { GRIDS } from "../../../maze/lattices/index.ts";
import { DRAW_OPTIONS, MODEL_OPTIONS } from "../../../options/draw.ts";
import { FLAG } from "../../../options/kinds.ts";
import { valueOfText } from "../../../options/kinds.ts";
import { MAZE_OPTIONS } from "../../../options/maze.ts";
import { amendOptions, formatOptions, pickOptions, type Table } from "../../../options/option.ts";
import { BOOK_OPTIONS, PAGE_OPTIONS } from "../../../options/print.ts";
import { language } from "../../i18n.ts";
import { pairsIn, searches, searchFrom, writeSearch } from "../address.ts";
import { spellCommand } from "../design/command.ts";
import { editor } from "../design/current.ts";
import { isOfDesign, joinPairs, pairsOf, type Design } from "../design/link.ts";
import { amend, recipeOf, sizeNameOf } from "../design/recipe.ts";
import { keysOf } from "../words.ts";
import type { BookOrder, FileOptions } from "../work/files.ts";

export type Sheet = BookOptions & FileOptions;

/** The countries that print on Letter. */
const USES_LETTER = /-(US|CA|MX|PH)$/i;
export const USUAL_PAPER = USES_LETTER.test(navigator.language) ? "letter" : "a4";

const SWITCH = { kind: FLAG, group: "picture", default: false } as const;

export const SHEET_OPTIONS: Table = {
  ...DRAW_OPTIONS,
  ...MODEL_OPTIONS,
  ...Object.fromEntries(Object.entries(BOOK_OPTIONS).filter(([name]) => !(name in MAZE_OPTIONS))),
  difficulty: BOOK_OPTIONS.difficulty,
  // The address may be opened in another country.
  paper: { ...PAGE_OPTIONS.paper, default: undefined },
  solution: SWITCH,
  heat: SWITCH,
};

const search = computed(() => searchFrom(pairsIn(searches.value.print).filter((pair) => !isOfDesign(pair))));

/** Not yet checked: a value that is refused stays in its field, beside the reason. */
export const sheet = computed((): Sheet => {
  const known = pairsIn(search.value).filter(
    ([name]) => Object.hasOwn(SHEET_OPTIONS, name) && SHEET_OPTIONS[name].group,
  );
  return Object.fromEntries(known.map(([name, text]) => [name, valueOfText(SHEET_OPTIONS[name].kind, text)]));
});

export function changeSheet(change: Partial<Sheet>): void {
  const design = editor.draft.value;
  // A theme brings its own colors.
  const colors = "theme" in change && { wallColor: undefined, background: undefined, solutionColor: undefined };
  const ofDesign = design ? pairsOf(design) : pairsIn(searches.value.print).filter(isOfDesign);
  writeSearch("print", joinPairs(ofDesign, formatOptions(SHEET_OPTIONS, { ...sheet.value, ...colors, ...change })));
}

/** Whether a phone could open this, as it cannot an address that stands for the device that asks. */
export function isReachable(link = ""): boolean {
  const host = URL.canParse(link) ? new URL(link).hostname : undefined;
  return link.trim() !== "" && !/^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(host ?? "");
}

/** The sheet's options for a page. Sizes in pixels are for pictures alone. */
export function pageOptionsOf(asked: Sheet): BookOptions {
  const given = Object.entries(asked).filter(
    ([name]) => !["picture", "model", "book"].includes(SHEET_OPTIONS[name].group ?? ""),
  );
  return {
    ...pickOptions(PAGE_OPTIONS, Object.fromEntries(given)),
    paper: asked.paper ?? USUAL_PAPER,
    link: isReachable(asked.link) ? asked.link : undefined,
    // In the language that needs no choosing, a page follows its title.
    language: asked.language ?? (language.value === preferredLanguage([]) ? undefined : language.value),
  };
}

/** One maze is the very maze of Design. More are made as it was, which a maze that was read cannot be. */
export function orderOf({ maze, base, recipe }: Design, asked: Sheet): BookOrder {
  const { count = 1, mix, difficulty } = asked;
  const inBook = Object.entries(asked).filter(([name]) => SHEET_OPTIONS[name].group === "book");
  const page = { ...Object.fromEntries(inBook), ...pageOptionsOf(asked), font: recipe.font };
  if (count === 1 || !base.spec) {
    const options = { ...page, count: 1, perPage: undefined, mix: undefined };
    return maze.spec && !recipe.mask
      ? { options: { ...recipeOf(maze, recipe), ...options } }
      : { options, maze: maze.toData() };
  }

  let making = recipeOf(base, recipe);
  // At the usual size, mazes fill their place on the page as those of `book` do, unless a position pins the size.
  const isUsualSize = sizeNameOf(recipe) === "medium" && !(recipe.start ?? recipe.goal ?? recipe.origin);
  if (difficulty || mix || isUsualSize) making = amend(making, { size: undefined, cells: undefined });
  // A mix has mazes of every shape and grid, so it keeps only the options that suit them all.
  if (mix) making = { ...keysOf(GRIDS).reduce((suited, grid) => amend(suited, { grid }), making), grid: making.grid };
  const options: BookOptions = { ...making, ...page, difficulty: difficulty ?? recipe.difficulty };
  return { options: amendOptions(BOOK_OPTIONS, options, { mix }) };
}

/** The command that writes the same file, if there is one. */
export function bookCommand({ maze, options }: BookOrder): string | undefined {
  const command = maze ? undefined : spellCommand("book", BOOK_OPTIONS, options);
  return command && `${command} -o mazes.pdf`;
}
