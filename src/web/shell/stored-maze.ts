import { packCrossings } from "../../maze/crossings.ts";
import type { MazeData } from "../../maze/maze.ts";

/** A maze that any version put in the browser's database or history. Version 0.1 kept crossings as objects. */
export function upgradeMazeData(data: MazeData): MazeData {
  const crossings: unknown = data.plan?.crossings;
  return Array.isArray(crossings) ? { ...data, plan: { ...data.plan, crossings: packCrossings(crossings) } } : data;
}
