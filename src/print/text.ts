// Text on a page: measured, broken into lines, and fitted to its place.

import { FACES, type FaceName } from "../shapes/fonts/faces.ts";
import { FontNotLoaded } from "../shapes/fonts/loading.ts";
import { lettersOf, setText, type FontOptions, type Line, type Run } from "../shapes/fonts/setting.ts";
import { SMALLEST_TEXT } from "./kdp.ts";
import { INK, type Book, type TextItem } from "./page.ts";

export interface TextStyle extends FontOptions {
  /** `plain` by default. */
  readonly face?: FaceName;
  /** Extra room between letters, in ems. */
  readonly spacing?: number;
}

const FULL_WIDTH = /[\u2e80-\u9fff\uac00-\ud7ff\uff00-\uff60]/;
const USUAL_WIDTH = 0.58;
/** These may not begin a line. */
const CLOSING = /^[、。，．！？：；）》」』”’…]/;

/** Laying a page out measures the same words again and again, and painting it sets them once more. */
const MOST_REMEMBERED = 2000;
const remembered = new WeakMap<object, Map<string, Line>>();

export function setStyled(text: string, { face = "plain", spacing, font }: TextStyle): Line {
  const lines = remembered.get(font ?? FACES) ?? new Map<string, Line>();
  const key = `${face} ${spacing} ${text}`;
  const line = lines.get(key) ?? setText(text, { fonts: FACES[face], spacing, font });
  if (lines.size >= MOST_REMEMBERED) lines.clear();
  remembered.set(font ?? FACES, lines.set(key, line));
  return line;
}

/**
 * A browser may plan pages before it has loaded their fonts. Widths are then estimates, and a line that turns out
 * wider is set smaller.
 */
export function widthOf(text: string, size: number, style: TextStyle = {}): number {
  try {
    return size * setStyled(text, style).width;
  } catch (error) {
    if (!(error instanceof FontNotLoaded)) throw error;
    return size * lettersOf(text).reduce((ems, letter) => ems + (FULL_WIDTH.test(letter) ? 1 : USUAL_WIDTH), 0);
  }
}

/** Breaks lines at spaces, and within a word only where it is longer than a line. */
export function wrap(text: string, size: number, width: number, style: TextStyle = {}): string[] {
  const measure = (piece: string): number => widthOf(piece, size, style);
  if (measure(text) <= width) return [text.trim()];
  const pieces = text.split(/(?= )/).flatMap((word) => (measure(word) <= width ? [word] : lettersOf(word)));
  const lengths = new Map([...new Set(pieces)].map((piece) => [piece, measure(piece) + size * (style.spacing ?? 0)]));
  const lines = [""];
  let used = 0;
  for (const piece of pieces) {
    const length = lengths.get(piece) as number;
    if (used > 0 && used + length > width && !CLOSING.test(piece)) {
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
  const maxWidth = placing.maxWidth ?? 1.2 * widthOf(text, placing.size, placing);
  return { kind: "text", text, align: "left", color: INK, ...placing, maxWidth };
}

/** An item's runs, with `x` in points from the item's own and `size` in points. `spacing` is in points too. */
export function fitText(item: TextItem, { font }: Pick<Book, "font">): { runs: Run[]; spacing: number } {
  const { runs, width } = setStyled(item.text, { ...item, font: item.isTitle ? font : undefined });
  const size = Math.min(item.size, Math.max(SMALLEST_TEXT, item.maxWidth / width));
  const left = -size * width * { left: 0, center: 0.5, right: 1 }[item.align];
  return {
    runs: runs.map((run) => ({ ...run, x: left + size * run.x, size: size * run.size })),
    spacing: size * (item.spacing ?? 0),
  };
}
