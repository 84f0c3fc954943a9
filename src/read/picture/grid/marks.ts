// Finds what marks the start and the goal: a rare color, or a letter or dot in the walls' own ink.

import type { Area, Point } from "../../../maze/lattices/lattice.ts";
import type { Pixels } from "../../../platform/picture.ts";
import { flood, floodAll, type Blob } from "../blobs.ts";
import { countOf, type Plane } from "../box.ts";
import { colorAt, difference, SAME_COLOR, type Color } from "../colors.ts";
import { isSmall } from "./judge.ts";
import { likenessToS } from "./letter.ts";
import type { Door } from "./outline.ts";
import { isCell, middlePixels, type Sheet } from "./sheet.ts";
import { centerOfTint, GREEN, INK, KINDS, kindsOfTiles, NONE, RED } from "./tints.ts";

/** As indices of the sheet's tiles. */
export interface MarkedTiles {
  readonly start?: number;
  readonly goals?: readonly number[];
}

/** The middle of a micromouse maze has four goals. More spots of one kind are a pattern. */
const MOST_SPOTS = 4;
/** In tiles: between two letters of a word, and along a line that is too long to be a word. */
const [WORD_GAP, SHORTEST_WAY] = [6, 12];
const PICKED = 255;
const LIKE_AN_S = 0.08;

interface Spot {
  readonly kind: number;
  readonly tiles: readonly number[];
  /** The one of them that it marks. */
  readonly place: number;
}

interface SampledPicture {
  readonly pixels: Pixels;
  readonly ink: Plane;
  readonly sheet: Sheet;
  readonly doors: readonly Door[];
}

export function findMarks(sampled: SampledPicture): MarkedTiles {
  const { pixels, ink, sheet, doors } = sampled;
  const kinds = kindsOfTiles(pixels, ink, sheet, doors);
  if (!kinds) return {};
  const isPainted = countOf(kinds.values, NONE) < countOf(sheet.tiles.values, 1) + 0.5 * countOf(sheet.tiles.values, 0);
  const read = (asPaint: boolean): MarkedTiles =>
    marksAmong({ ...kinds, values: kinds.values.slice() }, asPaint, sampled);
  const marks = read(isPainted);
  if (isPainted || sheet.unit === "tile" || doors.length === 2 || hasBothEnds(marks)) return marks;
  // Most of a heat map may be too close to the floor's color to count as paint.
  const onPaint = read(true);
  return hasBothEnds(onPaint) ? onPaint : marks;
}

function hasBothEnds({ start, goals }: MarkedTiles): boolean {
  return start !== undefined && goals !== undefined;
}

/** It changes `kinds`. */
function marksAmong(kinds: Plane, isPainted: boolean, { pixels, ink, sheet, doors }: SampledPicture): MarkedTiles {
  if (isPainted && sheet.unit === "cell") clearPaint(kinds, pixels, sheet);
  const spots: Spot[] = [];
  const ways: number[][] = [];
  let isBusy = false;
  for (let kind = RED; kind <= INK; kind++) {
    const blobs = floodAll(kinds, kind, KINDS + kind, MOST_SPOTS + 1);
    const long = blobs.filter((blob) => !isCompact(blob, sheet));
    const tilesIn = (blob: Blob): number[] => tilesOf(kinds, blob);
    ways.push(...long.map(tilesIn));
    const isPattern = blobs.length > MOST_SPOTS || long.length > 1;
    isBusy ||= isPattern;
    // Spots in the color of a way are bits of it.
    if (isPattern || long.length > 0) continue;
    for (const blob of blobs) {
      const tiles = tilesIn(blob);
      spots.push({ kind, tiles, place: nearestOf(tiles, centerOfTint(pixels, ink, sheet, blob, kind), sheet) });
    }
  }
  const isPlace = (tile: number): boolean =>
    sheet.unit === "tile" || isCell(tile, kinds.width) || doors.some((door) => door.tile === tile);
  const isMark = (spot: Spot): boolean => {
    if (!spot.tiles.some(isPlace)) return false;
    if (spot.kind !== GREEN && spot.kind !== RED && (isBusy || isPainted)) return false;
    return isPainted ? standsOut(pixels, spot, sheet) : !isPassingTint(kinds, spot, sheet, doors);
  };
  const plain = spots.filter(isMark).sort((a, b) => a.place - b.place);
  const single = plain.filter((spot, index) => !plain.slice(0, index).some((first) => areOneMark(first, spot, sheet)));
  const marks = meaningOf(single, ink, sheet, doors);
  const isComplete = doors.length === 2 || hasBothEnds(marks);
  return isComplete || isPainted || ways.length !== 1 ? marks : withEndsOfWay(marks, ways[0], sheet);
}

