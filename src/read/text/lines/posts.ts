// Finds the lattice of posts in a drawing whose walls are lines. The styles differ mainly in its pitch:
//
//     +---+---+      ┌─┬─┐       _ _
//     |   |   |      │ ╵ │      | | |
//     +   +---+      └───┘      |_ _|
//      4 by 2        2 by 1     2 by 1

import { READ } from "../../../i18n/en/read.ts";
import { MazeError } from "../../../maze/error.ts";
import { BOX_POST } from "../../../write/text/signs.ts";
import { BLANK, gcd, isInk, lineOf, type CharGrid, type Glyph } from "../char-grid.ts";
import { ACROSS, isBoxDrawing, isJoint, UPRIGHT } from "../meanings.ts";

/** `box` posts show their own arms, `underscore` walls lie at the foot of a cell's line, and `bare` has no posts. */
type Style = "posts" | "box" | "underscore" | "bare";

/** A grid with the lines and columns of its outermost posts. */
interface Frame {
  readonly grid: CharGrid;
  readonly arms: Uint8Array;
  readonly style: Style;
  /** A character such as `o` that serves as a post. */
  readonly post: Glyph | undefined;
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

export interface Drawing extends Frame {
  /** The characters from one post to the next. */
  readonly across: number;
  readonly down: number;
  /** In cells. */
  readonly rows: number;
  readonly cols: number;
}

const WIDEST_CELL = 16;
const TALLEST_CELL = 8;

/** `firstLine` is the number that messages give to the grid's top line. */
export function findPosts(grid: CharGrid, arms: Uint8Array, firstLine: number): Drawing {
  const { frame, columns } = findFrame(grid, arms);
  const { style, top, bottom, left, right } = frame;
  let across = columns.reduce((pitch, isPost, x) => (isPost ? gcd(x - left, pitch) : pitch), 0);
  let down = pitchDown(frame);
  if (across === 0 || down === 0) throw new MazeError(READ.noCell);

  if (style === "underscore" || style === "bare") across = evenPitch(frame, across);
  // Straight corridors leave no trace of their posts, so a small box drawing is taken at the usual pitch.
  const isScant = across === 4 || down === 2 || across === right - left || down === bottom - top;
  if (style === "box" && across % 4 === 0 && down % 2 === 0 && isScant) [across, down] = [4, 2];

  checkAlignment(frame, across, firstLine);
  checkWhole(frame, down);
  if (across > WIDEST_CELL || down > TALLEST_CELL) {
    throw new MazeError(READ.frame);
  }
  return { ...frame, across, down, rows: (bottom - top) / down, cols: (right - left) / across };
}

/** `columns` has 1 where any line shows a post or an upright wall. */
function findFrame(grid: CharGrid, arms: Uint8Array): { frame: Frame; columns: Uint8Array } {
  const { names } = grid;
  const postOf = (line: Uint8Array): Glyph | undefined => {
    const first = line.find(isInk);
    const isRepeated = first !== undefined && line.indexOf(first) !== line.lastIndexOf(first);
    return isRepeated && arms[first] === 0 && !/\d/.test(names[first]) ? first : undefined;
  };
  // A line of code or a caption may have a stroke or two as well.
  const isDrawn = (line: Uint8Array): boolean => {
    const post = postOf(line);
    const strokes = line.filter((glyph) => arms[glyph] > 0 || names[glyph] === BOX_POST).length;
    return strokes > 0 && 3 * strokes > line.filter((glyph) => glyph !== BLANK && glyph !== post).length;
  };
  let [top, bottom] = [0, grid.rows - 1];
  while (top < bottom && !isDrawn(lineOf(grid, top))) top++;
  while (top < bottom && !isDrawn(lineOf(grid, bottom))) bottom--;
  const topLine = lineOf(grid, top);
  const post = postOf(topLine);

  const columns = topLine.map((glyph) => Number(glyph === post));
  // The corners of the grid around a shape.
  for (const x of [topLine.findIndex(Boolean), topLine.findLastIndex(Boolean)])
    if (names[topLine[x]] === BOX_POST) columns[x] = 1;
  const isUpright = arms.map((sides) => Number(sides > 0 && sides !== ACROSS));
  for (let y = top; y <= bottom; y++) {
    const line = lineOf(grid, y);
    for (let x = 0; x < line.length; x++) columns[x] |= isUpright[line[x]];
  }
  const style = styleOf(names, arms, post);
  return {
    columns,
    frame: { grid, arms, style, post, top, bottom, left: columns.indexOf(1), right: columns.lastIndexOf(1) },
  };
}

function styleOf(names: readonly string[], arms: Uint8Array, post: Glyph | undefined): Style {
  const joints = names.filter((_, glyph) => isJoint(arms[glyph]));
  const acrosses = names.filter((_, glyph) => arms[glyph] === ACROSS);
  if (joints.some(isBoxDrawing)) return "box";
  if (acrosses.join() === "_") return "underscore";
  return joints.length > 0 || post !== undefined ? "posts" : "bare";
}

function pitchDown({ grid, arms, style, post, top, bottom, left, right }: Frame): number {
  // Where `+` marks the posts, a `-` elsewhere may be an arrow.
  const goesByJoints = style === "posts" && arms.some(isJoint);
  const showsPosts = (glyph: Glyph): boolean => isJoint(arms[glyph]) || (arms[glyph] === ACROSS && !goesByJoints);
  let down = bottom - top;
  for (let y = top + 1; y < bottom && down > 1; y++) {
    if ((y - top) % down === 0) continue;
    const line = lineOf(grid, y).subarray(left, right + 1);
    if (line[0] === post || line.some(showsPosts)) down = gcd(y - top, down);
  }
  return down;
}

/** With no posts to go by, the pitch is the widest at which no wall stops halfway along a cell. */
function evenPitch({ grid, arms, top, bottom, left, right }: Frame, widest: number): number {
  const fits = (pitch: number): boolean => {
    for (let y = top; y <= bottom; y++) {
      const line = lineOf(grid, y);
      for (let x = left + 1; x < right - 1; x++) {
        const isInside = (x - left) % pitch !== 0 && (x + 1 - left) % pitch !== 0;
        const stops = (line[x] === BLANK || line[x + 1] === BLANK) && arms[line[x] | line[x + 1]] === ACROSS;
        if (isInside && stops && (y > top || line[left] === BLANK)) return false;
      }
    }
    return true;
  };
  for (let pitch = Math.min(widest, WIDEST_CELL); pitch >= 2; pitch--) {
    if (widest % pitch === 0 && (pitch === 2 || fits(pitch))) return pitch;
  }
  return widest;
}

/** A line that has slipped makes the pitch seem finer than it is: all the other lines then agree on a wider one. */
function checkAlignment(
  { grid, arms, style, post, top, bottom, left, right }: Frame,
  across: number,
  firstLine: number,
): void {
  const isImpossible = across === 1 && style !== "box";
  const origin = style === "underscore" ? left : lineOf(grid, top).findIndex(isInk);
  for (let pitch = 2 * across; pitch <= 8; pitch += across) {
    const isStray = (glyph: Glyph, x: number): boolean =>
      arms[glyph] > 0 && arms[glyph] !== ACROSS && (x - origin) % pitch !== 0;
    if (lineOf(grid, top).some((glyph, x) => glyph === post && (x - origin) % pitch !== 0)) continue;
    const strays: number[] = [];
    for (let y = top; y <= bottom && strays.length < 3; y++) if (lineOf(grid, y).some(isStray)) strays.push(y);
    const isLarge = bottom - top >= 6 && right - left > 5 * pitch;
    if (strays.length > 0 && strays.length < 3 && (isImpossible || isLarge)) {
      throw new MazeError(READ.lineSlipped(firstLine + strays[0]));
    }
  }
  if (isImpossible) {
    throw new MazeError(READ.uneven);
  }
}

function checkWhole({ grid, arms, style, post, top, bottom }: Frame, down: number): void {
  for (const [side, y] of [
    [READ.top, top],
    [READ.bottom, bottom],
  ] as const) {
    const hasWall = lineOf(grid, y).some(
      (glyph) => glyph === post || grid.names[glyph] === BOX_POST || (arms[glyph] > 0 && arms[glyph] !== UPRIGHT),
    );
    if (!hasWall) throw new MazeError(READ.sideMissing(side));
  }
  // A wall that goes on below the last line was cut, unless the first line shows that all posts are drawn so.
  const runsThrough = (glyph: Glyph): boolean => isJoint(arms[glyph]) && (arms[glyph] & UPRIGHT) === UPRIGHT;
  if (style === "box" && lineOf(grid, bottom).some(runsThrough) && !lineOf(grid, top).some(runsThrough)) {
    throw new MazeError(READ.sideMissing(READ.bottom));
  }
  if (down === 1 && (style === "posts" || style === "bare")) {
    throw new MazeError(READ.lineMissing);
  }
}
