import type { Area } from "../../../maze/lattices/lattice.ts";
import { boxAround, cut, type Plane } from "../box.ts";
import { FULL } from "./ink.ts";

/**
 * How much the figure in a box is like an S: 0 or less for most others. Of the letters and signs that mark an
 * end, only S looks the same upside down but not in a mirror.
 */
export function likenessToS(ink: Plane, box: Area): number {
  const inBox = cut(ink, box);
  const shades = { ...inBox, values: inBox.values.map((value) => value & FULL) };
  const figure = boxAround(shades, FULL / 3);
  if (!figure) return 0;
  const { width, height, values } = cut(shades, figure);
  let [total, turned, mirrored] = [0, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const shade = values[y * width + x];
      total += shade;
      turned += Math.min(shade, values[(height - y) * width - 1 - x]);
      mirrored += Math.min(shade, values[(y + 1) * width - 1 - x]);
    }
  }
  return turned > 0.6 * total ? (turned - mirrored) / total : 0;
}
