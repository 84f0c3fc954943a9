// What Print asks for beside the maze. All of it is in the address.

import { computed } from "@preact/signals";
import type { BookOptions } from "../../../book/contents.ts";
import { preferredLanguage } from "../../../i18n/languages.ts";
import { DRAW_OPTIONS, MODEL_OPTIONS, TILED_OPTIONS, TOOL_OPTIONS } from "../../../options/draw.ts";
import { FLAG, valueOfText } from "../../../options/kinds.ts";
import { MAZE_OPTIONS } from "../../../options/maze.ts";
import { pickOptions, type Option, type Table } from "../../../options/option.ts";
import { BOOK_OPTIONS, LAYOUT_OPTIONS, PAGE_OPTIONS, type LayoutOptions } from "../../../options/print.ts";
import { language } from "../../i18n.ts";
import { formatChosen, pairsIn, searches, searchFrom, writeSearch, type Pair } from "../address.ts";
import { editor } from "../design/current.ts";
import { isOfDesign, joinPairs, pairsOf } from "../design/link.ts";
import type { FileOptions } from "../work/files.ts";

/** `cell` and `wall` are in pixels, for pictures. Machines and models have their own. */
export type Sheet = BookOptions & FileOptions & { readonly cellMm?: number; readonly wallMm?: number };

/** The countries that print on Letter. */
const USES_LETTER = /-(US|CA|MX|PH)$/i;
export const USUAL_PAPER = USES_LETTER.test(navigator.language) ? "letter" : "a4";

const SWITCH = { kind: FLAG, group: "picture", default: false } as const;

export const SHEET_OPTIONS: Table = {
  ...MODEL_OPTIONS,
  ...DRAW_OPTIONS,
  ...TILED_OPTIONS,
  // The colors that a machine has no use for stay, for the other formats.
  tool: { ...TOOL_OPTIONS.tool, conflict: undefined },
  cellMm: { ...MODEL_OPTIONS.cell, group: "model" },
  wallMm: { ...MODEL_OPTIONS.wall, group: "model" },
  ...Object.fromEntries(Object.entries(BOOK_OPTIONS).filter(([name]) => !(name in MAZE_OPTIONS))),
  difficulty: BOOK_OPTIONS.difficulty,
  age: BOOK_OPTIONS.age,
  // The address may be opened in another country.
  paper: { ...PAGE_OPTIONS.paper, default: undefined },
  solution: SWITCH,
  heat: SWITCH,
};

/** The options of a book's pages that the address holds. Sizes in pixels are for pictures alone. */
export const SHEET_LAYOUT: Table = Object.fromEntries(
  Object.entries<Option>(LAYOUT_OPTIONS).filter(([name, { group }]) => !(name in MAZE_OPTIONS) && group !== "picture"),
);

const pairs = computed(() => pairsIn(searches.value.print));

function isOfSheet(pair: Pair): boolean {
  return !isOfDesign(pair) && Object.hasOwn(SHEET_OPTIONS, pair[0]) && SHEET_OPTIONS[pair[0]].group !== undefined;
}

function namesBook([name]: Pair): boolean {
  return name === "book";
}

const search = computed(() => searchFrom(pairs.value.filter(isOfSheet)));

/** Not yet checked: a value that is refused stays in its field, beside the reason. */
export const sheet = computed((): Sheet =>
  Object.fromEntries(pairsIn(search.value).map(([name, text]) => [name, valueOfText(SHEET_OPTIONS[name].kind, text)])),
);

/** Of the mazes that this device holds. */
export const bookName = computed(() => pairs.value.find(namesBook)?.[1]);

export function changeSheet(change: Partial<Sheet>): void {
  const design = editor.draft.value;
  // A theme brings its own colors.
  const colors = "theme" in change && { wallColor: undefined, background: undefined, solutionColor: undefined };
  const ofDesign = design ? pairsOf(design) : pairs.value.filter(isOfDesign);
  const ofSheet = formatChosen(SHEET_OPTIONS, { ...sheet.value, ...colors, ...change });
  writeSearch("print", joinPairs(ofDesign, [...ofSheet, ...pairs.value.filter(namesBook)]));
}

export function nameBook(name: string | undefined, replace: boolean): void {
  const named: Pair[] = name === undefined ? [] : [["book", name]];
  writeSearch("print", searchFrom([...pairs.value.filter((pair) => !namesBook(pair)), ...named]), replace);
}

/** Whether a phone could open this, as it cannot an address that stands for the device that asks. */
export function isReachable(link = ""): boolean {
  const host = URL.canParse(link) ? new URL(link).hostname : undefined;
  return link.trim() !== "" && !/^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(host ?? "");
}

/** The sheet's options for a page. */
export function pageOptionsOf(asked: Sheet): BookOptions {
  return {
    ...pickOptions(PAGE_OPTIONS, pickOptions(SHEET_LAYOUT, asked)),
    paper: asked.paper ?? USUAL_PAPER,
    link: isReachable(asked.link) ? asked.link : undefined,
    // In the language that needs no choosing, a page follows its title.
    language: asked.language ?? (language.value === preferredLanguage([]) ? undefined : language.value),
  };
}

export function layoutOf(asked: Sheet): LayoutOptions {
  return { ...pickOptions(SHEET_LAYOUT, asked), ...pageOptionsOf(asked) };
}
