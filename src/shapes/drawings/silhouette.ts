// A drawing as a mask, for the grids that have no ink. There, cells have to show the legs, wheels and wings too, so
// whatever reaches past the floor is added to it, and the marks that lie within the floor become holes.

import { boxAround, boxAroundParts, Field, paint, scaleOutline, within } from "../../maze/lattices/organic/field.ts";
import { middleOfPixel, takePiece } from "../../maze/lattices/organic/ground.ts";
import type { Mask } from "../../maze/mask.ts";
import { parseOutline, type Outline, type Part } from "../../maze/outline.ts";
import { distance, isInside } from "../../maze/points.ts";

/** Radii, in a drawing's own units. A thinner stroke is left out, and the others are widened to a row of cells. */
const THINNEST_LIMB = 4;
const LIMB = 11;
const SMALLEST_HOLE = 9;
/** A drawing has no detail that more would show. */
const MOST_PIXELS = 2048;

interface Patch extends Part {
  readonly isHole?: boolean;
}

export function silhouetteOf(drawing: string, pixels: number): Mask {
  const { parts } = scaleOutline(parseOutline(drawing), 1, 0);
  const patches = parts.flatMap((part) => patchOf(part, parts) ?? []);
  const box = boxAroundParts(patches, LIMB);
  const scale = Math.min(pixels, MOST_PIXELS) / Math.max(box.width, box.height);
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side * scale));
  const field = new Field(width, height);
  for (const { points, radius, isHole } of patches) {
    const scaled = within(box, points).map(({ x, y }) => ({ x: x * scale, y: y * scale }));
    paint(field, scaled, radius * scale, !isHole);
  }
  const inside = new Uint8Array(width * height).map((_, pixel) => Number(field.values[pixel] > 0));
  return largestPiece({ width, height, inside });
}

function patchOf(part: Part, parts: Outline): Patch | undefined {
  const { kind, points, radius } = part;
  if (kind === "floor") return part;
  if (kind === "start" || kind === "goal") return undefined;
  const hole = { ...part, radius: radius && Math.max(radius, SMALLEST_HOLE), isHole: true };
  // The hub of a wheel shows, but not the light in an eye.
  if (kind === "shine") return radius > LIMB ? hole : undefined;
  const isLoop = kind === "line" && points.length > 1 && distance(points[0], points[points.length - 1]) === 0;
  if (parts.some((other) => other.kind === "floor" && liesOn(part, other))) {
    // A blank face stays solid, so that its eyes can show.
    const isFace = kind === "paper" && parts.some((other) => liesOn(other, part));
    return isFace || isLoop ? undefined : hole;
  }
  if (radius === 0 || radius > LIMB) return part;
  if (points.length === 1) return undefined;
  // A line that closes, as around a wing or a beak, is filled.
  if (isLoop) return { ...part, radius: 0 };
  return radius >= THINNEST_LIMB ? { ...part, radius: LIMB } : undefined;
}

function liesOn({ points, radius }: Part, { points: edge }: Part): boolean {
  return points.every((point) => isInside(point, edge) && edge.every((other) => distance(point, other) > radius + 1));
}

/** Cropped, and without the bubbles and stars around it, which would each get a bridge. */
function largestPiece({ width, inside }: Mask): Mask {
  let largest: Int32Array = new Int32Array(0);
  for (let first = inside.indexOf(1); first >= 0; first = inside.indexOf(1, first)) {
    const piece = takePiece(inside, width, first);
    if (piece.length > largest.length) largest = piece;
  }
  const pixels = Array.from(largest, (pixel) => middleOfPixel(pixel, width));
  const box = boxAround(pixels, 0);
  const cropped = new Uint8Array(box.width * box.height);
  for (const { x, y } of pixels) cropped[Math.floor(y - box.top) * box.width + Math.floor(x - box.left)] = 1;
  return { width: box.width, height: box.height, inside: cropped };
}
