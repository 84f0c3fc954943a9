// The book in hand. Its mazes follow the form until one of them is edited or a file is opened: then they are fixed.

import { batch, computed, signal } from "@preact/signals";
import { FORMAT } from "../../../book/contents.ts";
import { pickOptions } from "../../../options/option.ts";
import type { LayoutOptions } from "../../../options/print.ts";
import { SHEET } from "../../../i18n/en/sheet.ts";
import { MazeError } from "../../../maze/error.ts";
import { checkedText } from "../../../print/design.ts";
import { setStyled } from "../../../print/text.ts";
import { withFonts } from "../../../shapes/fonts/loading.ts";
import { offerUndo } from "../../shell/toast.tsx";
import { WorkerQueue } from "../../work/queue.ts";
import { editor, isRefused, latestDesign } from "../design/current.ts";
import { attempt } from "../parts/attempt.ts";
import { readableInWorker } from "../parts/files.tsx";
import { entriesOf, type BookData, type EntryData, type SectionData } from "../work/book-data.ts";
import { orderOf, type Order } from "./order.ts";
import { withEntry } from "./rearrange.ts";
import { bookName, changeSheet, layoutOf, nameBook, sheet, SHEET_LAYOUT, type Sheet } from "./sheet.ts";
import { freshName, namesFixedBook, shelve, shelved, type HeldBook } from "./shelf.ts";
import { text } from "./words.ts";

/** A book file names its format within this many bytes. */
const HEAD_BYTES = 1_000_000;

/** Deals and lays out, so that its worker has the mazes at hand. */
export const bookQueue = new WorkerQueue();
/** A new deal must not overtake a file that is being opened. */
export const openingQueue = new WorkerQueue();
export const dealProblem = signal<unknown>(undefined);
export const editProblem = signal<unknown>(undefined);

export const held = signal<HeldBook | undefined>(undefined);
export const fixedBook = computed(() => (held.value?.dealt ? undefined : held.value));
export const order = computed(() => editor.draft.value && orderOf(editor.draft.value, sheet.value));

/** Undefined while its mazes are not yet made, or are refused. */
export const bookData = computed((): BookData | undefined => {
  const [book, asked] = [held.value, order.value];
  if (!book) return undefined;
  const { sections, dealt, own } = book;
  if (!dealt) {
    // Its paper and language are its own, whatever the country and the language of the screen.
    const { paper = own?.paper, language = own?.language } = sheet.value;
    return { ...layoutOf(sheet.value), ...own, paper, language, sections };
  }
  if (isRefused.value || dealt.key !== asked?.key) return undefined;
  const { age, font, perPage } = asked.options;
  return { ...layoutOf(sheet.value), age, font, perPage, sections };
});

/** The name of the book in hand, and whether this visit gave it. Any other may be open in another tab too. */
let place: { readonly name?: string; readonly isOurs?: boolean } = {};
let loading: Promise<void> | undefined;
const dealing = signal<{ readonly key: string; readonly done: Promise<void> } | undefined>(undefined);
export const isDealing = computed(() => dealing.value !== undefined);
let retitling: Promise<void> | undefined;
let withdrawUndo: (() => void) | undefined;

/** Takes up the book that the address names, and deals the one that the form asks for if that is another. */
export async function followAddress(): Promise<void> {
  const name = bookName.value;
  if (name !== place.name) {
    place = { name };
    loading = takeUp(name);
  }
  await loading;
  const asked = order.value;
  if (!asked || fixedBook.value || held.value?.dealt?.key === asked.key) {
    if (dealing.value) bookQueue.cancel();
    dealing.value = undefined;
    dealProblem.value = undefined;
    return;
  }
  if (dealing.value?.key !== asked.key) dealing.value = { key: asked.key, done: deal(asked) };
  await dealing.value.done;
}

export function noteCancel(): void {
  dealProblem.value = new MazeError(SHEET.canceled);
}

async function takeUp(name: string | undefined): Promise<void> {
  const book = name === undefined ? undefined : await shelved(name);
  if (name !== place.name) return;
  held.value = book;
  if (name && namesFixedBook(name) && !book) editProblem.value = new MazeError(SHEET.bookNotHeld, "limit");
}

async function deal(asked: Order): Promise<void> {
  const { key, isDealt, maze, options } = asked;
  dealProblem.value = undefined;
  try {
    const made = await bookQueue.run((jobs, report) => jobs.deal({ maze, options }, report));
    if (!made || fixedBook.value) return;
    const book: HeldBook = { version: 1, sections: made.book.sections, dealt: { key, fit: made.fit } };
    hold(book, { isStored: isDealt });
  } catch (error) {
    dealProblem.value = error;
    // A page option that was put right meanwhile may have been the cause.
    if (order.value !== asked) queueMicrotask(() => void followAddress());
  } finally {
    if (dealing.value?.key === key) dealing.value = undefined;
  }
}

