// When to pick each grid and algorithm, in one line.

import type { StyleName, ThemeName } from "../src/index.ts";
import type { GridName } from "../src/maze/lattices/index.ts";
import type { AlgorithmName } from "../src/maze/spec.ts";

export const WHEN_TO_PICK: Readonly<Record<GridName | AlgorithmName, string>> = {
  square: "The classic, and the one that text and tile maps can hold.",
  hex: "Six ways out of each cell, for flowing passages with more choices.",
  triangle: "Three ways out of each cell, for zigzags that are hard on the eye.",
  polar: "Rings around a center, for a round maze with a goal in the middle.",
  organic: "Rings that follow a shape, with curved walls: for pages that look drawn by hand.",
  backtracker: "Long, winding passages: the best to play.",
  prim: "Many short dead ends and a direct way: good for beginners.",
  kruskal: "An even texture with no grain.",
  wilson: "Every possible maze is equally likely: for fair samples.",
  "aldous-broder": "As fair as Wilson's and simpler, but slow.",
  "hunt-and-kill": "Long passages and the fewest dead ends.",
  "growing-tree": "Anything from winding to bushy, by how it picks.",
  eller: "Made a row at a time: for mazes too large for memory.",
  division: "Long straight walls, like rooms in a building.",
  sidewinder: "An open top row, and easy from the bottom up.",
  "binary-tree": "The simplest to understand, with a strong diagonal.",
};

/** What each theme and style looks like. */
export const LOOKS: Readonly<Record<ThemeName | StyleName, string>> = {
  classic: "Black on white, for any printer.",
  paper: "Ink on warm paper, with a red thread.",
  night: "Pale walls on deep blue, for screens.",
  blueprint: "White lines on an architect's blue.",
  garden: "Dark hedges and gravel paths on a lawn.",
  candy: "Plum on pink and cream, for parties.",
  line: "Each wall is a line.",
  corridor: "Each passage is a winding path with an outline. A weave gets this by default.",
};
