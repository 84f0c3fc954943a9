// The marks of a maze on a grid are what its drawing leaves unexplained: a third color, or ink within a cell.

import { distance } from "../../../maze/points.ts";
import type { Pixels } from "../../../platform/picture.ts";
import { floodAll } from "../../../raster/blobs.ts";
import { indexesIn, inset, longerSide, middleOf, wholeBox, within } from "../../../raster/box.ts";
import { chroma, colorAt, difference, GRAY, GREEN, hueOf, RED, SAME_COLOR, wordsOf } from "../../../raster/colors.ts";
import { boxAround, cut, mapped, type Plane } from "../../../raster/plane.ts";
import { chooseEnds, isSpot, type Ends, type Sign } from "../ends.ts";
import { FULL, MIX, WALL } from "./ink.ts";
import { lanesOf } from "./lanes.ts";
import { hasOneGate, type Cutout } from "./outline.ts";
import { boxOfTile, floorAround, isCell, middlePixel, tileAt } from "./sheet.ts";

interface Mark extends Sign {
  /** The tile of the cell that it stands in, and those of other goals beside it. */
  readonly cells: number[];
}

/** What is drawn on and around a maze. */
interface Drawn {
  readonly marks: Mark[];
  readonly labels: Sign[];
  /** The hues that run on, as a way or a colored floor does. */
  readonly ways: number[];
}

/** The middle of a micromouse maze has four goals. More spots of one hue are a pattern. */
const MOST_SPOTS = 4;
/** In cells: the largest mark, the gap between two letters of a word, and a line that is too long to be a word. */
const [LARGEST_MARK, WORD_GAP, SHORTEST_WAY] = [2, 3, 6];
/** What noise leaves: blobs of fewer pixels than the first, or of that share of the largest of their hue. */
const [SPECK, CRUMB] = [6, 0.15];
/** In pixels. A narrower cell has no room for a letter. */
const LEAST_LETTER = 6;
/** Of its cell: what a mark covers at least. */
const LEAST_COVER = 0.2;
const LIKE_AN_S = 0.08;

export function endsOn(pixels: Pixels, ink: Plane, maze: Cutout): Ends<Mark> | undefined {
  const { marks, labels, ways } = drawnOn(pixels, ink, maze);
  const doors = (hasOneGate(maze) ? maze.doors.slice(0, 1) : maze.doors).map((tile) => markAt(maze, tile));
  const choose = (some: readonly Mark[], gaps = doors): Ends<Mark> | undefined => {
    const ends = chooseEnds(some, labels, gaps, maze.style === "tiles" ? pitchIn(maze) / 2 : pitchIn(maze));
    return ends?.start.cells[0] === ends?.goal.cells[0] ? undefined : ends;
  };
  // What is written in the walls' own ink may be anything.
  const colored = marks.filter(({ hue }) => hue !== GRAY);
  if (ways.length === 0) return choose(lettered(ink, maze, marks)) ?? choose(colored);

  const cells = [...maze.values.keys()].filter((tile) => isCell(maze, tile));
  const ends = ways.length === 1 ? choose(marks) : undefined;
  if (ends?.from === "marks") return ends;
  const tips = ways.length === 1 && !ends ? tipsOf(pixels, ink, maze, cells, ways[0]) : [];
  // A mark that fills its tile hides the last of the way.
  const named = tips.map(
    (tip) => marks.find(({ cells: [cell] }) => [cell, ...floorAround(maze, cell)].includes(tip.cells[0])) ?? tip,
  );
  const standouts = standoutsAmong(pixels, maze, cells);
  return choose(named, []) ?? (standouts.length === 2 ? choose(standouts) : choose([]));
}

function pitchIn({ xs }: Cutout): number {
  return xs[3] - xs[1];
}

/** A mark in an opening or a passage stands for the nearest cell. */
function markAt(maze: Cutout, tile: number, hue?: number, at = middleOf(boxOfTile(maze, tile))): Mark {
  const away = (cell: number): number => distance(middleOf(boxOfTile(maze, cell)), at);
  const cells = [tile, ...floorAround(maze, tile)].filter((it) => isCell(maze, it)).sort((a, b) => away(a) - away(b));
  return { ...at, hue, part: 0, cells: cells.slice(0, 1) };
}

function drawnOn(pixels: Pixels, ink: Plane, maze: Cutout): Drawn {
  const drawn: Drawn = { marks: [], labels: [], ways: [] };
  const hues = huesOf(pixels, ink, maze);
  const [largest, floor] = [LARGEST_MARK * pitchIn(maze), maze.xs[2] - maze.xs[1]];
  for (let hue = RED; hue <= GRAY; hue++) {
    const all = floodAll(hues, hue, 0, Infinity, true);
    const least = all.reduce((most, { area }) => Math.max(most, CRUMB * area), Math.min((floor / 2) ** 2, SPECK));
    const blobs = all
      .filter(({ area }) => area >= least)
      .map((blob) => ({ ...blob, tile: tileAt(maze, middleOf(blob)) }));
    // Spots in the color of a way are bits of it.
    if (blobs.some((blob) => blob.tile !== undefined && !isSpot(blob, largest) && longerSide(blob) > floor)) {
      drawn.ways.push(hue);
      continue;
    }
    const marks: Mark[] = [];
    for (const { tile, ...blob } of blobs) {
      const at = middleOf(blob);
      if (tile !== undefined && maze.values[tile] === 0) marks.push(markAt(maze, tile, hue, at));
      else if (maze.doors.some((door) => distance(markAt(maze, door), at) < largest)) drawn.labels.push({ ...at, hue });
    }
    drawn.marks.push(...joined(maze, marks));
  }
  return drawn;
}

