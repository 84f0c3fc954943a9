// Text as a terminal shows it, where a Chinese character takes two columns.

import { createRequire } from "node:module";

/** The game asks for each character of each frame. */
const characterWidths = new Map<string, number>();
let stringWidth: typeof import("string-width").default | undefined;

export function widthOf(text: string): number {
  // The library takes as long to load as a small command to run, so it waits for text that needs it.
  if (/^[ -~]*$/.test(text)) return text.length;
  stringWidth ??= (createRequire(import.meta.url)("string-width") as typeof import("string-width")).default;
  const width = characterWidths.get(text) ?? stringWidth(text);
  if (text.length === 1) characterWidths.set(text, width);
  return width;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** What a line does not break within: a word, or one character of a script without spaces, with its punctuation. */
const WORD = /\s*[（“]?(?:\p{Ideographic}|[^\s\p{Ideographic}（“，。：；、！？）”]+|\S)[，。：；、！？）”]*/gu;

/** Lines of at most `width` columns. Only a word that is longer than a line is cut. */
export function wrap(text: string, width: number): string[] {
  const words = (text.match(WORD) ?? []).flatMap((word) => (widthOf(word.trim()) > width ? Array.from(word) : word));
  const lines: string[] = [];
  for (const word of words) {
    if (lines.length > 0 && widthOf(lines[lines.length - 1] + word) <= width) lines[lines.length - 1] += word;
    else lines.push(word.trimStart());
  }
  return lines;
}
