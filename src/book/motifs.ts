// The mazes of a book for adults. Each has its title in the catalogs, under its name, which book files hold.

import type { motifs } from "../i18n/en/scenes.ts";
import type { GenerateOptions } from "../options/maze.ts";

export type MotifName = keyof typeof motifs;

export const MOTIFS: Readonly<Record<MotifName, GenerateOptions>> = {
  "the-cat": { outline: "cat" },
  "the-owl": { outline: "owl" },
  "the-fox": { outline: "fox" },
  "the-lion": { outline: "lion" },
  "the-elephant": { outline: "elephant" },
  "the-rabbit": { outline: "rabbit" },
  "the-hedgehog": { outline: "hedgehog" },
  "the-squirrel": { outline: "squirrel" },
  "the-giraffe": { outline: "giraffe" },
  "the-panda": { outline: "panda" },
  "the-bird": { outline: "bird" },
  "the-chicken": { outline: "chicken" },
  "the-penguin": { outline: "penguin" },
  "the-butterfly": { outline: "butterfly" },
  "the-ladybug": { outline: "ladybug" },
  "the-snail": { outline: "snail" },
  "the-fish": { outline: "fish" },
  "the-whale": { outline: "whale" },
  "the-dolphin": { outline: "dolphin" },
  "the-turtle": { outline: "turtle" },
  "the-sailboat": { outline: "sailboat" },
  "the-balloon": { outline: "balloon" },
  "the-apple": { outline: "apple" },
  "the-strawberry": { outline: "strawberry" },
  "the-lantern": { outline: "lantern" },
  "the-castle": { outline: "castle" },
  "the-tree": { outline: "tree" },
  "the-moon": { outline: "moon" },
  "the-crown": { outline: "crown" },
  "the-heart": { outline: "heart" },
  "the-star": { outline: "star" },
  "the-diamond": { outline: "diamond" },
  "the-hedges": { grid: "square" },
  "the-wheel": { grid: "polar", ends: "center" },
  "the-honeycomb": { grid: "hex", outline: "hexagon" },
  "the-knot": { grid: "square", weave: 0.6 },
  "the-mosaic": { grid: "triangle" },
  "the-current": { grid: "organic" },
  "the-pavement": { grid: "hex" },
  "the-whirlpool": { outline: "circle" },
};
