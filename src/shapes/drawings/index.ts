// The built-in outlines as drawn for this project, in the form that maze/outline.ts describes. A code holds only the
// name of one, and its cells are made from this very text. So never change a drawing: add another, end it with its
// goal, and list it in ../outlines.ts and ../recognize.ts.

import type { OutlineName } from "../outlines.ts";
import { ANIMALS } from "./animals.ts";
import { BIRDS_AND_BUGS } from "./birds-and-bugs.ts";
import { FOOD } from "./food.ts";
import { HOLIDAYS } from "./holidays.ts";
import { SEA } from "./sea.ts";
import { SHAPES } from "./shapes.ts";
import { THINGS } from "./things.ts";
import { VEHICLES } from "./vehicles.ts";

export { silhouetteOf } from "./silhouette.ts";

export const DRAWINGS_BY_THEME = {
  animals: ANIMALS,
  birdsAndBugs: BIRDS_AND_BUGS,
  sea: SEA,
  vehicles: VEHICLES,
  food: FOOD,
  holidays: HOLIDAYS,
  things: THINGS,
  shapes: SHAPES,
} satisfies Record<string, Partial<Record<OutlineName, string>>>;

export function drawingNamed(name: OutlineName): string {
  const all: Record<OutlineName, string> = Object.assign({}, ...Object.values(DRAWINGS_BY_THEME));
  return all[name].trim().replace(/\s+/g, " ");
}
