// Which glyphs of a grid of tiles are wall.

import { READ } from "../../../i18n/en/read.ts";
import { MazeError, quote } from "../../../maze/error.ts";
import { isListed, type ParseOptions } from "../../options.ts";
import { BLANK, countGlyphs, glyphsIn, tooVaried, total, type CharGrid, type Glyph } from "../char-grid.ts";
import { armsOf, BRICK, DOT, GOALS, GROUND, isKnownMark, ROCK, SOLID, STARTS, TRAIL, UPRIGHT } from "../meanings.ts";

/** The share of the edge that makes a character the outer wall, and the same for a maze that lacks a side. */
const FRAME_SHARE = 0.75;
const PART_FRAME_SHARE = 0.6;
/** A character that occurs no more often than this may be a mark. */
export const RARE = 2;
// A text with more variety than this is writing, or a table of something else.
const MOST_COMMON_GLYPHS = 6;
const MOST_ODD_GLYPHS = 4;
const MOST_NUMBERS = 5;
const MOST_COMMON_NUMBERS = 3;

export interface WallChoice {
  readonly walls: readonly Glyph[];
  /** Set where the wall could just as well be this one. */
  readonly other?: Glyph;
}

interface Survey {
  readonly grid: CharGrid;
  readonly counts: Uint32Array;
  /** The counts along the edge, and its length. */
  readonly edge: Uint32Array;
  readonly rim: number;
  /** The glyphs that could be wall, those most often on the edge first. */
  readonly suspects: readonly Glyph[];
  /** Those of them that are too many to be marks. */
  readonly common: readonly Glyph[];
  readonly solids: Glyph[];
}

/** The main walls: what the options say, or else what makes up the border, or else what usually means wall. */
export function findWalls(grid: CharGrid, options: ParseOptions): WallChoice {
  const { wallChars } = options;
  if (wallChars !== undefined) {
    const listed = glyphsIn(countGlyphs(grid)).filter((glyph) => isListed(wallChars, grid.names[glyph]));
    if (listed.length === 0) throw new MazeError(READ.noSuchWall(quote(wallChars)));
    return { walls: listed };
  }
  const survey = surveyOf(grid, options);
  checkVariety(survey);
  return twoValues(survey) ?? { walls: wallsInField(survey) ?? wallsOfBorder(survey) ?? wallsByMeaning(survey) };
}

function surveyOf(grid: CharGrid, { floorChars, startChar, goalChar }: ParseOptions): Survey {
  const { names } = grid;
  const counts = countGlyphs(grid);
  const edge = countOnEdge(grid);
  const isGiven = (name: string): boolean => isListed(floorChars, name) || name === startChar || name === goalChar;
  const suspects = glyphsIn(counts)
    .filter((glyph) => !isGiven(names[glyph]))
    .sort((a, b) => edge[b] - edge[a]);
  const common = suspects.filter((glyph) => counts[glyph] > RARE);
  const solids = suspects.filter((glyph) => (counts[glyph] > RARE ? SOLID : BRICK).has(names[glyph]));
  return { grid, counts, edge, rim: edge[BLANK] + total(edge), suspects, common, solids };
}

function looksOpen(name: string): boolean {
  return GROUND.has(name) || TRAIL.has(name);
}

function checkVariety({ grid: { names }, counts, suspects, common }: Survey): void {
  const isLetter = (glyph: Glyph): boolean => armsOf(names[glyph]) === 0;
  const isNumber = (glyph: Glyph): boolean => /^-?\d/.test(names[glyph]);
  const isExpected = (name: string): boolean => isKnownMark(name) || BRICK.has(name) || looksOpen(name) || name === "1";
  const strays = suspects.filter((glyph) => counts[glyph] <= RARE && isLetter(glyph) && !isExpected(names[glyph]));
  const isTooVaried =
    common.filter(isLetter).length > MOST_COMMON_GLYPHS ||
    total(counts, (glyph) => strays.includes(glyph)) > Math.max(MOST_ODD_GLYPHS, total(counts) / 10) ||
    suspects.filter(isNumber).length > MOST_NUMBERS ||
    common.filter(isNumber).length > MOST_COMMON_NUMBERS;
  if (isTooVaried) throw tooVaried();
}

