// What Solve shows, kept in step with the address: a maze, a picture, or the maze on a picture's grid.
//
//     #studio/solve?file=NAME&nth=2&edits=w3.4-1
//     #studio/solve?file=NAME&startAt=120_45&goalAt=800_610&hints=2
//     #studio/solve?file=NAME&view=grid

import { batch, signal } from "@preact/signals";
import { isCode } from "../../../code/code.ts";
import { STUDIO } from "../../../i18n/en/studio.ts";
import { MazeError } from "../../../maze/error.ts";
import { Maze } from "../../../maze/maze.ts";
import { ENDS_OPTIONS } from "../../../options/maze.ts";
import { formatOptions, parseOptions, type ValuesOf } from "../../../options/option.ts";
import { READ_OPTIONS, type Pixel } from "../../../options/read.ts";
import type { Position } from "../../../maze/position.ts";
import { middleOfCell, toPixel, type Placing } from "../../../read/picture/placing.ts";
import { HEAD_BYTES, isPicture } from "../../../raster/sniff.ts";
import { offerUndo } from "../../shell/toast.tsx";
import { WorkerQueue } from "../../work/queue.ts";
import { pairsIn, query, searchFrom, writeSearch, type Pair } from "../address.ts";
import { Editor, type Draft } from "../design/editor.ts";
import { applyEdits, readEdits, writeEdits } from "../design/edits.ts";
import { held, hold, nameOf } from "../held.ts";
import { readableInWorker } from "../parts/files.tsx";
import type { Trace } from "../work/pictures.ts";
import { readMarks, writeMarks } from "./marks.ts";
import { originalOfPicture, originalOfText, type Original } from "./original.ts";
import { mendableIn, PhotoEditor, type Photo } from "./photo-editor.ts";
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

interface Work {
  readonly reading?: Reading;
  readonly photo?: Photo;
  readonly trace?: Trace;
}

/** Longer text is too fine to show under its maze. */
const MOST_TEXT_SHOWN = 200_000;
const MOST_BYTES_HELD = 30_000_000;

export const readingQueue = new WorkerQueue();
export const reader = new Editor<Reading>(() => settle());
export const photos = new PhotoEditor(readingQueue, () => settle());
/** The last file that was refused. The maze before it stays. */
export const refused = signal<(Attempt & { readonly error: unknown }) | undefined>(undefined);

let withdrawUndo: (() => void) | undefined;
let lastId = 0;

/** Empty where nothing is shown, or its file is not held. */
function currentSearch(): string {
  const [reading, photo] = [reader.draft.peek(), photos.photo.peek()];
  const name = nameOf((photo ?? reading)?.bytes);
  const edits = reading?.edits ?? photo?.marks.edits ?? [];
  const pairs: Pair[] = photo
    ? [
        ...writeMarks({ ...photo.marks, edits }),
        ["hints", String(photo.stretches || "")],
        ["view", reading ? "grid" : ""],
      ]
    : [...formatOptions(READING_OPTIONS, reading?.options ?? {}), ["edits", writeEdits(edits)]];
  return name ? searchFrom([["file", name], ...pairs.filter(([, value]) => value !== "")]) : "";
}

/** Unless it `replaces` the address, Back returns to the work before. */
function settle(replaces = true): void {
  withdrawUndo?.();
  refused.value = undefined;
  writeSearch("solve", currentSearch(), replaces);
}

function show({ reading, photo, trace }: Work, replaces = true): void {
  const crossesPicture = photo || photos.photo.peek();
  batch(() => {
    reader.show(reading);
    // A picture's grid has a history of its own.
    if (crossesPicture) reader.past.value = [];
    if (photo !== photos.photo.peek()) photos.show(photo, trace);
  });
  settle(replaces);
}

/** Takes the place of the work on screen, which one undo brings back. */
export function replaceWork(work: Work): void {
  if (photos.photo.peek()) closeGrid();
  const [reading, photo] = [reader.draft.peek(), photos.photo.peek()];
  show(work, query.peek() !== currentSearch() || !(reading || photo));
  const undo = (): void => (photo || work.photo ? show({ reading, photo }) : reader.undo());
  if (reading || photo) withdrawUndo = offerUndo(text.value[work.reading || work.photo ? "replaced" : "closed"], undo);
}

