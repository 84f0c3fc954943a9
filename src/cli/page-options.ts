// The options of a printed page, shared by book and by every command that can write a PDF.

import type { Command } from "commander";
import { LABELS } from "../print/labels.ts";
import type { PageOptions } from "../print/options.ts";
import { PAPERS } from "../print/paper.ts";
import { namesIn } from "./help.ts";

/** The flags have the names of the library's `PageOptions`; only `font` is a path in place of bytes. */
export function addPageOptions(command: Command): Command {
  command
    .optionsGroup("PDF pages:")
    .option("--paper <size>", `${namesIn(PAPERS)}, or a trim size such as 6x9in or 148x210mm (default: a4)`)
    .option("--landscape", "turn the paper on its side (default: only for a wide maze)")
    .option("--no-landscape", "keep the paper upright")
    .option("--binding <length>", "more margin on the inner side, such as 0.5in or 12mm (default: 0.25in in a book)")
    .option("--title <text>", "the heading of every page")
    .option("--name-line", "add a line for name and date")
    .option("--page-numbers", "number the pages (default: in a book)")
    .option("--no-page-numbers", "leave the page numbers out")
    .option("--no-codes", "leave out the code under each puzzle")
    .option("--link <url>", "where the app is hosted: each puzzle gets a QR code that opens it there")
    .option("--language <code>", `of the page's own words: ${namesIn(LABELS)} (default: that of the title)`);
  // Commands that make a maze have it already, for words.
  const hasFont = command.options.some(({ long }) => long === "--font");
  return hasFont ? command : command.option("--font <file>", "a font for a title in another script");
}

/** Those that any output but a PDF refuses. */
export const PAGE_OPTIONS = [
  "paper",
  "binding",
  "title",
  "nameLine",
  "link",
  "language",
  "landscape",
  "pageNumbers",
] as const satisfies readonly (keyof PageOptions)[];
