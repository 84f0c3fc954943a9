// Text is written as UTF-8 bytes straight into chunks, from tables of ready-encoded pieces.

import { floorHeading } from "./signs.ts";

const CHUNK_BYTES = 1 << 18;
/** Four box-drawing characters. */
const PIECE_BYTES = 12;
const FLOOR_GAP = 4;

const encoder = new TextEncoder();

/** Short strings by number, each in 16 bytes of which the last word is its length. */
export class Pieces {
  readonly words: Uint32Array;
  /** The bytes of the longest. */
  readonly longest: number = 0;

  constructor(texts: readonly string[]) {
    const bytes = new Uint8Array(PIECE_BYTES);
    const view = new DataView(bytes.buffer);
    this.words = new Uint32Array(4 * texts.length);
    for (const [index, text] of texts.entries()) {
      const { written } = encoder.encodeInto(text, bytes);
      for (let word = 0; word < 3; word++) this.words[4 * index + word] = view.getUint32(4 * word, true);
      this.words[4 * index + 3] = written;
      this.longest = Math.max(this.longest, written);
    }
  }
}

/** One line of one floor: numbers in a table of pieces. */
export interface Line {
  readonly pieces: Pieces;
  readonly numbers: Uint8Array;
}

/** One floor's drawing. A line's array may be used again for the next. */
export interface Panel {
  /** In characters. */
  readonly width: number;
  readonly lines: Iterable<Line>;
}

/** Gathers text into chunks. */
class TextBuffer {
  private bytes = new Uint8Array(0);
  private view = new DataView(this.bytes.buffer);
  private length = 0;
  /** Chunks that are ready to go. */
  readonly full: Uint8Array[] = [];

  text(text: string): void {
    this.makeRoom(3 * text.length);
    this.length += encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  line({ pieces: { words, longest }, numbers }: Line): void {
    this.makeRoom(numbers.length * longest + PIECE_BYTES);
    const { view } = this;
    let at = this.length;
    // Whole words are stored, and the next piece overwrites what is too much.
    for (let i = 0; i < numbers.length; i++) {
      const piece = numbers[i] << 2;
      view.setUint32(at, words[piece], true);
      if (longest > 4) {
        view.setUint32(at + 4, words[piece + 1], true);
        view.setUint32(at + 8, words[piece + 2], true);
      }
      at = (at + words[piece + 3]) | 0;
    }
    this.length = at;
  }

  flush(): void {
    if (this.length > 0) this.full.push(this.bytes.subarray(0, this.length));
    this.length = 0;
  }

  private makeRoom(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    this.flush();
    this.bytes = new Uint8Array(Math.max(CHUNK_BYTES, count + 1));
    this.view = new DataView(this.bytes.buffer);
  }
}

/** Several floors stand side by side under their headings, with `legend` below. */
export function* writePage(panels: readonly Panel[], legend: string): Iterable<Uint8Array> {
  const page = new TextBuffer();
  const { width } = panels[0];
  const pitch = Math.max(width, floorHeading(panels.length - 1).length) + FLOOR_GAP;
  const gap = " ".repeat(pitch - width);
  if (panels.length > 1) {
    const headings = panels.map((_, level) => floorHeading(level).padEnd(pitch));
    page.text(`${headings.join("").trimEnd()}\n`);
  }
  const others = panels.slice(1).map(({ lines }) => lines[Symbol.iterator]());
  for (const line of panels[0].lines) {
    page.line(line);
    for (const other of others) {
      page.text(gap);
      page.line(other.next().value);
    }
    page.text("\n");
    yield* page.full.splice(0);
  }
  if (panels.length > 1) page.text(`\n${legend}\n`);
  page.flush();
  yield* page.full;
}
