// Lays lines of text out in columns, as their author saw them.

import { Alphabet, BLANK, checkArea, commonest, type CharGrid } from "./char-grid.ts";

const TAB = 9;
const TAB_STOP = 8;
const SAMPLE_LINES = 40;
const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}\p{Emoji_Modifier}]/u;
const WIDE = /[\p{Emoji_Presentation}\p{Script=Han}\u3000-\u30ff\uff01-\uff60]/u;

/** The columns that a character outside ASCII takes, which varies from screen to screen. */
type Measure = (char: string) => number;
const MEASURES: readonly Measure[] = [
  () => 1,
  (char) => (WIDE.test(char) ? 2 : 1),
  (char) => (WIDE.test(char) || /\p{Extended_Pictographic}/u.test(char) ? 2 : 1),
  (char) => (char === "\u00a0" ? 1 : 2),
];

/** Uses whichever measure makes the most lines equally long. A wide character fills both its columns. */
export function charGridOf(lines: readonly string[]): CharGrid {
  const sample = lines.slice(0, SAMPLE_LINES).map((line) => line.trimEnd());
  const isPlain = sample.every((line) => !/[\u0100-\uffff]/.test(line));
  const writers = (isPlain ? MEASURES.slice(0, 1) : MEASURES).map((measure) => new TextWriter(measure));
  const agreement = writers.map((writer) => commonest(sample.map((line) => writer.write(line))).count);
  const most = Math.max(...agreement);
  const writer = writers[most >= 0.7 * sample.length ? agreement.indexOf(most) : 0];

  let cols = 0;
  for (const line of lines) {
    const text = line.trimEnd();
    // At one column each, a line is never wider than it is long.
    if (writer !== writers[0] || text.length > cols || text.includes("\t")) cols = Math.max(cols, writer.write(text));
  }
  checkArea(lines, cols);
  const glyphs = new Uint8Array(lines.length * cols);
  lines.forEach((line, row) => writer.write(line.trimEnd(), glyphs, row * cols));
  return { rows: lines.length, cols, glyphs, names: writer.alphabet.names };
}

/** What a character means is cached by its low bits. */
const KEYS = 1 << 11;

class TextWriter {
  readonly alphabet = new Alphabet();
  private readonly measure: Measure;
  private readonly codes = new Int32Array(KEYS).fill(-1);
  private readonly glyphs = new Uint8Array(KEYS);
  private readonly widths = new Uint8Array(KEYS);

  constructor(measure: Measure) {
    this.measure = measure;
  }

  /** Returns the line's width, and with `out` also writes it there. */
  write(line: string, out?: Uint8Array, from = 0): number {
    const { codes, glyphs, widths } = this;
    let col = 0;
    for (let i = 0; i < line.length; i++) {
      let code = line.charCodeAt(i);
      if (code >= 0xd800 && code < 0xdc00) code = line.codePointAt(i++) ?? code;
      const key = code & (KEYS - 1);
      if (codes[key] !== code) this.learn(code, key);
      const width = widths[key];
      if (out && width > 0) out[from + col] = out[from + col + width - 1] = glyphs[key];
      col += code === TAB ? TAB_STOP - (col % TAB_STOP) : width;
    }
    return col;
  }

  private learn(code: number, key: number): void {
    const char = String.fromCodePoint(code);
    const isInvisible = code >= 0x80 && INVISIBLE.test(char);
    this.codes[key] = code;
    this.glyphs[key] = isInvisible ? BLANK : this.alphabet.glyphOf(char);
    this.widths[key] = isInvisible ? 0 : code < 0x80 ? 1 : this.measure(char);
  }
}
