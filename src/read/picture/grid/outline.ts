// Cuts the maze out of its sheet, and finds its openings.

import type { Area } from "../../../maze/lattices/lattice.ts";
import { flood, floodAll } from "../../../raster/blobs.ts";
import { gapBetween, inset, rimOf, union, wholeBox } from "../../../raster/box.ts";
import { cut, mapped, type Plane } from "../../../raster/plane.ts";
import type { Sheet } from "./sheet.ts";

export interface Cutout extends Sheet {
  /** The floor tiles that lead out, in reading order. */
  readonly doors: readonly number[];
  /** How many separate parts the floor has. */
  readonly parts: number;
  /** Whether it has a shape of its own, or runs off one side of its picture. */
  readonly isShaped: boolean;
  readonly hasRival: boolean;
}

const [FLOOR, WALL, SPACE, OUTSIDE, PART] = [0, 1, 2, 3, 4];
/** A rim with more pairs of open tiles than a few wide gates would make lies in open space. */
const [OPEN_PAIRS, PAIRS_A_TILE] = [4, 0.01];
/** Of the most intricate part of the floor. A lesser one at the outside is a notch or a letter, and a greater one apart from it a second maze. */
const [LEAST_PART, RIVAL] = [0.1, 0.4];
/** More openings than this on one side are where a large maze of tiles runs off its picture. */
const MOST_DOORS_A_SIDE = 6;

export function cutOut(sheet: Sheet, hasOutside = liesInSpace(sheet)): Cutout | undefined {
  const places = hasOutside ? withOutside(sheet) : { ...sheet, values: sheet.values.slice() };
  const all = floodAll(places, FLOOR, PART);
  if (all.length === 0) return undefined;
  const members = new Set([all[0]]);
  let bounds: Area = all[0];
  for (let count = 0; count < members.size;) {
    count = members.size;
    for (const part of all) {
      if (gapBetween(part, bounds) > 1 || (hasOutside && part.runs < LEAST_PART * all[0].runs)) continue;
      members.add(part);
      bounds = union(bounds, part);
    }
  }
  const strays = all.filter((part) => !members.has(part));
  for (const { seed } of strays) flood(places, seed, WALL);
  const [parts, hasRival] = [members.size, !hasOutside && strays.some(({ runs }) => runs > RIVAL * all[0].runs)];
  const box = withOuterWall(places, bounds, sheet.style === "tiles", hasOutside);
  const maze = cut(places, box);
  const [xs, ys] = [sheet.xs.slice(box.left, box.right + 1), sheet.ys.slice(box.top, box.bottom + 1)];
  // A plain maze has no outside left, once the title or the arrow beside it is gone.
  if (hasOutside && !maze.values.includes(OUTSIDE)) return cutOut({ ...sheet, ...cut(sheet, box), xs, ys }, false);
  const bySide = doorsOf(maze, hasOutside);
  const isCut = (doors: number[]): boolean =>
    sheet.style === "tiles" && !hasOutside && doors.length > MOST_DOORS_A_SIDE;
  const cutSide = bySide.find(isCut);
  const doors = [...new Set(bySide.filter((side) => side !== cutSide).flat())].sort((a, b) => a - b);
  const tiles = hasOutside ? mapped(maze, (place) => place !== PART) : cut(sheet, box);
  return { ...sheet, ...tiles, xs, ys, doors, parts, hasRival, isShaped: hasOutside || cutSide !== undefined };
}

/** Whether its doors, if it has any, all lie side by side. */
export function hasOneGate({ doors, width }: Cutout): boolean {
  return doors.every((tile, i) => i === 0 || [1, width].includes(tile - doors[i - 1]));
}

/** The four outermost rows and columns of a box: top, bottom, left and right. */
function sidesOf(box: Area): Area[] {
  const { left, top, right, bottom } = box;
  return [
    { ...box, bottom: top + 1 },
    { ...box, top: bottom - 1 },
    { ...box, right: left + 1 },
    { ...box, left: right - 1 },
  ];
}

/** One open side alone is where a maze of tiles runs off its picture. */
function liesInSpace(sheet: Sheet): boolean {
  const { style, width, height, values } = sheet;
  const pairs = sidesOf(wholeBox(sheet)).map(
    (side) =>
      rimOf(side, width).filter((tile, index, all) => values[tile] === FLOOR && values[all[index + 1]] === FLOOR)
        .length,
  );
  const total = pairs.reduce((a, b) => a + b);
  return total > OPEN_PAIRS + PAIRS_A_TILE * (width + height) && (style !== "tiles" || !pairs.includes(total));
}

/** Open space is two tiles wide and an opening is one, so the outside does not leak in. */
function withOutside(sheet: Plane): Plane {
  const padded = cut(sheet, inset(wholeBox(sheet), -2));
  const { width, values } = padded;
  for (let at = 0; at < values.length - width - 1; at++) {
    if ((values[at] | values[at + 1] | values[at + width] | values[at + width + 1]) & WALL) continue;
    values[at] = values[at + 1] = values[at + width] = values[at + width + 1] = SPACE;
  }
  flood(padded, 0, OUTSIDE);
  return cut(
    mapped(padded, (place) => (place === SPACE ? FLOOR : place)),
    inset(wholeBox(padded), 2),
  );
}

/** Widens the box of the floor by a wall, but not on a side where an opening reaches out already. */
function withOuterWall(places: Plane, floor: Area, areTiles: boolean, hasOutside: boolean): Area {
  const { width, height, values } = places;
  const margins = [floor.top, height - floor.bottom, floor.left, width - floor.right];
  const [top, bottom, left, right] = sidesOf(floor).map((side, index) => {
    if (!areTiles || margins[index] === 0) return margins[index] & 1;
    const outward = [-width, width, -1, 1][index];
    const floorOn = (by: number): number[] => rimOf(side, width).filter((tile) => values[tile + by] === PART);
    if (hasOutside) return Number(floorOn(0).some((tile) => values[tile + outward] === WALL));
    // On a page of the walls' color, an opening is a stub. A maze of even size has a double wall.
    const isOuterWall = floorOn(0).length <= 2 && floorOn(-outward).length > 2 * floorOn(0).length;
    return isOuterWall ? 0 : margins[index] === 2 ? 2 : 1;
  });
  return { left: floor.left - left, top: floor.top - top, right: floor.right + right, bottom: floor.bottom + bottom };
}

function doorsOf(maze: Plane, isShaped: boolean): number[][] {
  const { width, values } = maze;
  const doors = sidesOf(wholeBox(maze)).map((side) => rimOf(side, width).filter((tile) => values[tile] === PART));
  for (let tile = 0; isShaped && tile < values.length; tile++) {
    if (values[tile] === PART && [-width, width, -1, 1].some((by) => values[tile + by] === OUTSIDE))
      doors[0].push(tile);
  }
  return doors;
}
