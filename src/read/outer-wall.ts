// The four sides of a maze, to tell openings in its outer wall from a wall that stops short.

import type { Unit } from "../maze/maze.ts";
import type { FoundLines, FoundTiles } from "./found.ts";

/** Along each side: 1 for wall, else 0. */
export type OuterWall = Readonly<Record<SideName, readonly number[]>>;
export type SideName = "top" | "bottom" | "left" | "right";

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
  return gapsIn(Object.values(outerWall(found)).flat());
}

/** Whether more of a side is open than openings would account for. */
export function isBroken(side: readonly number[]): boolean {
  return gapsIn(side) > Math.max(2, side.length / 4);
}

/** The side that is far more open than the three others, as where a text was cut off. */
export function shortSide(wall: OuterWall, unit: Unit = "tile"): SideName | undefined {
  const gatesIn = (side: readonly number[]): number =>
    side.filter((wall, at) => wall === 0 && side[at - 1] !== 0).length;
  return (Object.keys(wall) as SideName[]).find((name) => {
    const side = wall[name];
    // Corner tiles belong to the side in question.
    const others = Object.values(wall).flatMap((other) =>
      other === side ? [] : [unit === "tile" ? other.slice(1, -1) : other],
    );
    const gates = others.reduce((sum, other) => sum + gatesIn(other), 0);
    if (gates > 2 || others.some((other) => other.length < 3 || gapsIn(other) > other.length / 3)) return false;
    const stopsEarly = gapsIn(side.slice(-3)) === 3;
    const openings = gates + (unit === "tile" ? gatesIn(side) : gapsIn(side));
    return stopsEarly || gapsIn(side) > side.length / 2 || (gatesIn(side) > 1 && openings > 2);
  });
}
