import { extname } from "node:path";
import type { Command } from "commander";
import type { BookOptions } from "../print/book.ts";
import { MazeError, quote, spellControls } from "../maze/error.ts";
import { grouped } from "../i18n/numbers.ts";
import { freshSeed } from "../maze/random.ts";
import { GRADES } from "../solve/difficulty.ts";
import { examples, namesIn } from "./help.ts";
import { addMazeOptions, fontOf, generateOptionsOf, type MazeFlags } from "./maze-options.ts";
import { addLookOptions } from "./output-options.ts";
import { checkOutput, isStandardOutput, writeOutput } from "./output.ts";
import { addPageOptions } from "./page-options.ts";
import { showProgress, tell } from "./progress.ts";
import { parseNumber } from "./values.ts";

type Flags = MazeFlags & Omit<BookOptions, keyof MazeFlags> & { readonly output?: string };

/** Where a book reads one of the shared options in a way of its own. */
const OWN_DESCRIPTIONS: Readonly<Record<string, string>> = {
  "--size": "in cells, or one number: both sides, or a polar grid's rings (default: what fills the page)",
  "--difficulty": `${namesIn(GRADES)}, or a range to rise through, such as easy..hard`,
};

export function addBook(program: Command): void {
  const command = program
    .command("book")
    .description("Make a PDF of puzzles to print, with an answer key")
    .optionsGroup("The book:")
    .option("--count <n>", "how many puzzles, up to 1,000 (default: 1)", parseNumber)
    .option("-o, --output <file>", "the PDF file (default: standard output)")
    .option("--per-page <n>", "1, 2, 4 or 6 puzzles a page (default: 1)", parseNumber)
    .option("--mix [shapes]", "a variety of shapes, or the grids and outlines listed, in turn", parseList)
    .option("--answers-per-page <n>", "1, 2, 4, 6, 9 or 12 (default: 6, or fewer for fine mazes)", parseNumber)
    .option("--no-answers", "leave out the answer key");
  addLookOptions(addPageOptions(addMazeOptions(command)).optionsGroup("The look:"))
    .addHelpText(
      "after",
      examples([
        ["book --count 30 --name-line -o class.pdf", "thirty different worksheets and their key"],
        ['book --outline heart --title "For Mia" -o mia.pdf', "one sheet with a name on it"],
        [
          "book --count 24 --per-page 4 --mix square,hex,star --paper letter -o pack.pdf",
          "four a page, in three shapes",
        ],
        [
          'book --count 100 --difficulty easy..expert --mix --paper 6x9in --binding 0.375in --title "100 Mazes" -o book.pdf',
          "a book to bind",
        ],
        ["book --count 10 --link https://example.org/maze/ -o scan.pdf", "with QR codes that open each in your app"],
      ]),
    )
    .action(makeBook);
  for (const option of command.options) option.description = OWN_DESCRIPTIONS[option.long ?? ""] ?? option.description;
}

function parseList(text: string): string[] {
  return text.split(/[\s,]+/).filter((name) => name !== "");
}

async function makeBook(flags: Flags): Promise<void> {
  const { output, seed = freshSeed() } = flags;
  if (!isStandardOutput(output) && !["", ".pdf"].includes(extname(output).toLowerCase())) {
    throw new MazeError(`A book is a PDF, so ${quote(output)} should end in .pdf.`);
  }
  checkOutput(output, true);
  const { planBook, writeBook } = await import("../print/book.ts");
  const { mask } = await generateOptionsOf(flags);
  const book = planBook({
    ...flags,
    mask,
    seed,
    // The word is in the mask by now.
    text: undefined,
    font: await fontOf(flags),
    onProgress: (done, total) => showProgress("Making the puzzles", done, total),
  });
  const onProgress = (done: number, total: number): void => showProgress("Writing the pages", done, total);
  await writeOutput(writeBook(book, { onProgress }), output);
  const counted = ({ length }: readonly unknown[], what: string): string =>
    `${grouped(length)} ${what}${length === 1 ? "" : "s"}`;
  tell(`${counted(book.puzzles, "puzzle")} on ${counted(book.pages, "page")}. Seed: ${spellControls(String(seed))}`);
}
