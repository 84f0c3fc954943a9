// One puzzle in its frame:
//
//     Maze 7            Medium ●●○○     the caption
//     ┌───────────────────────────┐
//     └───────────────────────────┘
//     mz1-…            Scan to play ▣   the footer

import { PRINT } from "../i18n/en/print.ts";
import { MazeError } from "../maze/error.ts";
import { placeMaze, signSize } from "./figure.ts";
import type { Design } from "./design.ts";
import { SOFT_INK, type Rect, type Item, type Puzzle } from "./page.ts";
import { sizeQr } from "./qr.ts";
import { textItem, widthOf, wrap } from "./text.ts";

const GAP = 10;
const ANSWER_CAPTION_SIZE = 10;
const SHORT_CODE_SIZE = 8;
const LONG_CODE_SIZE = 6;
const LINE_HEIGHT = 1.25;
/** The most of a frame's height that its footer may take. */
const FOOTER_SHARE = 0.5;

/** A strip of a frame: what is in it, and the height that it takes from the maze. */
interface Strip {
  readonly items: Item[];
  readonly height: number;
}

const EMPTY: Strip = { items: [], height: 0 };

export interface Framing {
  readonly index: number;
  readonly isAnswer: boolean;
  readonly isSolved: boolean;
  /** A maze that is alone in its file needs no number. */
  readonly isNumbered: boolean;
}

export function fillFrame(design: Design, puzzle: Puzzle, frame: Rect, framing: Framing): Item[] {
  const { index, isAnswer, isSolved } = framing;
  const caption = (isAnswer ? answerCaptionOf : captionOf)(design, puzzle, frame, framing);
  const footer = isAnswer ? EMPTY : footerOf(design, puzzle, frame);
  const room = { ...frame, y: frame.y + caption.height, height: frame.height - caption.height - footer.height };
  const labels = isAnswer ? undefined : design.labels;
  return [
    ...caption.items,
    ...placeMaze(puzzle.maze, room, { puzzle: index, isSolved, look: design.look, labels }),
    ...footer.items,
  ];
}

/** About what a frame leaves for a maze with a short code. */
export function likelyRoom(design: Design, frame: Rect): Rect {
  const signs = 4 * signSize(frame);
  const footer = design.link ? 56 : design.codes ? SHORT_CODE_SIZE : 0;
  return { ...frame, height: frame.height - 2.2 * captionSize(frame) - footer - signs - GAP };
}

function captionSize({ width, height }: Rect): number {
  return Math.max(10, Math.min(17, Math.min(width, height) / 24));
}

function captionOf({ labels }: Design, { grade }: Puzzle, frame: Rect, { index, isNumbered }: Framing): Strip {
  if (!isNumbered && !grade) return EMPTY;
  const size = captionSize(frame);
  const y = frame.y + size;
  const items: Item[] = [{ kind: "rule", x: frame.x, y: frame.y + 1.4 * size, width: frame.width }];
  if (isNumbered) items.push(textItem(labels.maze(index + 1), { x: frame.x, y, size, maxWidth: 0.45 * frame.width }));
  if (grade) {
    const small = Math.max(8, 0.62 * size);
    const [width, height] = [3.6 * small, 0.68 * small];
    const x = frame.x + frame.width - width;
    items.push(textItem(labels[grade], { x: x - 0.6 * small, y, size: small, align: "right", color: SOFT_INK }), {
      kind: "grade",
      grade,
      x,
      y: y - height,
      width,
      height,
    });
  }
  return { items, height: 2.2 * size };
}

function answerCaptionOf({ labels }: Design, { solution }: Puzzle, frame: Rect, { index, isNumbered }: Framing): Strip {
  const words = [...(isNumbered ? [labels.maze(index + 1)] : []), ...(solution ? [] : [labels.noWay])];
  if (words.length === 0) return EMPTY;
  const size = ANSWER_CAPTION_SIZE;
  const placing = { x: frame.x + frame.width / 2, y: frame.y + size, size, maxWidth: frame.width };
  return { items: [textItem(words.join(": "), { ...placing, align: "center" })], height: size + GAP };
}

function footerOf({ codes, link, labels }: Design, { code }: Puzzle, frame: Rect): Strip {
  if (code === null) {
    if (link === undefined) return EMPTY;
    throw new MazeError(PRINT.noCodeToLink, "limit");
  }
  const bottom = frame.y + frame.height;
  const items: Item[] = [];
  let height = 0;
  let width = frame.width;
  const url = `${link}#maze=${code}`;
  const qr = link === undefined ? undefined : sizeQr(url, frame.height / 6);
  if (qr) {
    width -= qr.side + qr.quiet + 2;
    items.push({
      kind: "qr",
      url,
      x: frame.x + frame.width - qr.side,
      y: bottom - qr.side,
      width: qr.side,
      height: qr.side,
    });
  }
  const hasRoom = width > 10 * LONG_CODE_SIZE;
  if (codes && hasRoom) {
    const size = widthOf(code, SHORT_CODE_SIZE) <= 2 * width ? SHORT_CODE_SIZE : LONG_CODE_SIZE;
    const lines = wrap(code, size, width);
    height = lines.length * LINE_HEIGHT * size;
    lines.forEach((line, index) => {
      const y = bottom - (lines.length - 1 - index) * LINE_HEIGHT * size;
      items.push(textItem(line, { x: frame.x, y, size, color: SOFT_INK, maxWidth: width }));
    });
  }
  if (qr) {
    const y = bottom - Math.max(height + 2, qr.side - SHORT_CODE_SIZE);
    items.push(
      textItem(labels.scan, { x: frame.x + width, y, size: SHORT_CODE_SIZE, align: "right", color: SOFT_INK }),
    );
    height = Math.max(height + 2 + SHORT_CODE_SIZE, qr.side);
  }
  if ((qr && !hasRoom) || height > FOOTER_SHARE * frame.height) {
    throw new MazeError(PRINT.codeLeavesNoRoom(code.length, qr !== undefined), "limit");
  }
  return height === 0 ? EMPTY : { items, height: height + GAP };
}