/** Two values that make up nearly everything, and whose looks do not settle which is the wall. */
function twoValues({ grid: { names }, counts, suspects }: Survey): WallChoice | undefined {
  const plain = suspects.filter((glyph) => !isKnownMark(names[glyph]) || counts[glyph] > total(counts) / 4);
  const weight = (glyph: Glyph): number => (/^[01]$/.test(names[glyph]) ? RARE + 2 * counts[glyph] : counts[glyph]);
  const commonest = plain.toSorted((a, b) => weight(b) - weight(a)).slice(0, 2);
  // The one that is more often on the edge goes first.
  const [first, second] = plain.filter((glyph) => commonest.includes(glyph));
  const inPair = total(counts, (glyph) => commonest.includes(glyph));
  if (counts[BLANK] > inPair / 4 || 3 * inPair <= 2 * total(counts, (glyph) => plain.includes(glyph))) return undefined;
  // With the floor named by an option, the commonest value that is left is the wall.
  const isFloorGiven = total(counts, (glyph) => !suspects.includes(glyph)) > RARE;
  if (isFloorGiven && !(counts[commonest[1]] > RARE) && /^\d$/.test(names[commonest[0]]))
    return { walls: [commonest[0]] };
  const bit = commonest.find((glyph) => /^[01]$/.test(names[glyph]));
  const isAllOneBit = commonest.every(
    (glyph) => glyph === bit || (counts[glyph] <= RARE && !/^[01]$/.test(names[glyph])),
  );
  if (bit !== undefined && isAllOneBit && (names[bit] === "0" || counts[BLANK] === 0)) {
    // Two rare numbers are the ends. One alone may as well be the only obstacle.
    const rare = plain.filter((glyph) => glyph !== bit);
    if (rare.length === 1 && /^-?\d/.test(names[rare[0]])) throw new MazeError(READ.wallOrFloor(quote(names[rare[0]])));
    return { walls: [] };
  }
  if (second === undefined) return undefined;
  const pair = [names[first], names[second]];
  const isSettled =
    pair.some((name) => DOT.has(name) || BRICK.has(name) || armsOf(name) & UPRIGHT) ||
    SOLID.has(pair[0]) ||
    (GROUND.has(pair[1]) && pair[1] !== "0");
  const areNumbers = pair.every((name) => /^-?\d/.test(name));
  return areNumbers || (counts[BLANK] === 0 && !isSettled) ? { walls: [first], other: second } : undefined;
}

/** Dots around obstacles are open ground, though they make up the border. */
function wallsInField({ grid, counts, common, solids }: Survey): Glyph[] | undefined {
  const { names } = grid;
  const [first] = common;
  const others = common.filter((glyph) => !DOT.has(names[glyph]));
  const isBare =
    counts[BLANK] === 0 && others.length < common.length && others.every((glyph) => TRAIL.has(names[glyph]));
  if (isBare && (others.length === 0 || isTrail(grid))) return [];
  if (!DOT.has(names[first])) return undefined;
  if (solids.length > 0) return isLattice(grid, first) && !isMargin(grid, first) ? undefined : solids;
  return isBare ? others : undefined;
}

/** Whether all that is not a dot makes one unbranched line from end to end. Otherwise `*` or `o` are obstacles. */
function isTrail({ rows, cols, glyphs, names }: CharGrid): boolean {
  const isDrawn = names.map((name) => Number(!DOT.has(name)));
  const ends: number[] = [];
  for (let at = 0; at < glyphs.length; at++) {
    if (!isDrawn[glyphs[at]]) continue;
    const [row, col] = [Math.floor(at / cols), at % cols];
    const beside = [col > 0 && at - 1, col < cols - 1 && at + 1, row > 0 && at - cols, row < rows - 1 && at + cols];
    const links = beside.filter((next) => next !== false && isDrawn[glyphs[next]]).length;
    if (links === 0 || links > 2 || (links === 1 && ends.push(at) > 2)) return false;
  }
  return (
    ends.length === 2 && ends.every((at) => isKnownMark(names[glyphs[at]]) || at === 0 || at === glyphs.length - 1)
  );
}

function wallsOfBorder({ grid, counts, edge, rim, suspects, common, solids }: Survey): Glyph[] | undefined {
  const { names } = grid;
  const [first] = common;
  // Ground that goes all around obstacles is no outer wall.
  const isField = looksOpen(names[first]) && solids.length > 0 && counts[BLANK] === 0 && !isLattice(grid, first);
  if (edge[first] >= FRAME_SHARE * rim) return isField && common.length === 2 ? solids : [first];
  // A border of several characters, such as `[]`, or `-` and `|`.
  const hasUprights = suspects.some((glyph) => (armsOf(names[glyph]) & UPRIGHT) !== 0 && names[glyph] !== "+");
  const isFrame = (glyph: Glyph): boolean =>
    armsOf(names[glyph]) > 0 ? hasUprights : edge[glyph] > RARE && !looksOpen(names[glyph]);
  const frame = suspects.filter((glyph) => edge[glyph] > 0 && isFrame(glyph));
  const inFrame = (glyph: Glyph): boolean => frame.includes(glyph);
  const hasOtherFloor = total(counts, inFrame) < 0.8 * grid.glyphs.length;
  return frame.length > 1 && total(edge, inFrame) >= 0.85 * rim && hasOtherFloor ? frame : undefined;
}

