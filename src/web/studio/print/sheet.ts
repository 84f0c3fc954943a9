// What the worksheet maker asks for, and the book that follows from it.

import { signal } from "@preact/signals";
import type { BookOptions } from "../../../print/book.ts";
import { language } from "../../i18n.ts";
import { exactRecipe, spellCommand, type Option } from "../design/command.ts";
import type { Design } from "../design/current.ts";
import { amend, DEFAULTS, listOptions } from "../design/recipe.ts";
import type { BookOrder } from "../work/files.ts";

type Settings =
  | "title"
  | "count"
  | "perPage"
  | "paper"
  | "answers"
  | "nameLine"
  | "codes"
  | "landscape"
  | "binding"
  | "link";

export interface Sheet extends Required<Pick<BookOptions, Settings>>, Pick<BookOptions, "theme" | "style" | "font"> {
  readonly pageNumbers: boolean;
  readonly rises: boolean;
  readonly mixes: boolean;
}

const RISING = "easy..expert";
/** The countries that print on Letter. */
const USES_LETTER = /-(US|CA|MX|PH)$/i;

export const sheet = signal<Sheet>({
  title: "",
  count: 1,
  perPage: 1,
  paper: USES_LETTER.test(navigator.language) ? "letter" : "a4",
  answers: true,
  nameLine: false,
  pageNumbers: true,
  codes: true,
  landscape: false,
  binding: "",
  link: "",
  rises: false,
  mixes: false,
});

export function changeSheet(change: Partial<Sheet>): void {
  sheet.value = { ...sheet.value, ...change };
}

/** One maze is the very maze of Design. More are made as it was, which a maze that was read cannot be. */
export function orderOf({ maze, base, recipe }: Design, { rises, mixes, ...asked }: Sheet): BookOrder {
  const count = base.spec ? asked.count : 1;
  // What is left as `book` has it by default is left out, so that the command stays short.
  const options: BookOptions = {
    count,
    title: asked.title.trim() || undefined,
    paper: asked.paper,
    perPage: count > 1 && asked.perPage > 1 ? asked.perPage : undefined,
    answers: asked.answers ? undefined : false,
    nameLine: asked.nameLine || undefined,
    pageNumbers: asked.pageNumbers ? undefined : false,
    codes: asked.codes ? undefined : false,
    landscape: asked.landscape || undefined,
    binding: asked.binding.trim() || undefined,
    link: asked.link.trim() || undefined,
    language: language.value === "zh" ? "zh" : undefined,
    theme: asked.theme,
    style: asked.style,
    font: asked.font,
  };
  const spec = count === 1 ? maze.spec : base.spec;
  if (!spec || (count === 1 && recipe.mask)) return { source: { maze: maze.toData() }, options };
  const exact = exactRecipe(spec, recipe);
  if (count === 1) return { source: { recipe: exact, isSizeOpen: false }, options };

  // At the usual size, mazes fill their place on the page as those of `book` do, unless a position pins the size.
  const isUsualSize = recipe.size === DEFAULTS.size && !(recipe.start ?? recipe.goal ?? recipe.origin);
  const isSizeOpen = rises || mixes || isUsualSize;
  const resized = isSizeOpen ? amend(exact, { size: DEFAULTS.size }) : exact;
  // A mix has mazes of every shape and grid, so it keeps only the options that suit them all.
  const varied = mixes ? { ...amend(resized, { outline: undefined, grid: "hex" }), grid: exact.grid } : resized;
  return {
    source: { recipe: varied, isSizeOpen },
    options: { ...options, difficulty: rises ? RISING : recipe.difficulty, mix: mixes || undefined },
  };
}

/** The command that writes the same file. There is none where it would need a file of the user's. */
export function bookCommand({ source, options }: BookOrder): string | undefined {
  if (!("recipe" in source) || source.recipe.mask || options.font) return undefined;
  const flags = Object.entries(options).flatMap(([key, value]): Option[] => {
    const name = key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (value === undefined) return [];
    return [typeof value === "boolean" ? [value ? name : `no-${name}`, true] : [name, String(value)]];
  });
  return `${spellCommand("book", [...flags, ...listOptions(source.recipe)])} -o mazes.pdf`;
}