/** The hue of each pixel of a third color, and `GRAY` for ink well within a cell. */
function huesOf(pixels: Pixels, ink: Plane, maze: Cutout): Plane {
  const values = new Uint8Array(ink.values.length);
  for (let at = 0; at < values.length; at++) if (ink.values[at] < MIX) values[at] = hueOf(pixels, at);
  if (maze.style === "rails" || maze.xs[2] - maze.xs[1] < LEAST_LETTER) return { ...ink, values };
  const [columns, rows] = [lanesOf(maze.xs, Infinity, ink.width), lanesOf(maze.ys, Infinity, ink.height, ink.width)];
  for (let tile = 0; tile < maze.values.length; tile++) {
    for (const row of isCell(maze, tile) ? rows[Math.floor(tile / maze.width)] : []) {
      for (const x of columns[tile % maze.width]) if (ink.values[row + x] >= WALL) values[row + x] = GRAY;
    }
  }
  return { ...ink, values };
}

/** Marks of one hue are one if they are parts of a figure, goals side by side, or letters with no wall between them. */
function joined(maze: Cutout, marks: readonly Mark[]): Mark[] {
  const areOne = (first: Mark, next: Mark): boolean => {
    const [from, to] = [first.cells[0], next.cells[0]].sort((a, b) => a - b);
    const step = to - from < maze.width ? 1 : maze.width;
    const length = (to - from) / step;
    const isInSight =
      Number.isInteger(length) &&
      length <= 2 * WORD_GAP &&
      Array.from({ length }).every((_, i) => maze.values[from + i * step] === 0);
    return isInSight || distance(first, next) < LARGEST_MARK * pitchIn(maze);
  };
  const groups: Mark[] = [];
  for (const mark of marks.filter(({ cells }) => cells.length > 0)) {
    const first = groups.find((other) => areOne(other, mark));
    if (!first && groups.push(mark) > MOST_SPOTS) return [];
    if (first?.hue === RED && !first.cells.includes(mark.cells[0])) first.cells.push(mark.cells[0]);
  }
  return groups.filter(({ cells }) => cells.length <= MOST_SPOTS);
}

/** An S and one other mark count as green and red. Of the signs for an end, only S looks the same upside down but not in a mirror. */
function lettered(ink: Plane, maze: Cutout, marks: Mark[]): Mark[] {
  if (marks.length !== 2) return marks;
  const [first, second] = marks.map(({ hue, cells }) => {
    const box = boxOfTile(maze, cells[0], Math.round);
    const cell = cut(ink, inset(box, Number(Math.min(box.right - box.left, box.bottom - box.top) > 3)));
    const all = mapped(cell, (value) => value & FULL);
    const { width, values } = cut(all, boxAround(all, FULL / 3) ?? wholeBox(all));
    const overlap = (twinOf: (at: number) => number): number =>
      values.reduce((sum, shade, at) => sum + Math.min(shade, values[twinOf(at)]), 0);
    const lead = overlap((at) => values.length - 1 - at) - overlap((at) => at + width - 1 - 2 * (at % width));
    return hue === RED ? 0 : Math.max(0, lead / overlap((at) => at));
  });
  if (!(Math.abs(first - second) > LIKE_AN_S)) return marks;
  return marks.map((mark, index) => ({ ...mark, hue: index === Number(second > first) ? GREEN : RED }));
}

/** The ends of a way that is already drawn. It may cut the corner of a cell, but it crosses the middle of each passage. */
function tipsOf(pixels: Pixels, ink: Plane, maze: Cutout, cells: readonly number[], hue: number): Mark[] {
  const isOnWay = (tile: number): boolean => {
    const pixel = middlePixel(maze, tile, ink);
    return ink.values[pixel] < MIX && hueOf(pixels, pixel) === hue;
  };
  const way = cells.filter((tile) => (maze.style === "tiles" ? isOnWay(tile) : floorAround(maze, tile).some(isOnWay)));
  const tips = way.filter((tile) => floorAround(maze, tile).filter(isOnWay).length < 2);
  tips.push(...maze.doors.filter((tile) => !isCell(maze, tile) && isOnWay(tile)));
  return way.length < SHORTEST_WAY ? [] : tips.map((tile) => markAt(maze, tile));
}

/** On a floor that is all colors, as in a heat map, a green or red mark is a cell more vivid than each of its passages. */
function standoutsAmong(pixels: Pixels, maze: Cutout, cells: readonly number[]): Mark[] {
  const middle = (tile: number): number => middlePixel(maze, tile, pixels);
  const standsOut = (...tiles: number[]): boolean => {
    const [own, next] = tiles.map((tile) => colorAt(pixels.rgba, middle(tile)));
    return difference(own, next) > SAME_COLOR && Math.hypot(...chroma(own)) > Math.hypot(...chroma(next));
  };
  const words = wordsOf(pixels);
  const vivid = cells.filter((tile) => floorAround(maze, tile).every((next) => standsOut(tile, next)));
  const [greens, reds] = [GREEN, RED].map((hue) => {
    const marked = new Set(vivid.filter((tile) => hueOf(pixels, middle(tile)) === hue));
    // On a bend between rails a mark lies off the middle, so it is known by the very color of another.
    const colors = new Set([...marked].map((tile) => words[middle(tile)]));
    for (const tile of maze.style === "rails" ? cells : []) {
      const all = indexesIn(within(pixels, boxOfTile(maze, tile, Math.round)), pixels.width);
      if (all.filter((pixel) => colors.has(words[pixel])).length > LEAST_COVER * all.length) marked.add(tile);
    }
    return joined(
      maze,
      [...marked].map((tile) => markAt(maze, tile, hue)),
    );
  });
  return greens.length === 1 ? [...greens, ...reds] : [];
}