/**
 * Spots of one kind that stand close together in a row or a column, with no wall between them, are letters of one word
 * or parts of one figure. Red ones may be goals.
 */
function areOneMark(first: Spot, next: Spot, sheet: Sheet): boolean {
  if (first.kind !== next.kind || first.kind === RED || isSmall(sheet)) return false;
  return [1, sheet.tiles.width].some((step) => {
    const length = (next.place - first.place) / step;
    if (!Number.isInteger(length) || length > WORD_GAP) return false;
    return Array.from({ length }).every((_, index) => sheet.tiles.values[first.place + index * step] === 0);
  });
}

/** Green or S starts, and red ends. Other marks go in reading order, unless two openings outrank them. */
function meaningOf(spots: readonly Spot[], ink: Plane, sheet: Sheet, doors: readonly Door[]): MarkedTiles {
  const [greens, reds] = [GREEN, RED].map((kind) => spots.filter((spot) => spot.kind === kind));
  const place = (spot: Spot): number => spot.place;
  const isOneRoom = reds.every((red) => distance(place(red), place(reds[0]), sheet.tiles.width) <= 4);
  let starts = greens.length === 1 ? greens : [];
  let goals = isOneRoom ? reds : [];
  let others = spots.filter((spot) => !starts.includes(spot) && !goals.includes(spot));
  const missing = Number(starts.length === 0) + Number(goals.length === 0);
  if (others.length > missing) others = others.filter(({ kind }) => kind !== INK);
  others.sort((a, b) => a.tiles[0] - b.tiles[0]);
  const likeness =
    others.length === missing ? others.map((spot) => likenessToS(ink, insideOf(place(spot), sheet))) : [];
  if (doors.length === 2 && missing > 0 && !likeness.some((value) => value > LIKE_AN_S)) {
    // Away from the openings, these may be coins or a player's token.
    const atDoors = spots.filter((spot) =>
      doors.some(({ tile }) => distance(place(spot), tile, sheet.tiles.width) <= 1),
    );
    if (atDoors.length < spots.length) return meaningOf(atDoors, ink, sheet, doors);
  }
  if (others.length === missing) {
    if (likeness[1] > Math.max(0, likeness[0]) + LIKE_AN_S) others.reverse();
    if (starts.length === 0) starts = others.splice(0, 1);
    if (goals.length === 0) goals = others;
  } else if (others.length === 1 && others[0].tiles.length === 1 && missing === 2 && doors.length < 2) goals = others;
  // Four goals side by side may run together into fewer spots.
  const goalCells = goals.flatMap(({ tiles }) => tiles.filter((tile) => isCell(tile, sheet.tiles.width)));
  const goalTiles = sheet.unit === "cell" && goalCells.length === MOST_SPOTS ? goalCells : goals.map(place);
  return { start: starts.map(place)[0], goals: goalTiles.length > 0 ? goalTiles : undefined };
}

/** With nothing else to go by, a way that is already drawn shows its own two ends. */
function withEndsOfWay(marks: MarkedTiles, way: readonly number[], { tiles }: Sheet): MarkedTiles {
  const onWay = new Set(way);
  const ends = way.filter((tile) => [-1, 1, -tiles.width, tiles.width].filter((by) => onWay.has(tile + by)).length < 2);
  if (ends.length !== 2 || way.length < SHORTEST_WAY) return marks;
  const known = marks.start ?? marks.goals?.[0] ?? ends[0];
  const far = ends.reduce((a, b) => (distance(a, known, tiles.width) > distance(b, known, tiles.width) ? a : b));
  return marks.goals ? { ...marks, start: far } : { start: known, goals: [far] };
}

