// What the options ask of a grid that follows an outline, resolved into that outline and a number of cells.

import type { Shape, Size } from "../maze/lattices/kind.ts";
import { depthsOf, smallField } from "../maze/lattices/organic/field.ts";
import { middleOfPixel } from "../maze/lattices/organic/ground.ts";
import type { ShapeRequest } from "../maze/lattices/organic/organic.ts";
import { CELL_LENGTH } from "../maze/lattices/organic/seeds.ts";
import { parseOutline, plainShape } from "../maze/outline.ts";
import { distance } from "../maze/points.ts";
import { drawingOfOutline, type OutlineName } from "../shapes/outlines.ts";
import { outlineOfMask } from "../shapes/trace.ts";
import { withRoomsAtEnds } from "./rooms-at-ends.ts";

const PLAIN_SIZE = { rows: 15, cols: 17 };
const FEWEST_BY_SIZE = 12;
const SURVEY_PIXELS = 60_000;
/** By default a shape gets this many rings across a typical limb, within these numbers of cells. */
const RINGS_ACROSS = 3;
const USUAL_CELLS = [300, 4000];
/** A room takes this share of the depth around it, and is left out if that is under this many rings. */
const ROOM_SHARE = 0.45;
const SMALLEST_ROOM = 0.9;

export function resolveShape(request: ShapeRequest, { rows, cols }: Partial<Size>): Shape {
  const { floors = 1, ends = "corners", startArt, goalArt } = request;
  const source = request.outline ? drawingOfOutline(request.outline as OutlineName) : request.mask;
  const cells = request.cells && Math.round(request.cells / floors);
  const side = rows ?? cols;
  const size = side === undefined ? PLAIN_SIZE : { rows: side, cols: cols ?? side };
  const plain = plainShape(size.rows, size.cols, cells ?? Math.max(FEWEST_BY_SIZE, size.rows * size.cols));
  if (ends === "corners" && startArt && goalArt && source === undefined)
    return { ...plain, outline: withRoomsAtEnds(size.cols, size.rows, plain.cells) };
  const wantsRoom = ends === "center";
  const outline = typeof source === "object" ? (source.outline ?? outlineOfMask(source)) : (source ?? plain.outline);
  if (!wantsRoom && (source === undefined || cells !== undefined)) return { outline, cells: plain.cells };

  const parts = parseOutline(outline);
  const { field, scale, box } = smallField(parts, SURVEY_PIXELS);
  const { width, height } = field;
  const depths = depthsOf(field);
  const area = depths.filter((depth) => depth > 0).length;
  const cellsAt = (ring: number): number => Math.round(area / (CELL_LENGTH * ring * ring));
  // In a strip, the mean depth is a quarter of the width.
  const limb = (4 * depths.reduce((sum, depth) => sum + depth, 0)) / area;
  const usual = Math.max(USUAL_CELLS[0], Math.min(USUAL_CELLS[1], cellsAt(limb / RINGS_ACROSS) || 0));
  // Rows and columns count passages across the whole shape.
  const ring = Math.max(height / (rows ?? Infinity), width / (cols ?? Infinity));
  const count =
    source === undefined
      ? plain.cells
      : (cells ?? (side === undefined ? usual : Math.max(FEWEST_BY_SIZE, cellsAt(ring))));
  if (!wantsRoom || parts.some(({ kind }) => kind === "room")) return { outline, cells: count };

  const middle = { x: width / 2, y: height / 2 };
  const merit = (pixel: number): number => depths[pixel] - distance(middleOfPixel(pixel, width), middle) / 4;
  const deepest = depths.reduce((best, _, pixel) => (merit(pixel) > merit(best) ? pixel : best), 0);
  const radius = ROOM_SHARE * depths[deepest];
  if (cellsAt(radius / SMALLEST_ROOM) > count) return { outline, cells: count };
  const { x, y } = middleOfPixel(deepest, width);
  const numbers = [radius, x + box.left, y + box.top].map((pixels) => Math.round(pixels / scale));
  return { outline: `${outline}; room ${numbers.join(" ")}`, cells: count };
}
