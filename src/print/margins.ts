// What stands around the puzzles on a page, and the frames that are left for them.

import { PRINT } from "../i18n/en/print.ts";
import { MazeError } from "../maze/error.ts";
import type { Design } from "./design.ts";
import { BLEED } from "./kdp.ts";
import { SOFT_INK, type Rect, type Item } from "./page.ts";
import type { Size } from "./paper.ts";
import { blank, Column } from "./pieces.ts";

/** Half an inch: inside what home printers and book printers both reach. */
const NARROWEST_MARGIN = 36;
const SMALLEST_BODY = 72;
const LABEL_SIZE = 10;
const SMALLEST_TITLE = 12;
const FOOT = 34;
const FRAME_GAP = 22;

export interface PagePlace {
  /** From 1. */
  readonly number: number;
  readonly isNumbered: boolean;
  readonly holds: "puzzles" | "answers" | "other";
}

export function marginOf({ edition, paper }: Design): number {
  return Math.max(NARROWEST_MARGIN, edition.margin * Math.min(paper.width, paper.height));
}

export function sheetSize({ paper, bleed }: Design): Size {
  return bleed ? { width: paper.width + BLEED, height: paper.height + 2 * BLEED } : paper;
}

/** Odd pages lie on the right of a spread, so their binding is on the left and their bleed on the right. */
export function bodyOf(design: Design, number: number): Rect {
  const { paper, binding, bleed } = design;
  const [margin, trimmed] = [marginOf(design), bleed ? BLEED : 0];
  const x = margin + (number % 2 === 1 ? binding : trimmed);
  const width = paper.width - 2 * margin - binding;
  if (width < SMALLEST_BODY) throw new MazeError(PRINT.noRoom);
  return { x, y: margin + trimmed, width, height: paper.height - 2 * margin };
}

export function layOutMargins(design: Design, { number, isNumbered, holds }: PagePlace): { items: Item[]; body: Rect } {
  const { edition, runningTitle, titleFace: face, font, labels } = design;
  const whole = bodyOf(design, number);
  const { x, width } = whole;
  const { isPlain } = edition;
  const hasNameLine = design.nameLine && holds === "puzzles";
  const nameLine = (y: number): Item[] => {
    const setting = isPlain ? { size: LABEL_SIZE } : { size: 12, face, color: SOFT_INK };
    return [
      ...blank(labels.name, { x, y }, 0.62 * width, setting),
      ...blank(labels.date, { x: x + 0.66 * width, y }, 0.34 * width, setting),
    ];
  };

  const head = new Column(whole);
  if (hasNameLine && isPlain) head.add(38, ({ y }) => nameLine(y + 16));
  if (holds === "answers") {
    const { items, height } = edition.heading(design, labels.answers, head.rest);
    head.add(height, () => items);
  }
  if (runningTitle && holds !== "other") {
    const large = { size: Math.min(26, Math.max(14, width / 18)), least: SMALLEST_TITLE, lines: 1 };
    const look = isPlain && holds === "puzzles" ? large : { size: LABEL_SIZE, color: SOFT_INK };
    head.text(runningTitle, { ...look, leading: 1.35, face, font }).skip(12);
  }

  const { items, rest } = head;
  let bottom = rest.y + rest.height;
  if (isNumbered) {
    bottom -= FOOT;
    items.push(...edition.pageNumber(design, number, { x, y: bottom, width, height: FOOT }));
  }
  if (hasNameLine && !isPlain) {
    items.push(...nameLine(bottom - 4));
    bottom -= 38;
  }
  if (bottom - rest.y < SMALLEST_BODY) throw new MazeError(PRINT.noRoom);
  return { items, body: { ...rest, height: bottom - rest.y } };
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
