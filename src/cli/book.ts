import { dirname, extname, resolve } from "node:path";
import type { BookOptions, DealtBook } from "../book/contents.ts";
import { COMMAND } from "../i18n/en/command.ts";
import { say } from "../i18n/message.ts";
import { MazeError, quote, spellControls } from "../maze/error.ts";
import { freshSeed } from "../maze/random.ts";
import { pickOptions } from "../options/option.ts";
import { BOOK_OPTIONS } from "../options/print.ts";
import { refuseFlags, type FlagsOf } from "./flags.ts";
import { readInput } from "./input.ts";
import { fontOf, generateOptionsOf } from "./make-flags.ts";
import { checkOutput, isStandardOutput, writeOutput } from "./output.ts";
import type { Subcommand } from "./program.ts";
import { showProgress, tell } from "./progress.ts";
import { catalog } from "./voice.ts";
import { DESTINATION } from "./write-flags.ts";

const FILES = { output: DESTINATION.output, cover: DESTINATION.output, save: DESTINATION.output };

type BookFlags = FlagsOf<typeof BOOK_OPTIONS> & { readonly [Name in keyof typeof FILES]?: string };

export const BOOK: Subcommand<BookFlags> = {
  name: "book",
  argument: "[file]",
  own: FILES,
  options: BOOK_OPTIONS,
  examples: {
    worksheets: "book --count 30 --name-line -o class.pdf",
    sheet: 'book --age 5 --text Mia --title "For Mia" --color -o mia.pdf',
    children:
      'book --age 4..8 --count 60 --title "My Maze Book" --author "A. Name" --paper 8.5x11in -o book.pdf --cover cover.pdf --save book.json',
    again: "book book.json --paper a4 -o again.pdf",
    bound:
      'book --difficulty medium..expert --count 18 --title "Slow Paths" --author "A. Name" --paper 6x9in -o adult.pdf',
    pack: "book --count 24 --per-page 4 --mix square,hex,star --paper letter -o pack.pdf",
    scan: "book --count 10 --link https://example.org/maze/ -o scan.pdf",
  },
  async run(flags, source: string | undefined) {
    const { output, cover, save } = flags;
    const library = await import("../print.ts");
    const stored = source === undefined ? undefined : await readBookFile(source, library.readBook);
    const isDealing = stored?.sections?.some((section) => section?.count !== undefined) ?? true;
    const seed = flags.seed ?? stored?.seed ?? (isDealing ? freshSeed() : undefined);
    const files = await generateOptionsOf({ ...flags, difficulty: undefined, age: undefined });
    const options: BookOptions = {
      // What has a cover is bound. A file says for itself whether it is.
      ...(stored ?? (cover === undefined ? {} : { bound: true })),
      ...pickOptions(BOOK_OPTIONS, { ...flags, ...files, font: await fontOf(flags), seed }),
      onProgress: (done, total) => showProgress(COMMAND.makingMany, done, total),
    };
    checkFiles(flags);
    if (save === undefined) refuseUnprinted(flags, options);

    let dealt: DealtBook;
    try {
      dealt = library.dealBook(options);
    } catch (error) {
      throw error instanceof MazeError && error.reason.key === "print.at" ? withFieldNames(error) : error;
    }
    const book = library.planBook(dealt);
    const coverBook = cover === undefined ? undefined : library.planCover(book);
    // A letter that no font has is refused before any of the files is written.
    if (coverBook) await library.loadFonts(coverBook);
    const onProgress = (done: number, total: number): void => showProgress(COMMAND.writingPages, done, total);
    await writeOutput(library.writeBook(book, { onProgress }), output);
    if (coverBook) await writeOutput(library.writeBook(coverBook), cover);
    if (save !== undefined) await writeOutput([library.saveBook(dealt)], save);
    const [puzzles, pages] = [book.puzzles.length, book.pages.length];
    tell(COMMAND.bookMade(puzzles, pages, seed === undefined ? "" : spellControls(String(seed))));
  },
};

/** The files that a book names lie beside it. */
async function readBookFile(path: string, readBook: typeof import("../book/file.ts").readBook): Promise<BookOptions> {
  if (extname(path).toLowerCase() === ".pdf") throw new MazeError(COMMAND.pdfAsBookFile(quote(path)));
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  const text = legacyHookDecode(await readInput(path));
  return readBook(text, { readFile: (name) => readInput(resolve(dirname(path), name)) }).catch((error: unknown) => {
    throw error instanceof MazeError ? withFieldNames(error) : error;
  });
}

/** A mistake in a book file names the field `perPage`, and not the flag `--per-page`. */
function withFieldNames({ reason, kind }: MazeError): MazeError {
  return new MazeError(COMMAND.inWords(say(reason, { catalog })), kind);
}

/** Refuses words and looks that no page would show. */
function refuseUnprinted(flags: BookFlags, { author }: BookOptions): void {
  const hasCover = flags.cover !== undefined;
  if (!hasCover) refuseFlags(["blurb", "coverColor", "stock"], flags, (name) => COMMAND.needsFlag(name, "cover"));
  const onFirstPages = ["isbn", "year", ...(hasCover ? [] : ["subtitle"])];
  if (!author) refuseFlags(onFirstPages, flags, (name) => COMMAND.needsFlag(name, "author"));
}

function checkFiles({ output = "-", cover, save }: BookFlags): void {
  const pdfs = cover === undefined ? [output] : [output, cover];
  for (const path of pdfs) {
    if (!isStandardOutput(path) && !["", ".pdf"].includes(extname(path).toLowerCase())) {
      throw new MazeError(COMMAND.bookIsPdf(quote(path)));
    }
    checkOutput(path, true);
  }
  if (save !== undefined) checkOutput(save);
  const paths = save === undefined ? pdfs : [...pdfs, save];
  const places = paths.map((path) => (isStandardOutput(path) ? "-" : resolve(path)));
  const twice = places.findIndex((place, index) => places.indexOf(place) !== index);
  if (twice >= 0) throw new MazeError(COMMAND.writtenTwice(quote(paths[twice])));
}
