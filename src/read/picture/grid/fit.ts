// Tries each way of drawing a maze on one box of ink.

import type { Area } from "../../../maze/lattices/lattice.ts";
import { areaOf, type Plane } from "../box.ts";
import { sampleCorridor } from "./corridor.ts";
import { edgesOf, wallThickness, type Edges } from "./edges.ts";
import { judge } from "./judge.ts";
import { areTiles, fitLines, sampleLines } from "./lines.ts";
import { cutOutShape, isShaped, trimSolidRim, withCutSide } from "./outline.ts";
import { sampleRails } from "./rails.ts";
import { differenceFrom } from "./redraw.ts";
import type { Cause } from "../refusal.ts";
import { boxOf, pitchOf, type Sheet } from "./sheet.ts";
import { fitTileEdges, outTo, pixelTiles, sampleTiles, tileEdgesOf } from "./tiles.ts";

export interface Fit {
  readonly sheet: Sheet;
  readonly ink: Plane;
  /** The ink that the sheet was fitted to. */
  readonly box: Area;
  /** 0 for a maze as most are; more for each thing that is odd about it. */
  readonly doubt: number;
}

export function fitBox(ink: Plane, box: Area): Fit | Cause {
  let best: Fit | undefined;
  let cause: Cause | undefined;
  for (const sampled of sheetsIn(ink, box, () => best !== undefined)) {
    if (!sampled) continue;
    const trimmed = trimSolidRim(sampled);
    const sheet = withCutSide(trimmed, ink) ?? ((isShaped(trimmed) && cutOutShape(trimmed)) || trimmed);
    // What is cut out of a larger drawing is a part of something else.
    if (areaOf(boxOf(sheet)) < 0.5 * areaOf(boxOf(trimmed))) continue;
    const verdict = judge(sheet);
    const difference = typeof verdict === "string" ? undefined : differenceFrom(ink, sheet);
    if (difference === "woven") return best ?? difference;
    if (difference) cause ??= difference;
    else if (typeof verdict === "string") cause ??= verdict;
    else {
      const doubt = verdict + (hasThickRim(sheet, box) ? 1 : 0);
      if (!best || doubt < best.doubt) best = { sheet, ink, box, doubt };
      if (verdict === 0) break;
    }
  }
  return best ?? cause ?? "noGrid";
}

/** The grids that may fit, each sampled only when asked for. Finer ones are no match for one that fits. */
function* sheetsIn(ink: Plane, box: Area, hasFit: () => boolean): Generator<Sheet | undefined> {
  const [across, down] = [edgesOf(ink, box, "x"), edgesOf(ink, box, "y")];
  yield* alternatingSheets(ink, across, down, hasFit);
  if (hasFit()) return;
  yield sampleCorridor(ink, across, down);
  if (hasFit()) return;
  const wall = Math.min(wallThickness(across), wallThickness(down));
  const [xs, ys] = wall < 1.25 ? [] : [fitTileEdges(across), fitTileEdges(down)];
  if (xs && ys) yield sampleTiles(ink, xs, ys);
  if (hasFit()) return;
  // Thick walls at one pixel a tile would be a maze of the wrong size.
  if (!(wall > 2.5) || areaOf(box) < 1000) yield pixelTiles(ink, box);
  if (hasFit()) return;
  // Bends, letters and dots blur the edges; the straight stretches alone may still show a grid.
  const length = Math.min(16, Math.sqrt(areaOf(box)) / 20);
  if (length < 3) return;
  const straight = [edgesOf(ink, box, "x", length), edgesOf(ink, box, "y", length)] as const;
  yield* alternatingSheets(ink, ...straight, hasFit);
  if (!hasFit()) yield* sampleRails(ink, ...straight);
}

/** Where walls and passages take turns, at any thickness. */
function* alternatingSheets(
  ink: Plane,
  across: Edges,
  down: Edges,
  hasFit: () => boolean,
): Generator<Sheet | undefined> {
  for (const [x, y] of fitLines(across, down)) {
    const isClose = Math.min(x.fit, y.fit) > 0.9;
    if (areTiles([x, y])) {
      if (isClose && Math.min(x.pitch, y.pitch) > 2.5) {
        yield sampleTiles(ink, tileEdgesOf(x, across), tileEdgesOf(y, down));
      }
      continue;
    }
    yield sampleLines(ink, x, y);
    // The lines may only rule off tiles, as in a spreadsheet.
    if (isClose && !hasFit() && x.pitch > 4 * x.wall)
      yield sampleTiles(ink, outTo(x.lines, across), outTo(y.lines, down));
  }
}

/** Whether the outer wall runs on into the picture's background, as it does when wall and floor are swapped. */
function hasThickRim(sheet: Sheet, box: Area): boolean {
  return boxOf(sheet).left - box.left > Math.max(1, pitchOf(sheet.xs) / 2);
}