/**
 * The address alone gives the maze of Design again, so that is not stored. Another book leaves the one before it on
 * the shelf, where Back finds it.
 */
function hold(book: HeldBook | undefined, { isStored = true, isAnother = false }): void {
  const isSame = !isAnother && !book?.dealt === !held.value?.dealt;
  const name = !book || !isStored ? undefined : place.isOurs && isSame ? place.name : freshName(book);
  place = { name, isOurs: name !== undefined };
  if (book && name) void shelve(name, book);
  batch(() => {
    held.value = book;
    nameBook(name, !isAnother);
  });
}

/** The book that the form asks for, once its mazes are made. Undefined if they were refused. */
export async function latestBook(): Promise<BookData | undefined> {
  await Promise.all([latestDesign(), retitling]);
  await followAddress();
  return bookData.value;
}

/** Makes a change, and says so beside a button that takes it back. Another book comes with `options` of its own. */
function change(book: HeldBook | undefined, said?: string, options?: Partial<Sheet>): void {
  const [before, sheetBefore] = [held.value, sheet.value];
  const apply = (next: HeldBook | undefined, settings?: Partial<Sheet>): void =>
    batch(() => {
      editProblem.value = undefined;
      hold(next, { isAnother: settings !== undefined });
      if (settings) changeSheet(settings);
    });
  withdrawUndo?.();
  apply(book, options);
  const restored = options && Object.fromEntries(Object.keys(options).map((name) => [name, Object(sheetBefore)[name]]));
  if (said) withdrawUndo = offerUndo(said, () => apply(before, restored));
}

function fix(sections: readonly SectionData[], own: LayoutOptions = {}): HeldBook {
  const { age, font, paper, language } = bookData.value ?? {};
  const dealtWith = { age, font, paper, language };
  return { version: 1, sections, own: { ...(fixedBook.value?.own ?? dealtWith), ...own } };
}

export function editSections(edit: (sections: readonly SectionData[]) => readonly SectionData[], said?: string): void {
  if (bookData.value) change(fix(edit(bookData.value.sections)), said);
}

/** A title that cannot be printed is refused before it is in the book, whose pages would go, and its field with them. */
export function retitle(title: string, edit: (sections: readonly SectionData[]) => readonly SectionData[]): void {
  const check = async (): Promise<void> => {
    const tidy = checkedText({ title }, "title") ?? "";
    await withFonts(() => setStyled(tidy, { face: "friendly", font: bookData.value?.font }));
    editSections(edit);
  };
  retitling = attempt(editProblem, Promise.resolve(retitling).then(check));
}

export function changeOwn(own: LayoutOptions): void {
  if (fixedBook.value) change(fix(fixedBook.value.sections, own));
}

export async function replaceMaze({ id }: EntryData): Promise<void> {
  const indexIn = (book: BookData): number => entriesOf(book).findIndex((entry) => entry.id === id);
  const book = await latestBook();
  const made =
    book &&
    (await attempt(
      editProblem,
      bookQueue.add((jobs) => jobs.dealAgain(book, indexIn(book))),
    ));
  // It may have been moved or removed meanwhile.
  if (!made || !bookData.value || indexIn(bookData.value) < 0) return;
  const edit = { id: made.id, maze: made.maze };
  editSections((sections) => withEntry(sections, id, edit), text.value.replaced);
}

/** Of several files, one is the book, and the others are those that it names. */
export async function openBook(first: File, files: readonly File[]): Promise<void> {
  const opened = await attempt(
    editProblem,
    openingQueue.run(async (jobs, report) => {
      let book = first;
      const beside = new Map<string, Blob>();
      for (const file of files) {
        if ((await file.slice(0, HEAD_BYTES).text()).includes(FORMAT)) book = file;
        beside.set(file.name, await readableInWorker(file));
      }
      return jobs.openBook(book, beside, report);
    }),
  );
  if (!opened) return;
  const { sections, ...layout } = opened;
  const own = Object.fromEntries(Object.entries(layout).filter(([name]) => !(name in SHEET_LAYOUT)));
  const cleared = Object.fromEntries(Object.keys(SHEET_LAYOUT).map((name) => [name, undefined]));
  const options = { ...cleared, ...pickOptions(SHEET_LAYOUT, layout) };
  change({ version: 1, sections, own }, text.value.opened, options);
}

export function closeBook(): void {
  change(undefined, text.value.closed, { design: undefined });
}
