// The built-in outlines by name. Their drawings are large, so a browser has them only after `loadOutlines`.

import { BUNDLED, loadDrawings } from "#platform/drawings";
import { SHAPES } from "../i18n/en/shapes.ts";
import { GRID } from "../i18n/en/grid.ts";
import { MazeError } from "../maze/error.ts";
import type { Mask } from "../maze/mask.ts";
import { hashText } from "../maze/random.ts";
import { maskOfPolygons, POLYGONS } from "./polygons.ts";

/**
 * Each with the digest of its drawing, by which it is recognized even where the drawings are not loaded.
 * A code stores an outline by its place here: add new ones at the end.
 */
export const OUTLINES = {
  heart: "rqwdz1",
  star: "mdd9mx",
  circle: "qtjpnn",
  hexagon: "kmw1tj",
  diamond: "1skvaoh",
  cat: "1ufx0vk",
  dog: "1uqblep",
  rabbit: "rwgvf",
  mouse: "igv850",
  bear: "hr5sdf",
  panda: "1negia9",
  pig: "52ntjo",
  cow: "1hk1w5x",
  sheep: "58webk",
  unicorn: "yrqc67",
  elephant: "6ucxuh",
  giraffe: "1t8ntfh",
  lion: "1ldyqkp",
  monkey: "1mg5ij6",
  fox: "4uxb14",
  hedgehog: "owtci7",
  squirrel: "1gvd4tt",
  frog: "1dqm6bc",
  dinosaur: "26crmh",
  "t-rex": "m0p45m",
  owl: "dcxpns",
  duck: "1nyj816",
  chicken: "l8wc8v",
  penguin: "1si7bm8",
  bird: "9z9zpx",
  butterfly: "vdymdk",
  bee: "alqye1",
  ladybug: "hwcww6",
  snail: "15785cl",
  fish: "16n1p3h",
  whale: "1sui66o",
  dolphin: "16zinh8",
  shark: "ozlbku",
  octopus: "1o8rjqd",
  crab: "1y3vc3i",
  turtle: "253vfp",
  car: "xic8dg",
  bus: "z78d1v",
  truck: "vhyb5b",
  train: "14gx131",
  tractor: "1tjt6ju",
  airplane: "z64gc",
  helicopter: "1qvd0dd",
  rocket: "1oku95s",
  sailboat: "3kwpal",
  submarine: "934gv5",
  balloon: "26ndx",
  ufo: "hndicj",
  apple: "24ylxe",
  strawberry: "bv7mn7",
  banana: "12ooei6",
  carrot: "10y3sag",
  "ice-cream": "1w1qsez",
  cupcake: "1yxeb4f",
  cake: "10t751x",
  pizza: "14ftrq5",
  watermelon: "f84ygi",
  mushroom: "1g4j94o",
  pumpkin: "166na71",
  ghost: "bjhizd",
  bat: "fjhyzt",
  snowman: "bb8gc8",
  "christmas-tree": "dxs2bg",
  gift: "1q6slaf",
  "gingerbread-man": "479znd",
  "easter-egg": "vq4l80",
  lantern: "19rqb52",
  house: "1kqcbtu",
  castle: "iqnb2d",
  tree: "1vljkz2",
  flower: "elhans",
  sun: "pof6ya",
  moon: "1mnpg2j",
  umbrella: "qqn8ob",
  crown: "ovhrq4",
  robot: "1y0zfo5",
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

/** The built-in outline that a text begins with, if any, and the parts that follow it. Each ends with its goal. */
export function splitOutline(text: string): { name?: OutlineName; parts: string[] } {
  const parts = text.split("; ");
  const count = parts.findIndex((part) => part.startsWith("goal")) + 1;
  const digest = (hashText(parts.slice(0, count).join("; "), 0) >>> 0).toString(36);
  const name = (Object.keys(OUTLINES) as OutlineName[]).find((other) => OUTLINES[other] === digest);
  return { name, parts: name ? parts.slice(count) : parts };
}
