// The built-in outlines by name. Their drawings are large, so a browser has them only after `loadOutlines`.

import { BUNDLED, loadDrawings } from "#platform/drawings";
import { SHAPES } from "../i18n/en/shapes.ts";
import { GRID } from "../i18n/en/grid.ts";
import { MazeError } from "../maze/error.ts";
import type { Mask } from "../maze/mask.ts";
import { maskOfPolygons, POLYGONS } from "./polygons.ts";

/** A code stores an outline by its place here: add new ones at the end. */
export const OUTLINES = {
  heart: 0,
  star: 0,
  circle: 0,
  hexagon: 0,
  diamond: 0,
  cat: 0,
  dog: 0,
  rabbit: 0,
  mouse: 0,
  bear: 0,
  panda: 0,
  pig: 0,
  cow: 0,
  sheep: 0,
  unicorn: 0,
  elephant: 0,
  giraffe: 0,
  lion: 0,
  monkey: 0,
  fox: 0,
  hedgehog: 0,
  squirrel: 0,
  frog: 0,
  dinosaur: 0,
  "t-rex": 0,
  owl: 0,
  duck: 0,
  chicken: 0,
  penguin: 0,
  bird: 0,
  butterfly: 0,
  bee: 0,
  ladybug: 0,
  snail: 0,
  fish: 0,
  whale: 0,
  dolphin: 0,
  shark: 0,
  octopus: 0,
  crab: 0,
  turtle: 0,
  car: 0,
  bus: 0,
  truck: 0,
  train: 0,
  tractor: 0,
  airplane: 0,
  helicopter: 0,
  rocket: 0,
  sailboat: 0,
  submarine: 0,
  balloon: 0,
  ufo: 0,
  apple: 0,
  strawberry: 0,
  banana: 0,
  carrot: 0,
  "ice-cream": 0,
  cupcake: 0,
  cake: 0,
  pizza: 0,
  watermelon: 0,
  mushroom: 0,
  pumpkin: 0,
  ghost: 0,
  bat: 0,
  snowman: 0,
  "christmas-tree": 0,
  gift: 0,
  "gingerbread-man": 0,
  "easter-egg": 0,
  lantern: 0,
  house: 0,
  castle: 0,
  tree: 0,
  flower: 0,
  sun: 0,
  moon: 0,
  umbrella: 0,
  crown: 0,
  robot: 0,
};

export type OutlineName = keyof typeof OUTLINES;

let drawings = BUNDLED;

/**
 * In a browser, await this once before you make a maze in a built-in outline. `heart`, `star`, `circle`, `hexagon`,
 * `diamond`, `cat`, `fish`, `house`, `tree`, `rocket` and `butterfly` work without it, and `loadOrganic` includes it.
 * In Node there is no need.
 */
export async function loadOutlines(): Promise<void> {
  drawings ??= await loadDrawings();
}

/** An outline for the organic grid, as the text that maze/outline.ts describes. */
export function drawingOfOutline(name: OutlineName): string {
  if (!drawings) throw new MazeError(GRID.organicNotLoaded, "unsupported");
  return drawings.drawingNamed(name);
}

/** An outline as a mask whose longer side has about `pixels` pixels. */
export function outlineMask(name: OutlineName, pixels = 512): Mask {
  const polygons = POLYGONS[name];
  if (polygons) return maskOfPolygons(polygons(), pixels);
  if (!drawings) throw new MazeError(SHAPES.outlinesNotLoaded(name), "unsupported");
  return drawings.silhouetteOf(drawingOfOutline(name), pixels);
}
