import { extname } from "node:path";
import { COMMAND } from "../i18n/en/command.ts";
import { MazeError, quote, spellControls } from "../maze/error.ts";
import { freshSeed } from "../maze/random.ts";
import { pickOptions } from "../options/option.ts";
import { BOOK_OPTIONS } from "../options/print.ts";
import type { FlagsOf } from "./flags.ts";
import { fontOf, generateOptionsOf } from "./make-flags.ts";
import { checkOutput, isStandardOutput, writeOutput } from "./output.ts";
import type { Subcommand } from "./program.ts";
import { showProgress, tell } from "./progress.ts";
import { DESTINATION } from "./write-flags.ts";

export const BOOK: Subcommand<FlagsOf<typeof BOOK_OPTIONS> & { readonly output?: string }> = {
  name: "book",
  own: { output: DESTINATION.output },
  options: BOOK_OPTIONS,
  examples: {
    worksheets: "book --count 30 --name-line -o class.pdf",
    sheet: 'book --outline heart --title "For Mia" -o mia.pdf',
    pack: "book --count 24 --per-page 4 --mix square,hex,star --paper letter -o pack.pdf",
    bound:
      'book --count 100 --difficulty easy..expert --mix --paper 6x9in --binding 0.375in --title "100 Mazes" -o book.pdf',
    scan: "book --count 10 --link https://example.org/maze/ -o scan.pdf",
  },
  async run(flags) {
    const { output, seed = freshSeed() } = flags;
    if (!isStandardOutput(output) && !["", ".pdf"].includes(extname(output).toLowerCase())) {
      throw new MazeError(COMMAND.bookIsPdf(quote(output)));
    }
    const { mask, startArt, goalArt } = await generateOptionsOf({ ...flags, difficulty: undefined });
    const font = await fontOf(flags);
    checkOutput(output, true);
    const [{ planBook }, { writeBook }] = await Promise.all([
      import("../print/book.ts"),
      import("../print/document.ts"),
    ]);
    const book = planBook({
      ...pickOptions(BOOK_OPTIONS, { ...flags, mask, startArt, goalArt, font, seed }),
      onProgress: (done, total) => showProgress(COMMAND.makingMany, done, total),
    });
    const pages = writeBook(book, { onProgress: (done, total) => showProgress(COMMAND.writingPages, done, total) });
    await writeOutput(pages, output);
    tell(COMMAND.bookMade(book.puzzles.length, book.pages.length, spellControls(String(seed))));
  },
};
