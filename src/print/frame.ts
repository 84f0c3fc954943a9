// One puzzle in its frame:
//
//     Maze 7            Medium ●●○○     the caption, which is the edition's
//     ┌───────────────────────────┐
//     └───────────────────────────┘
//     mz1-…            Scan to play ▣   the footer

import { PRINT } from "../i18n/en/print.ts";
import { MazeError } from "../maze/error.ts";
import type { Design, PageLook } from "./design.ts";
import { placeMaze } from "./figure.ts";
import { SMALLEST_TEXT, THINNEST_LINE } from "./kdp.ts";
import { INK, SOFT_INK, type Rect, type Item, type MazeItem, type Puzzle } from "./page.ts";
import { Column, EMPTY, type Strip } from "./pieces.ts";
import { sizeQr } from "./qr.ts";
import { textItem, widthOf, wrap } from "./text.ts";

const GAP = 10;
const ANSWER_CAPTION_SIZE = 11;
const SHORT_CODE_SIZE = 8;
const GROUND_ROOM = 105;
/** With no color to tell the way from the walls, the walls step back. */
const IN_GRAY = { wallColor: "#808080", solutionColor: INK };
const LINE_HEIGHT = 1.25;
/** The most of a frame's height that its footer may take. */
const FOOTER_SHARE = 0.5;

export interface Framing {
  readonly index: number;
  readonly isSolved: boolean;
  readonly isOrnament?: boolean;
}

/** `number` is left out for a maze that is alone in its file. */
export function puzzleFrame(design: Design, puzzle: Puzzle, frame: Rect, framing: Framing, number?: number): Item[] {
  const caption = design.edition.caption(design, puzzle, frame, number);
  const footer = footerOf(design, puzzle, frame);
  const room = between(frame, caption, footer);
  const centered = placePuzzle(design, puzzle, room, framing);
  const spare = room.height - boxOf(centered).height;
  // The ground has the first claim on the spare room, and the sky gets the rest.
  const below = Math.max(0.4 * spare, Math.min(GROUND_ROOM, spare - GAP / 2));
  const hasGround = design.edition.scenery && puzzle.scenery && spare > 0.7 * GROUND_ROOM;
  const figure = hasGround ? centered.map((item) => raised(item, below - spare / 2)) : centered;
  const maze = boxOf(figure);
  return [...caption.items, ...figure, ...(design.edition.scenery?.(puzzle, room, maze) ?? []), ...footer.items];
}

/** `name` says which puzzle this answers. */
export function answerFrame(design: Design, puzzle: Puzzle, frame: Rect, index: number, name: string): Item[] {
  const text = [name, puzzle.solution ? "" : design.labels.noWay].filter(Boolean).join(": ");
  const face = design.edition.isPlain ? "plain" : design.titleFace;
  const caption = new Column(frame).text(text, { size: ANSWER_CAPTION_SIZE, face, lines: 1 }).skip(GAP / 2).strip;
  const footer = answerFooter(design, puzzle, frame);
  const room = between(frame, caption, footer);
  return [
    ...caption.items,
    ...placePuzzle(design, puzzle, room, { index, isSolved: true }, design.isGray ? IN_GRAY : undefined),
    ...footer.items,
  ];
}

/** The height that an answer's caption and code take from its frame. */
export function answerTrimmings(design: Design, puzzle: Puzzle, frame: Rect): number {
  const code = design.codes ? codeStrip(puzzle.code ?? "", frame, "center") : EMPTY;
  return 1.2 * ANSWER_CAPTION_SIZE + code.height + 2 * GAP;
}

export function placePuzzle(design: Design, puzzle: Puzzle, room: Rect, framing: Framing, extra?: PageLook): Item[] {
  const { index, isSolved, isOrnament } = framing;
  const floorColor = design.color ? puzzle.tint : undefined;
  // A tint moves nothing, so the maze is placed without it.
  const asked = { ...design.look, ...puzzle.look, ...extra };
  const look = { ...(floorColor && { floorColor }), ...asked };
  const hasWords = design.edition.isPlain && !isOrnament && !(isSolved && design.hasKey);
  const labels = hasWords ? design.labels : undefined;
  return placeMaze(puzzle.maze, room, { puzzle: index, isSolved, look: asked, labels }).map((item) => {
    if (item.kind !== "maze") return item;
    const wall = look.wall === undefined && item.wall > 0 ? design.edition.wall?.(item.cell) : undefined;
    return { ...item, look, wall: wall === undefined ? item.wall : Math.max(THINNEST_LINE, wall) };
  });
}