function wallsByMeaning({ grid, counts, edge, rim, suspects, common, solids }: Survey): Glyph[] {
  const { names } = grid;
  const [first] = common;
  const hasMostOfFrame = edge[first] >= PART_FRAME_SHARE * rim;
  const odd = suspects.filter((glyph) => glyph !== solids[0] && !looksOpen(names[glyph]));
  if (odd.length > MOST_ODD_GLYPHS && !hasMostOfFrame) throw tooVaried();
  const hasGround = suspects.some((glyph) => GROUND.has(names[glyph]));
  const others = common.filter((glyph) => !GROUND.has(names[glyph]) && !isKnownMark(names[glyph]));
  const isFloorBlank = counts[BLANK] > total(counts, (glyph) => !solids.includes(glyph) && glyph !== others[0]);
  // With no outer wall, only visible floor or two marks set a maze apart from any other picture.
  const hasEnds = [STARTS, GOALS].every((known) =>
    suspects.some((glyph) => known.includes(names[glyph]) && /\P{Ll}/u.test(names[glyph])),
  );
  if (isFloorBlank && !hasEnds) {
    if (hasMostOfFrame) return [first];
    throw new MazeError(READ.noOuterWall);
  }
  if (solids.length === 1 || (hasGround && others.length === 0)) return solids;
  if (others.length === 1 && (hasGround || isFloorBlank)) return others;
  if (hasMostOfFrame && !/^-?\d/.test(names[first])) return [first];
  if (common.length < 2) throw new MazeError(READ.nothingRepeats);
  throw common.length > 3
    ? tooVaried()
    : new MazeError(READ.eitherWall(quote(names[common[0]]), quote(names[common[1]])));
}

function countOnEdge({ rows, cols, glyphs, names }: CharGrid): Uint32Array {
  const counts = new Uint32Array(names.length);
  for (let row = 0; row < rows; row++) {
    const step = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += step) counts[glyphs[row * cols + col]]++;
  }
  return counts;
}

const POSTS = 0;
const CELLS = 1;

/** How often each glyph lies where most mazes have a post (even row and column) or a cell (odd row and column). */
function countOnLattice({ rows, cols, glyphs, names }: CharGrid, parity: typeof POSTS | typeof CELLS): Uint32Array {
  const counts = new Uint32Array(names.length);
  for (let row = parity; row < rows; row += 2) {
    for (let at = row * cols + parity, end = (row + 1) * cols; at < end; at += 2) counts[glyphs[at]]++;
  }
  return counts;
}

/** Whether a glyph is on every post and no cell. */
function isLattice(grid: CharGrid, wall: Glyph): boolean {
  const posts = countOnLattice(grid, POSTS);
  return countOnLattice(grid, CELLS)[wall] === 0 && posts[wall] === posts[BLANK] + total(posts);
}

/** Whether a border is only a margin: just inside it runs a wall of something else, whole but for two openings. */
function isMargin(grid: CharGrid, border: Glyph): boolean {
  const within = (margin: number): number =>
    countGlyphs(grid, { top: margin, left: margin, bottom: grid.rows - margin, right: grid.cols - margin })[border];
  return within(1) - within(2) <= 2;
}

/** Sorts out further characters that are too many to be marks: a second kind of wall, or a solver's trail. */
export function findMoreWalls(grid: CharGrid, walls: readonly Glyph[], floor: Glyph, options: ParseOptions): Glyph[] {
  const { names } = grid;
  if (options.wallChars !== undefined) return [];
  const counts = countGlyphs(grid);
  const hasLineWalls = walls.some((wall) => armsOf(names[wall]) > 0);
  const isLine = (glyph: Glyph): boolean => hasLineWalls && armsOf(names[glyph]) > 0;
  const isGiven = (name: string): boolean => isListed(options.floorChars, name) || name === options.goalChar;
  // A rink may have a single rock.
  const isBrick = (name: string): boolean => BRICK.has(name) || (Boolean(options.rules) && ROCK.has(name));
  const doubtful = glyphsIn(counts).filter(
    (glyph) =>
      (counts[glyph] > RARE || isBrick(names[glyph])) &&
      glyph !== floor &&
      !walls.includes(glyph) &&
      !isGiven(names[glyph]),
  );
  if (doubtful.length === 0) return [];

  const [posts, cells] = [countOnLattice(grid, POSTS), countOnLattice(grid, CELLS)];
  const isLarge = Math.min(grid.rows, grid.cols) >= 5;
  const hasLattice = isLarge && posts[BLANK] + posts[floor] === 0 && walls.every((wall) => cells[wall] === 0);
  return doubtful.filter((glyph) => {
    const name = names[glyph];
    const [isOnPosts, isInCells] = [posts[glyph] > 0, cells[glyph] > 0];
    if (hasLattice && isOnPosts !== isInCells) return isOnPosts;
    if (isLine(glyph) || isBrick(name)) return true;
    if (looksOpen(name) || GOALS.includes(name)) return false;
    throw new MazeError(READ.wallOrFloor(quote(name)));
  });
}
