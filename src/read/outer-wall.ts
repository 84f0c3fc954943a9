// The four sides of a maze, to tell openings in its outer wall from a wall that stops short.

import type { Unit } from "../maze/maze.ts";
import type { FoundLines, FoundTiles } from "./found.ts";

/** Along each side: 1 for wall, else 0. */
export type OuterWall = Readonly<Record<SideName, readonly number[]>>;
export type SideName = "top" | "bottom" | "left" | "right";

/** Beside a side of no more places than this, two places of wall may be chance. */
const SHORT_SIDE = 8;

export function outerWall(found: FoundTiles | FoundLines): OuterWall {
  const { rows, cols } = found;
  const [across, down, extra] =
    "isWall" in found ? [found.isWall, found.isWall, 0] : [found.northWalls, found.westWalls, 1];
  const row = (at: number): number[] => Array.from(across.subarray(at * cols, (at + 1) * cols));
  const col = (at: number): number[] => Array.from({ length: rows }, (_, y) => down[y * (cols + extra) + at]);
  return { top: row(0), bottom: row(rows - 1 + extra), left: col(0), right: col(cols - 1 + extra) };
}

/** How many places are open. */
export function gapsIn(side: ArrayLike<number>): number {
  let gaps = 0;
  for (let at = 0; at < side.length; at++) gaps += 1 - side[at];
  return gaps;
}

export function countOpenings(found: FoundTiles | FoundLines): number {
  return Object.values(outerWall(found)).reduce((sum, side) => sum + gapsIn(side), 0);
}

/** Whether more of a side is open than openings would account for. */
export function isBroken(side: readonly number[]): boolean {
  return gapsIn(side) > Math.max(2, side.length / 4);
}

/** How many runs of open places there are. */
function gatesIn(side: readonly number[]): number {
  return side.filter((wall, at) => wall === 0 && side[at - 1] !== 0).length;
}

/** The openings in the three other sides. Undefined unless those are wall, but for an entrance and an exit. */
export function gatesBeside(wall: OuterWall, name: SideName, unit: Unit): number | undefined {
  const side = wall[name];
  // Corner tiles belong to the side in question.
  const others = Object.values(wall).flatMap((other) =>
    other === side ? [] : [unit === "tile" ? other.slice(1, -1) : other],
  );
  const gates = others.reduce((sum, other) => sum + gatesIn(other), 0);
  const shortest = side.length > SHORT_SIDE ? 2 : 3;
  return gates > 2 || others.some((other) => other.length < shortest || gapsIn(other) > other.length / 3)
    ? undefined
    : gates;
}

/** The side that is far more open than the three others, as where a text was cut off. */
export function shortSide(wall: OuterWall, unit: Unit = "tile"): SideName | undefined {
  return (Object.keys(wall) as SideName[]).find((name) => {
    const [side, gates] = [wall[name], gatesBeside(wall, name, unit)];
    if (gates === undefined) return false;
    const stopsEarly = gapsIn(side.slice(-3)) === 3;
    const openings = gates + (unit === "tile" ? gatesIn(side) : gapsIn(side));
    return stopsEarly || gapsIn(side) > side.length / 2 || (gatesIn(side) > 1 && openings > 2);
  });
}