function boxOf(figure: readonly Item[]): MazeItem {
  return figure.find((item) => item.kind === "maze") as MazeItem;
}

/** A maze, or a word beside it. */
function raised(item: Item, by: number): Item {
  if (item.kind === "maze") return { ...item, y: item.y - by, origin: { ...item.origin, y: item.origin.y - by } };
  return item.kind === "text" ? { ...item, y: item.y - by } : item;
}

function between(frame: Rect, above: Strip, below: Strip): Rect {
  return { ...frame, y: frame.y + above.height, height: frame.height - above.height - below.height };
}

/** About what a frame leaves for a maze with a short code. */
export function likelyRoom(design: Design, frame: Rect): Rect {
  const side = Math.min(frame.width, frame.height);
  const caption = design.edition.isPlain ? Math.max(50, Math.min(78, side / 5.2)) : side / 7;
  const footer = design.link ? 56 : design.codes && !design.hasKey ? SHORT_CODE_SIZE : 0;
  return { ...frame, height: frame.height - caption - footer - GAP };
}

/** At the bottom of a place. */
function codeStrip(code: string, { x, y, width, height }: Rect, align: "left" | "center"): Strip {
  if (code === "") return EMPTY;
  const size = align === "left" && widthOf(code, SHORT_CODE_SIZE) <= 2 * width ? SHORT_CODE_SIZE : SMALLEST_TEXT;
  // Lines of one length leave no stray letter on the last.
  const evenWidth = widthOf(code, size) / wrap(code, size, width - 1).length + size;
  const lines = wrap(code, size, Math.min(width - 1, evenWidth));
  const style = { x: align === "left" ? x : x + width / 2, size, align, color: SOFT_INK, maxWidth: width };
  const items = lines.map((line, index) =>
    textItem(line, { ...style, y: y + height - (lines.length - 1 - index) * LINE_HEIGHT * size }),
  );
  return { items, height: lines.length * LINE_HEIGHT * size };
}

function answerFooter({ codes }: Design, { code }: Puzzle, frame: Rect): Strip {
  if (!codes || code === null) return EMPTY;
  const { items, height } = codeStrip(code, frame, "center");
  if (height > FOOTER_SHARE * frame.height) throw new MazeError(PRINT.codeLeavesNoRoom(code.length, false), "limit");
  return { items, height: height + GAP / 2 };
}

/** The code is here only where there is no key to hold it. */
function footerOf({ codes, longestCode, hasKey, link, labels }: Design, { code }: Puzzle, frame: Rect): Strip {
  if (code === null) {
    if (link === undefined) return EMPTY;
    throw new MazeError(PRINT.noCodeToLink, "limit");
  }
  const bottom = frame.y + frame.height;
  const url = `${link}#maze=${code}`;
  const qr = link === undefined ? undefined : sizeQr(url, frame.height / 6);
  const width = frame.width - (qr ? qr.side + qr.quiet + 2 : 0);
  const hasRoom = width > 9 * SMALLEST_TEXT;
  const isPrinted = codes && !hasKey && code.length <= longestCode;
  const printed = isPrinted && hasRoom ? codeStrip(code, { ...frame, width }, "left") : EMPTY;
  const items = [...printed.items];
  let { height } = printed;
  if (qr) {
    const y = bottom - Math.max(height + 2, qr.side - SHORT_CODE_SIZE);
    items.push(
      { kind: "qr", url, x: frame.x + frame.width - qr.side, y: bottom - qr.side, width: qr.side, height: qr.side },
      textItem(labels.scan, { x: frame.x + width, y, size: SHORT_CODE_SIZE, align: "right", color: SOFT_INK }),
    );
    height = Math.max(height + 2 + SHORT_CODE_SIZE, qr.side);
  }
  if ((qr && !hasRoom) || height > FOOTER_SHARE * frame.height) {
    throw new MazeError(PRINT.codeLeavesNoRoom(code.length, qr !== undefined), "limit");
  }
  return height === 0 ? EMPTY : { items, height: height + GAP };
}
