// Pages are laid out before any font has loaded, so widths are estimated. Text that turns out wider is set smaller.

import { INK, type TextItem } from "./page.ts";

const FULL_WIDTH = /[\u2e80-\u9fff\uac00-\ud7ff\uff00-\uff60]/;
const LETTER_WIDTH = 0.58;

export function widthOf(text: string, size: number): number {
  let ems = 0;
  for (const letter of text) ems += FULL_WIDTH.test(letter) ? 1 : LETTER_WIDTH;
  return ems * size;
}

/** Breaks lines at spaces, and within a word only where it is longer than a line. */
export function wrap(text: string, size: number, width: number): string[] {
  const pieces = text
    .split(/(?= )/)
    .flatMap((word) => (widthOf(word, size) <= width ? [word] : (word.match(/\P{M}\p{M}*/gu) ?? [])));
  const lines = [""];
  let used = 0;
  for (const piece of pieces) {
    const length = widthOf(piece, size);
    if (used > 0 && used + length > width) {
      lines.push("");
      used = 0;
    }
    lines[lines.length - 1] += piece;
    used += length;
  }
  return lines.map((line) => line.trim());
}

type Placing = Pick<TextItem, "x" | "y" | "size"> & Partial<Omit<TextItem, "kind" | "text">>;

export function textItem(text: string, placing: Placing): TextItem {
  return { kind: "text", text, align: "left", color: INK, maxWidth: 1.2 * widthOf(text, placing.size), ...placing };
}

/** The size and the left end of a line, once its true width is known. */
export function fitText({ x, size, align, maxWidth }: TextItem, trueWidth: number): { x: number; size: number } {
  const width = Math.min(trueWidth, maxWidth);
  return { x: x - width * { left: 0, center: 0.5, right: 1 }[align], size: size * Math.min(1, maxWidth / trueWidth) };
}
