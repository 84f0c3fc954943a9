// What stands around the puzzles on a page, and the frames that are left for them.

import { PRINT } from "../i18n/en/print.ts";
import { MazeError } from "../maze/error.ts";
import type { Design } from "./design.ts";
import { SOFT_INK, type Rect, type Item } from "./page.ts";
import type { Size } from "./paper.ts";
import { textItem, widthOf, wrap } from "./text.ts";

/** Half an inch: inside what home printers and book printers both reach. */
const NARROWEST_MARGIN = 36;
const MARGIN_SHARE = 0.075;
const SMALLEST_BODY = 72;
const LABEL_SIZE = 10;
const SMALLEST_TITLE = 12;
const FRAME_GAP = 22;

export interface PagePlace {
  /** From 1. Odd pages lie on the right of a spread, so their inner side is the left. */
  readonly number: number;
  readonly isNumbered: boolean;
  readonly isAnswers: boolean;
}

export function layOutMargins(
  design: Design,
  { number, isNumbered, isAnswers }: PagePlace,
): { items: Item[]; body: Rect } {
  const { paper, binding, title, titleFace: face, font, labels } = design;
  const margin = Math.max(NARROWEST_MARGIN, MARGIN_SHARE * Math.min(paper.width, paper.height));
  const x = margin + (number % 2 === 1 ? binding : 0);
  const width = paper.width - 2 * margin - binding;
  if (width < SMALLEST_BODY) throw new MazeError(PRINT.noRoom);
  const items: Item[] = [];
  let top = margin;
  let bottom = paper.height - margin;

  if (design.nameLine && !isAnswers) {
    top += 16;
    items.push(...blank(labels.name, x, top, 0.62 * width), ...blank(labels.date, x + 0.66 * width, top, 0.34 * width));
    top += 22;
  }
  const largest = Math.min(24, Math.max(14, width / 20));
  const heading = (text: string, size: number, style: { isTitle?: boolean; color?: string }): void => {
    items.push(
      textItem(text, { x: x + width / 2, y: top + 0.9 * size, size, align: "center", maxWidth: width, face, ...style }),
    );
    top += 1.35 * size;
  };
  if (isAnswers) heading(labels.answers, largest, {});
  if (title) {
    const size = isAnswers
      ? LABEL_SIZE
      : Math.max(SMALLEST_TITLE, Math.min(largest, width / widthOf(title, 1.001, { face, font })));
    for (const line of wrap(title, size, width, { face, font }))
      heading(line, size, { isTitle: true, ...(isAnswers && { color: SOFT_INK }) });
  }
  if (title || isAnswers) top += 12;
  if (isNumbered) {
    items.push(textItem(String(number), { x: x + width / 2, y: bottom, size: 9, align: "center", color: SOFT_INK }));
    bottom -= 22;
  }
  if (bottom - top < SMALLEST_BODY) throw new MazeError(PRINT.noRoom);
  return { items, body: { x, y: top, width, height: bottom - top } };
}

/** A label, and a line to write on. */
function blank(label: string, x: number, y: number, width: number): Item[] {
  const indent = widthOf(label, LABEL_SIZE) + 9;
  return [
    textItem(label, { x, y, size: LABEL_SIZE, maxWidth: indent - 2 }),
    { kind: "rule", x: x + indent, y: y + 1.5, width: width - indent },
  ];
}

/** Cuts a box into equal frames, in reading order, in the way that shows a maze of this `shape` largest. */
export function cutFrames(body: Rect, count: number, shape: Size): Rect[] {
  const cut = (cols: number): Size => ({
    width: (body.width + FRAME_GAP) / cols - FRAME_GAP,
    height: (body.height + FRAME_GAP) / (count / cols) - FRAME_GAP,
  });
  const scaleIn = ({ width, height }: Size): number => Math.min(width / shape.width, height / shape.height);
  const choices = Array.from({ length: count }, (_, index) => index + 1).filter((cols) => count % cols === 0);
  const cols = choices.reduce((best, other) => (scaleIn(cut(other)) > scaleIn(cut(best)) ? other : best));
  const { width, height } = cut(cols);
  return Array.from({ length: count }, (_, index) => ({
    x: body.x + (index % cols) * (width + FRAME_GAP),
    y: body.y + Math.floor(index / cols) * (height + FRAME_GAP),
    width,
    height,
  }));
}
