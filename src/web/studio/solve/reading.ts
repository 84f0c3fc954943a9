// The maze that Solve shows, kept in step with the address.
//
//     #studio/solve?file=NAME&nth=2&edits=w3.4-1

import { signal } from "@preact/signals";
import { isCode } from "../../../code/code.ts";
import { STUDIO } from "../../../i18n/en/studio.ts";
import { MazeError } from "../../../maze/error.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";
import { ENDS_OPTIONS } from "../../../options/maze.ts";
import { formatOptions, parseOptions, type ValuesOf } from "../../../options/option.ts";
import { READ_OPTIONS } from "../../../options/read.ts";
import { offerUndo } from "../../shell/toast.tsx";
import { WorkerQueue } from "../../work/queue.ts";
import { pairsIn, searchFrom, writeSearch, type Pair } from "../address.ts";
import { Editor, type Draft } from "../design/editor.ts";
import { applyEdits, readEdits, writeEdits } from "../design/edits.ts";
import { held, hold, nameOf } from "../held.ts";
import { readableInWorker } from "../parts/files.tsx";
import type { Placing } from "../work/files.ts";
import { originalOfPicture, originalOfText, type Original } from "./original.ts";
import { text } from "./words.ts";

export const READING_OPTIONS = { ...READ_OPTIONS, ...ENDS_OPTIONS };

/** A file, and how to read it. */
export interface Attempt {
  readonly file: Blob;
  readonly options?: ValuesOf<typeof READING_OPTIONS>;
  /** The file's, once they are held. Safari cannot store a Blob in a private window. */
  readonly bytes?: ArrayBuffer;
}

export interface Reading extends Draft, Attempt {
  /** For a picture. */
  readonly placing?: Placing;
  readonly original?: Original;
}

/** Longer text is too fine to show under its maze. */
const MOST_TEXT_SHOWN = 200_000;
const MOST_BYTES_HELD = 10_000_000;

export const readingQueue = new WorkerQueue();
export const reader = new Editor<Reading>(() => settle());
/** The last file that was refused. The maze before it stays. */
export const refused = signal<(Attempt & { readonly error: unknown }) | undefined>(undefined);

let withdrawUndo: (() => void) | undefined;

function searchOf({ bytes, options = {}, edits }: Reading): string {
  const name = nameOf(bytes);
  const pairs: Pair[] = [
    ["file", name ?? ""],
    ...formatOptions(READING_OPTIONS, options),
    ["edits", writeEdits(edits)],
  ];
  return name ? searchFrom(pairs.filter(([, value]) => value !== "")) : "";
}

function settle(): void {
  withdrawUndo?.();
  refused.value = undefined;
  writeSearch("solve", reader.draft.value ? searchOf(reader.draft.value) : "");
}

/** Takes the place of the maze on screen, which one undo brings back. */
export function replaceReading(reading: Reading | undefined): void {
  const before = reader.draft.value;
  reader.show(reading);
  settle();
  if (before) withdrawUndo = offerUndo(text.value[reading ? "replaced" : "closed"], () => reader.undo());
}

export async function read(attempt: Attempt, fixes = ""): Promise<void> {
  const { options } = attempt;
  refused.value = undefined;
  try {
    const file = await readableInWorker(attempt.file);
    const content = file.size <= MOST_TEXT_SHOWN ? await file.text() : "";
    const found = await readingQueue.run<{ maze: MazeData; placing?: Placing }>(async (jobs) =>
      isCode(content) ? { maze: (await jobs.make({ code: content })).base } : jobs.readFile(file, options),
    );
    if (!found) return;
    const { placing } = found;
    const base = Maze.fromData(found.maze);
    const original = placing ? await originalOfPicture(file, placing) : originalOfText(content, base);
    const bytes = attempt.bytes ?? (file.size <= MOST_BYTES_HELD ? await file.arrayBuffer() : undefined);
    if (bytes) await hold(bytes);
    const edits = readEdits(fixes);
    replaceReading({ file, options, bytes, placing, original, base, edits, maze: applyEdits(base, edits) });
  } catch (error) {
    refused.value = { ...attempt, error };
  }
}

export function readFile(file: Blob): Promise<void> {
  return read({ file });
}

export function readText(content: string): Promise<void> {
  return readFile(new Blob([content]));
}

/** Shows the file that an address names. With none named, the current maze stays. */
export async function openSearch(search: string): Promise<void> {
  const current = reader.draft.peek();
  const pairs = pairsIn(search);
  const { file: name, edits } = Object.fromEntries(pairs);
  if (current && (!name || search === searchOf(current))) return writeSearch("solve", searchOf(current));
  if (!name) return;
  try {
    const bytes = await held<ArrayBuffer>(name);
    if (!bytes) throw new MazeError(STUDIO.fileNotHeld);
    await read({ file: new Blob([bytes]), bytes, options: parseOptions(READING_OPTIONS, pairs) }, edits);
  } catch (error) {
    reader.problem.value = error;
  }
}
