// What warms Design up: first mazes that between them reach most of the code, then the cells that one click asks for.

import { AGES } from "../../../generate/age.ts";
import { onceStored, SAMPLE_LETTERS, sampleMaze, warmUpAtRest } from "../warm-up.ts";
import { AT_HAND } from "./shape-picker.tsx";

/** A larger sample would hold up a change. */
const MOST_CELLS = 250;

const MAZES = [
  sampleMaze({ grid: "organic", outline: "heart", difficulty: "easy" }),
  sampleMaze({ grid: "organic" }),
  sampleMaze({ rules: "keys", startArt: { outline: "floor 0 0 90 0 0 90" } }),
  sampleMaze({ age: 5 }),
  sampleMaze({ difficulty: "expert" }),
  sampleMaze({ rules: "switches" }),
  sampleMaze({ rules: "keys" }),
];

const CELLS = [
  ...AT_HAND.map((outline) => sampleMaze({ grid: "organic", outline })),
  ...Object.entries(AGES).flatMap(([age, { cells }]) => (cells > MOST_CELLS ? [] : sampleMaze({ age: Number(age) }))),
];

export function warmUpDesign(): () => void {
  return warmUpAtRest(() => [...MAZES, ...onceStored(SAMPLE_LETTERS), ...CELLS]);
}
