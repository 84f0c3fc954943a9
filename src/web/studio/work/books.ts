// The worker's jobs for books: what `mazewright book` does, a step at a time.

import type { DealtBook, DealtEntry } from "../../../book/contents.ts";
import { loadLanguage } from "../../../draw/languages.ts";
import { loadOrganic } from "../../../generate/organic.ts";
import { loadPuzzles } from "../../../generate/puzzle-maker.ts";
import { SHEET } from "../../../i18n/en/sheet.ts";
import { LANGUAGES, type Language } from "../../../i18n/languages.ts";
import { MazeError, quote } from "../../../maze/error.ts";
import { Maze } from "../../../maze/maze.ts";
import type { LayoutOptions } from "../../../options/print.ts";
import type { Book } from "../../../print/page.ts";
import type { Report } from "../../work/queue.ts";
import { entriesOf, forgetOtherMazes, keep, mazeOf } from "./book-data.ts";
import type { BookData, BookOrder, EntryData, PlanData } from "./book-data.ts";
import { bytesOf, collect } from "./files.ts";
import { withWordSet } from "./making.ts";
import { ringsOf } from "./rings.ts";

/** The letters whose fonts are loaded. */
const letters = new Set<string>();

export async function deal({ maze, options }: BookOrder, report?: Report): Promise<{ book: BookData; fit: string }> {
  const { dealBook } = await import("../../../book/deal.ts");
  await prepare(options);
  const sections = await Promise.all(options.sections?.map?.((section) => section && withWordSet(section)) ?? []);
  const dealt = dealBook({
    ...(await withWordSet(options)),
    ...(sections.length > 0 && { sections }),
    ...(maze && { mazes: [Maze.fromData(maze)] }),
    onProgress: (done, total) => report?.({ share: done / total }),
  });
  const book = {
    ...dealt,
    sections: dealt.sections.map((section) => ({ ...section, puzzles: section.puzzles.map(dataOf) })),
  };
  return { book, fit: await fitOf(book) };
}

/** A book that cannot be printed is refused here, before it takes the place of any other. */
export async function openBook(file: Blob, beside: ReadonlyMap<string, Blob>, report: Report): Promise<BookData> {
  const { readBook } = await import("../../../book/file.ts");
  // A page is told a file's name, but not its folder.
  const readFile = (path: string): Promise<Uint8Array> => {
    const named = beside.get(path.replace(/^.*[/\\]/, ""));
    if (!named) throw new MazeError(SHEET.needsFile(quote(path)));
    return bytesOf(named);
  };
  // A refusal that names its place in the file does not get what it lacks loaded.
  await Promise.all([loadOrganic(), loadPuzzles()]);
  const options = await readBook(new TextDecoder().decode(await bytesOf(file)), { readFile });
  const { book } = await deal({ options }, report);
  await (await import("../../../print/fonts.ts")).loadFonts(await plan(book));
  return book;
}

/** Another maze for one place, counted through the whole book. */
export async function dealAgain(book: BookData, index: number): Promise<EntryData> {
  const { dealAnother } = await import("../../../book/deal.ts");
  const whole = dealtOf({ sections: [{ puzzles: entriesOf(book) }] });
  return dataOf(dealAnother(whole, 0, index).sections[0].puzzles[index]);
}

/** `atHand` says of each puzzle whether the page has its maze. */
export async function planPages(data: BookData, atHand: readonly boolean[]): Promise<PlanData> {
  forgetOtherMazes(data);
  const book = await plan(data);
  const puzzles = book.puzzles.map(({ maze: _maze, solution, ...puzzle }) => ({
    ...puzzle,
    way: solution?.cells,
    stops: solution?.stops,
  }));
  // A book that is too thick to bind still has its pages. Its cover's download says why there is none.
  const cover = book.isBound ? await coverOf(book).catch(() => undefined) : undefined;
  const rings = book.puzzles.map(({ maze }, index) => (atHand[index] ? undefined : ringsOf(maze)));
  return { ...book, puzzles, rings, cover: cover?.pages[0], fit: await fitOf(data) };
}

export async function writeBookPdf(data: BookData, part: "pages" | "cover", report: Report): Promise<Blob> {
  const { writeBook } = await import("../../../print/document.ts");
  forgetOtherMazes(data);
  const book = await plan(data);
  const onProgress = (done: number, total: number): void => report({ share: done / total });
  return collect(writeBook(part === "cover" ? await coverOf(book) : book, { onProgress }), "pdf");
}

export async function writeBookData(data: BookData): Promise<Blob> {
  const { saveBook } = await import("../../../book/file.ts");
  await prepare(data);
  return new Blob([saveBook(dealtOf(data))], { type: "application/json" });
}

function dataOf(entry: DealtEntry): EntryData {
  return { ...entry, maze: entry.maze.toData(), id: keep(entry.maze) };
}

function dealtOf(book: BookData): DealtBook {
  const entryOf = (data: EntryData): DealtEntry => {
    const { id: _id, ...entry } = data;
    return { ...entry, maze: mazeOf(data) };
  };
  return { ...book, sections: book.sections.map((section) => ({ ...section, puzzles: section.puzzles.map(entryOf) })) };
}

async function fitOf(book: BookData): Promise<string> {
  const [{ roomOf }, { resolveDesign }] = await Promise.all([
    import("../../../book/deal.ts"),
    import("../../../print/design.ts"),
  ]);
  const design = resolveDesign(book, entriesOf(book).length);
  return JSON.stringify([design.name, roomOf(design)]);
}

async function plan(data: BookData): Promise<Book> {
  const [{ planBook }, { loadArt }] = await Promise.all([
    import("../../../book/plan.ts"),
    import("../../../shapes/art/loading.ts"),
  ]);
  await prepare(data);
  for (const entry of entriesOf(data)) await loadArt(mazeOf(entry));
  return measured(() => planBook(dealtOf(data)));
}

async function coverOf(book: Book): Promise<Book> {
  const { planCover } = await import("../../../book/plan.ts");
  return measured(() => planCover(book));
}

/** Text whose font is not loaded is laid out by an estimate, so such pages are laid out again, as the command has them. */
async function measured(layOut: () => Book): Promise<Book> {
  const book = layOut();
  const texts = book.pages.flatMap(({ items }) => items.map((item) => (item.kind === "text" ? item.text : "")));
  return (await loadLetters(texts.join(""))) ? layOut() : book;
}

async function prepare(options: LayoutOptions): Promise<void> {
  // With no language named, a book follows its title.
  await Promise.all((Object.keys(LANGUAGES) as Language[]).map(loadLanguage));
  const texts = Object.values(options).filter((value) => typeof value === "string");
  await loadLetters(texts.join(""));
}

/** Whether any was new. One font has all of ASCII. */
async function loadLetters(text: string): Promise<boolean> {
  const { loadFonts } = await import("../../../print/fonts.ts");
  const fresh = [...new Set(`A${text.replace(/[ -~]/g, "")}`)].filter((letter) => !letters.has(letter));
  if (fresh.length === 0) return false;
  await loadFonts(text);
  for (const letter of fresh) letters.add(letter);
  return true;
}
