// Finds the maze in a picture by guessing and checking. A guess is a pair of colors, a box and a grid;
// it stands only if every wall's place is plainly open or shut, and the result is built like a maze.

import type { Area } from "../../../maze/lattices/lattice.ts";
import type { Pixels } from "../../../platform/picture.ts";
import { areaOf, boxAround, countOf, gapBetween, type Plane } from "../box.ts";
import { difference, paletteOf, SAME_COLOR, scatter } from "../colors.ts";
import { fitBox, type Fit } from "./fit.ts";
import { hasDarkWalls, inkOf, schemesOf, WALL, type Scheme } from "./ink.ts";
import { isSmall } from "./judge.ts";
import { isNegativeOf } from "./negative.ts";
import { refusal, type Cause } from "../refusal.ts";
import { aroundPassages, figuresOf, walledBox, withoutTicks } from "./regions.ts";
import { boxOf, middlePixels, type Sheet } from "./sheet.ts";

/** Bounds the work on a large picture that shows no maze. */
const MOST_PIXELS_TRIED = 120_000_000;

const COLOR_SAMPLES = 2000;

export function recognize(pixels: Pixels): Fit {
  const schemes = schemesOf(pixels).slice(0, Math.max(2, MOST_PIXELS_TRIED / (pixels.width * pixels.height)));
  let best: Fit | undefined;
  let explain: (() => Cause) | undefined;
  for (const scheme of schemes) {
    const found = search(pixels, scheme);
    if (typeof found === "function") explain ??= found;
    // Where the likeliest colors show no maze, an odd one in other colors is most often its negative.
    else if (best ? replaces(found, best, pixels) : !explain || found.doubt < 2) best = found;
    if (best?.doubt === 0 && !isSmall(best.sheet)) break;
  }
  if (!best) throw refusal(explain?.() ?? "blank");
  return best;
}

function replaces(found: Fit, best: Fit, pixels: Pixels): boolean {
  return isNegativeOf(best, found, pixels) || (!isNegativeOf(found, best, pixels) && isBetter(found, best));
}

function isBetter(found: Fit, best: Fit): boolean {
  const ratio = areaOf(boxOf(found.sheet)) / areaOf(boxOf(best.sheet));
  // Colors that add only a few walls to the same maze have taken its marks for walls.
  const added = countOf(found.sheet.tiles.values, 1) / countOf(best.sheet.tiles.values, 1) - 1;
  if (found.sheet.tiles.values.length === best.sheet.tiles.values.length && added > 0 && added < 0.1) return false;
  const isOddPart = ratio < 0.9 && found.doubt >= 2;
  return (ratio > 3 && !isSmall(found.sheet)) || (ratio > 1 / 3 && found.doubt < best.doubt && !isOddPart);
}

/** The maze that one pair of colors shows, or a way to say why there is none. */
function search(pixels: Pixels, scheme: Scheme): Fit | (() => Cause) {
  const ink = inkOf(pixels, scheme);
  const read = (box: Area): Fit | Cause => readBox(pixels, scheme, ink, box);
  const whole = walledBox(ink);
  const first = whole && read(whole);
  if (whole && typeof first === "object" && first.doubt === 0 && areaOf(boxOf(first.sheet)) > 0.9 * areaOf(whole)) {
    return first;
  }

  const figures = figuresOf(ink);
  const all = boxAround(ink, WALL);
  if (!all) return () => "blank";
  const isProminent = (box: Area): boolean => areaOf(box) > Math.max(0.3 * areaOf(all), 0.03 * ink.values.length);
  const mazes: Fit[] = [];
  const causes = new Map<Area, Cause>();
  const consider = (box: Area | undefined): void => {
    if (!box) return;
    const found = (box === all && first) || read(box);
    if (typeof found === "string") causes.set(box, found);
    else if (!isSmall(found.sheet) || isProminent(box)) mazes.push(found);
  };
  const main = figures[0][figures[0].length - 1];
  consider(withoutTicks(ink, main));
  for (const box of [...figures.flat().filter((other) => areaOf(other) < areaOf(all)), all]) consider(box);
  if (mazes.length === 0 && whole) consider(aroundPassages(ink));
  if (mazes.length === 0) {
    const cause = causes.get(main) ?? causes.get(all) ?? "plain";
    return () => cause;
  }
  const best = mazes.reduce((a, b) => (isBetter(b, a) ? b : a));
  const others = [
    ...mazes.map(({ sheet }) => boxOf(sheet)),
    ...[...causes].flatMap(([box, cause]) => (cause !== "scattered" && isTwin(box, boxOf(best.sheet)) ? box : [])),
  ];
  const isRival = (box: Area): boolean =>
    gapBetween(box, boxOf(best.sheet)) > 0 && areaOf(box) > 0.15 * areaOf(boxOf(best.sheet));
  if (others.some(isRival)) throw refusal("several");
  return best;
}

/** A figure of the maze's own size is another maze, even if it cannot be read. */
function isTwin(a: Area, b: Area): boolean {
  const isAlike = (p: number, q: number): boolean => Math.abs(p - q) < 0.1 * q;
  return isAlike(a.right - a.left, b.right - b.left) && isAlike(a.bottom - a.top, b.bottom - b.top);
}

function readBox(pixels: Pixels, scheme: Scheme, ink: Plane, box: Area): Fit | Cause {
  const found = fitBox(ink, box);
  if (typeof found === "string") return found;
  if (scheme.hasManyWallColors || scheme.isExact) return { ...found, doubt: found.doubt + 1 };
  const better = schemeUnder(pixels, found.sheet, scheme);
  const fit = better ? fitBox(inkOf(pixels, better), box) : found;
  // The negative of a small maze can be as good a maze. Dark walls then break the tie.
  const mayBeNegative = typeof fit === "object" && isSmall(fit.sheet) && !hasDarkWalls(better ?? scheme);
  return mayBeNegative ? { ...fit, doubt: fit.doubt + 0.5 } : fit;
}

/**
 * The colors that set a maze apart from its surroundings need not be its own: a faint wall could hide
 * in that floor, or a mark pass for that wall. Gives the colors under the sheet, if they differ.
 */
function schemeUnder(pixels: Pixels, sheet: Sheet, scheme: Scheme): Scheme | undefined {
  const { tiles, outside } = sheet;
  const middleOf = middlePixels(sheet, pixels);
  const middles: number[][] = [[], []];
  for (const tile of scatter(tiles.values.length, COLOR_SAMPLES)) {
    if (outside?.values[tile] !== 1) middles[tiles.values[tile]].push(middleOf(tile));
  }
  const [floors, walls] = middles.map((among) => paletteOf(pixels, among));
  const isOwnFloor = floors.some(({ color, share }) => share > 0.2 && difference(color, scheme.floor) < SAME_COLOR);
  const floor = isOwnFloor ? scheme.floor : floors[0].color;
  const isOwnWall = difference(walls[0].color, floor) < difference(scheme.wall, floor) + SAME_COLOR;
  return isOwnFloor && isOwnWall ? undefined : { floor, wall: isOwnWall ? scheme.wall : walls[0].color };
}