function tilesOf(kinds: Plane, { left, top, right, bottom, seed }: Blob): number[] {
  const { width, values } = kinds;
  const kind = values[seed];
  // Other blobs of its kind may lie in the same box.
  flood(kinds, seed, PICKED);
  const tiles: number[] = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (values[y * width + x] === PICKED) tiles.push(y * width + x);
  }
  flood(kinds, seed, kind);
  return tiles;
}

/** A mark is a small spot, or a large one that is round or square. A way is neither. */
function isCompact({ left, top, right, bottom, area }: Blob, { unit }: Sheet): boolean {
  const side = Math.max(right - left, bottom - top);
  return side <= (unit === "cell" ? 3 : 2) || area > 0.6 * side * side;
}

/** Paint runs on through a cell's passages, and a mark does not. Left in, paint would swallow a mark of its hue. */
function clearPaint({ width, values }: Plane, pixels: Pixels, sheet: Sheet): void {
  const middleOf = middlePixels(sheet, pixels);
  const colorOf = (tile: number): Color => colorAt(pixels.rgba, middleOf(tile));
  const runsOn = (cell: number, passage: number): boolean =>
    sheet.tiles.values[passage] === 0 && difference(colorOf(cell), colorOf(passage)) < SAME_COLOR;
  for (let tile = 0; tile < values.length; tile++) {
    if (values[tile] === NONE) continue;
    if (!isCell(tile, width) || [-1, 1, -width, width].some((by) => runsOn(tile, tile + by))) values[tile] = NONE;
  }
}

/** On a floor that is all colors, as in a heat map, a mark is a figure that leaves its cell's corner free. */
function standsOut({ width, rgba }: Pixels, { place }: Spot, sheet: Sheet): boolean {
  const { left, top, right, bottom } = insideOf(place, sheet);
  const middle = colorAt(rgba, ((top + bottom) >> 1) * width + ((left + right) >> 1));
  return difference(middle, colorAt(rgba, top * width + left)) > SAME_COLOR;
}

/** A tile's pixels, less those that its walls may blur. */
function insideOf(tile: number, { tiles: { width }, xs, ys }: Sheet): Area {
  const [col, row] = [tile % width, Math.floor(tile / width)];
  const [left, top] = [Math.round(xs[col] + 1), Math.round(ys[row] + 1)];
  return {
    left,
    top,
    right: Math.max(left, Math.round(xs[col + 1] - 1)),
    bottom: Math.max(top, Math.round(ys[row + 1] - 1)),
  };
}

/** A way that changes color can hold one hue for a tile or two. Unlike a mark, it goes on, or ends in an opening. */
function isPassingTint(
  { width, values }: Plane,
  { kind, tiles }: Spot,
  { unit }: Sheet,
  doors: readonly Door[],
): boolean {
  if (unit === "cell" && (kind === GREEN || kind === RED)) return false;
  const beside = new Set(tiles.flatMap((tile) => [tile - 1, tile + 1, tile - width, tile + width]));
  const tinted = [...beside].filter((tile) => values[tile] > NONE && values[tile] % KINDS !== kind % KINDS);
  return tinted.length > (doors.length === 2 && !doors.some(({ tile }) => tiles.includes(tile)) ? 0 : 1);
}

/** Of these tiles, the one nearest to a pixel. Where walls are lines, cells go first. */
function nearestOf(tiles: readonly number[], { x, y }: Point, { tiles: { width }, unit, xs, ys }: Sheet): number {
  const cells = unit === "cell" ? tiles.filter((tile) => isCell(tile, width)) : [];
  const away = (tile: number): number => {
    const [col, row] = [tile % width, Math.floor(tile / width)];
    return Math.hypot((xs[col] + xs[col + 1]) / 2 - x, (ys[row] + ys[row + 1]) / 2 - y);
  };
  return (cells.length > 0 ? cells : tiles).reduce((a, b) => (away(b) < away(a) ? b : a));
}

function distance(a: number, b: number, width: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
}
