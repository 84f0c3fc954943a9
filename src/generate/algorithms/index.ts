import type { Recording } from "../../maze/recording.ts";
import type { AlgorithmName } from "../../maze/spec.ts";
import { aldousBroder } from "./aldous-broder.ts";
import { backtracker } from "./backtracker.ts";
import { binaryTree } from "./binary-tree.ts";
import type { Carving } from "./carving.ts";
import { division } from "./division.ts";
import { eller } from "./eller.ts";
import { growingTree } from "./growing-tree.ts";
import { huntAndKill } from "./hunt-and-kill.ts";
import { kruskal } from "./kruskal.ts";
import { prim } from "./prim.ts";
import { sidewinder } from "./sidewinder.ts";
import { wilson } from "./wilson.ts";

export interface Algorithm {
  readonly carve: (carving: Carving) => void;
  /** Where it begins unless told otherwise. Left out if it does not grow from one cell. */
  readonly origin?: "random" | "middle";
  /** It works on whole rows: a square grid of one floor, with no mask. */
  readonly needsRows?: true;
}

/** Codes store an algorithm by its place in this table: add new ones at the end. */
export const ALGORITHMS: Readonly<Record<AlgorithmName, Algorithm>> = {
  backtracker: { carve: backtracker, origin: "random" },
  prim: { carve: prim, origin: "random" },
  kruskal: { carve: kruskal },
  // Walks find the middle sooner than a corner, and the mazes are as fair from any root.
  wilson: { carve: wilson, origin: "middle" },
  "aldous-broder": { carve: aldousBroder, origin: "random" },
  "hunt-and-kill": { carve: huntAndKill, origin: "random" },
  "growing-tree": { carve: growingTree, origin: "random" },
  eller: { carve: eller, needsRows: true },
  division: { carve: division, needsRows: true },
  sidewinder: { carve: sidewinder, needsRows: true },
  "binary-tree": { carve: binaryTree, needsRows: true },
};

/** Whether it carves in many places and joins them later, rather than grow from one cell or add walls. */
export function carvesInPieces(name: AlgorithmName, { startsOpen }: Recording): boolean {
  return !ALGORITHMS[name].origin && !startsOpen;
}
