import { isCode } from "../../../code/code.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";
import { holdInHistory } from "../address.ts";
import { Editor, type Draft } from "../design/editor.ts";
import { applyEdits, type Edit } from "../design/edits.ts";
import type { Placing } from "../work/files.ts";
import { Lane } from "../work/lane.ts";
import { originalOfPicture, originalOfText, type Original } from "./original.ts";

export interface Reading extends Draft {
  readonly file: Blob;
  /** The file's, where it is small enough for the tab's history. */
  readonly bytes?: ArrayBuffer;
  /** For a picture. */
  readonly placing?: Placing;
  readonly original?: Original;
}

/** Longer text is too fine to show under its maze. */
const MOST_TEXT_SHOWN = 200_000;

const MOST_BYTES_HELD = 10_000_000;

/** What the tab's history keeps of a reading. */
interface Held {
  readonly bytes: ArrayBuffer;
  readonly edits: readonly Edit[];
}

export const readingLane = new Lane();
export const reader = new Editor<Reading>();

export async function read(file: Blob, edits: readonly Edit[] = []): Promise<void> {
  reader.problem.value = undefined;
  try {
    const text = file.size <= MOST_TEXT_SHOWN ? await file.text() : "";
    const found = await readingLane.run<{ maze: MazeData; placing?: Placing }>(async (jobs) =>
      isCode(text) ? { maze: (await jobs.make({ code: text })).base } : jobs.readFile(file),
    );
    if (!found) return;
    const { placing } = found;
    const base = Maze.fromData(found.maze);
    const original = placing ? await originalOfPicture(file, placing) : originalOfText(text, base);
    const bytes = file.size <= MOST_BYTES_HELD ? await file.arrayBuffer() : undefined;
    reader.open({ file, bytes, placing, original, base, edits, maze: applyEdits(base, edits) });
  } catch (error) {
    // The maze before must not pass for the answer to this one.
    reader.draft.value = undefined;
    reader.problem.value = error;
  }
}

export function readText(text: string): Promise<void> {
  return read(new Blob([text]));
}

/** Keeps the file and its fixes for a reload, or forgets them. */
export function hold(reading: Reading | undefined): void {
  holdInHistory(reading?.bytes ? ({ bytes: reading.bytes, edits: reading.edits } satisfies Held) : null);
}

/** Reads again what was on screen before a reload. */
export async function resume(): Promise<void> {
  const held = history.state as Held | null;
  if (held?.bytes && !reader.draft.peek()) await read(new Blob([held.bytes]), held.edits);
}