/** `pairs` are those of an address, with the work that was done on the file. */
export async function read(attempt: Attempt, pairs: Pair[] = []): Promise<void> {
  refused.value = undefined;
  try {
    const file = await readableInWorker(attempt.file);
    const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
    await (isPicture(head) ? readPicture : readMaze)({ ...attempt, file }, pairs);
  } catch (error) {
    refused.value = { ...attempt, error };
  }
  // The picture on screen may have had its own job overtaken.
  await photos.study();
}

async function holdFile({ file, bytes: known }: Attempt): Promise<ArrayBuffer | undefined> {
  const bytes = known ?? (file.size <= MOST_BYTES_HELD ? await file.arrayBuffer() : undefined);
  if (bytes) await hold(bytes);
  return bytes;
}

async function readMaze(attempt: Attempt, pairs: Pair[]): Promise<void> {
  const { file, options } = attempt;
  const content = file.size <= MOST_TEXT_SHOWN ? await file.text() : "";
  const data = await readingQueue.run(async (jobs) =>
    isCode(content) ? (await jobs.make({ code: content })).base : jobs.readFile(file, options),
  );
  if (!data) return;
  const base = Maze.fromData(data);
  const edits = readEdits(Object.fromEntries(pairs).edits ?? "");
  const [original, bytes] = [originalOfText(content, base), await holdFile(attempt)];
  replaceWork({ reading: { file, options, bytes, original, base, edits, maze: applyEdits(base, edits) } });
}

async function readPicture(attempt: Attempt, pairs: Pair[]): Promise<void> {
  const { file } = attempt;
  const { hints, view } = Object.fromEntries(pairs);
  const [id, marks] = [++lastId, readMarks(pairs)];
  const trace = await readingQueue.run((jobs) => jobs.tracePicture(id, file, marks));
  if (!trace) return;
  // A picture that was on screen before comes back, whatever its marks have done to it.
  if (trace.refusal && !mendableIn(trace) && !attempt.bytes) throw new MazeError(trace.refusal);
  const { width, height } = trace;
  const stretches = /^\d{1,4}$/.test(hints) ? Number(hints) : 0;
  replaceWork({ photo: { id, file, bytes: await holdFile(attempt), width, height, marks, stretches }, trace });
  if (view === "grid") await openGrid();
}

/** Goes from the picture to the maze on its grid. */
export async function openGrid(): Promise<void> {
  const [photo, grid] = [photos.photo.peek(), photos.trace.peek()?.grid];
  if (!photo || !grid) return;
  const { file, marks } = photo;
  const { placing } = grid;
  const base = Maze.fromData(grid.base);
  // A browser may refuse a huge bitmap.
  const original = await originalOfPicture(file, placing).catch(() => undefined);
  const reading = { file, placing, original, base, edits: marks.edits, maze: applyEdits(base, marks.edits) };
  if (photo === photos.photo.peek()) show({ photo, reading });
}

/** Goes back to the picture, which takes over the fixes and the ends. */
export function closeGrid(): void {
  const [photo, reading] = [photos.photo.peek(), reader.draft.peek()];
  if (!reading?.placing) return;
  const { placing, maze, edits } = reading;
  const pixelOf = (cell: Position): Pixel => toPixel(middleOfCell(placing, cell), 1);
  const fixes = edits.filter(({ kind }) => kind === "wall" || kind === "tile");
  const ends = fixes.length < edits.length && { startAt: pixelOf(maze.start), goalAt: pixelOf(maze.goal) };
  show({ photo });
  if (ends || edits !== photo?.marks.edits) photos.mark({ ...ends, edits: fixes });
}

export function readFile(file: Blob): Promise<void> {
  return read({ file });
}

export function readText(content: string): Promise<void> {
  return readFile(new Blob([content]));
}

/** Shows the file that an address names. With none named, the current maze stays. */
export async function openSearch(search: string): Promise<void> {
  const current = reader.draft.peek() ?? photos.photo.peek();
  const pairs = pairsIn(search);
  const { file: name } = Object.fromEntries(pairs);
  if (current && (!name || search === currentSearch())) return writeSearch("solve", currentSearch());
  if (!name) return;
  try {
    const bytes = await held<ArrayBuffer>(name);
    if (!bytes) throw new MazeError(STUDIO.fileNotHeld);
    await read({ file: new Blob([bytes]), bytes, options: parseOptions(READING_OPTIONS, pairs) }, pairs);
  } catch (error) {
    reader.problem.value = error;
  }
}
