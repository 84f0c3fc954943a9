// A floor is built in square chunks as the walker comes near them, one a frame, so that a step costs
// the same in a maze of any size.

import { Group, type Object3D } from "three";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import { isIn } from "../../maze/points.ts";
import { bridgesOf, buildBridge } from "./bridges.ts";
import { removeAndFree } from "./discard.ts";
import { buildGround } from "./ground.ts";
import { buildLandmarks } from "./landmarks.ts";
import { buildEnds } from "./marks.ts";
import type { WorldColors } from "./palette.ts";
import { SIGHT } from "./scale.ts";
import { floorPartOf } from "./floor-part.ts";
import { buildStairs } from "./stairs.ts";
import { buildWalls } from "./walls.ts";
import { build, type Materials } from "./materials.ts";

const SIDE = 6;
/** Chunks begin this far before the maze, so that no wall runs along the edge of one. */
const SHIFT = 0.27;
/** A missing chunk this near would be noticed. */
const NEAR = SIGHT / 2;

/** A chunk's column and row. */
type Chunk = Point;

export class Chunks {
  readonly group = new Group();
  private readonly maze: Maze;
  private readonly materials: Materials;
  private readonly palette: WorldColors;
  private readonly built = new Map<Chunk, Object3D>();
  private floor = 0;

  constructor(maze: Maze, materials: Materials, palette: WorldColors) {
    this.maze = maze;
    this.materials = materials;
    this.palette = palette;
  }

  /** Builds `all` that is in sight after a jump, `some` of it on a walk, or `nothing` once it all stands. */
  surround(spot: Point, floor: number): "all" | "some" | "nothing" {
    for (const [chunk, object] of this.built) {
      if (floor === this.floor && rangeOf(chunk, spot) < SIGHT + SIDE) continue;
      removeAndFree(object);
      this.built.delete(chunk);
    }
    this.floor = floor;
    const missing = this.missingAround(spot);
    if (missing.length === 0) return "nothing";
    const isUrgent = rangeOf(missing[0], spot) < NEAR;
    for (const chunk of isUrgent ? missing : [missing[0]]) this.buildChunk(chunk);
    return isUrgent ? "all" : "some";
  }

  /** Nearest first. */
  private missingAround(spot: Point): Chunk[] {
    const { width, height } = this.maze.grid.lattice;
    const indexAt = (place: number, length: number): number =>
      Math.floor((Math.max(0, Math.min(length, place)) + SHIFT) / SIDE);
    const standing = [...this.built.keys()];
    const missing: Chunk[] = [];
    for (let y = indexAt(spot.y - SIGHT, height); y <= indexAt(spot.y + SIGHT, height); y++) {
      for (let x = indexAt(spot.x - SIGHT, width); x <= indexAt(spot.x + SIGHT, width); x++) {
        const isBuilt = standing.some((chunk) => chunk.x === x && chunk.y === y);
        if (!isBuilt && rangeOf({ x, y }, spot) < SIGHT) missing.push({ x, y });
      }
    }
    return missing.sort((a, b) => rangeOf(a, spot) - rangeOf(b, spot));
  }

  private buildChunk(chunk: Chunk): void {
    const { maze } = this;
    const [left, top] = [chunk.x * SIDE - SHIFT, chunk.y * SIDE - SHIFT];
    const area = { left, top, right: left + SIDE, bottom: top + SIDE };
    const around = floorPartOf(maze, this.floor, area);
    const part = { ...around, cells: around.cells.filter((cell) => isIn(area, maze.grid.centerOf(cell))) };
    const object = build(this.materials, this.palette, (builders) => {
      for (const buildLayer of [buildWalls, buildGround, buildStairs, buildLandmarks, buildEnds])
        buildLayer(builders, part);
      for (const bridge of bridgesOf(part)) if (isIn(area, bridge.center)) buildBridge(builders, bridge);
    });
    this.built.set(chunk, object);
    this.group.add(object);
  }
}

/** From a point to the nearest part of a chunk. */
function rangeOf(chunk: Chunk, spot: Point): number {
  const gap = (index: number, place: number): number =>
    Math.max(0, Math.abs((index + 0.5) * SIDE - SHIFT - place) - SIDE / 2);
  return Math.hypot(gap(chunk.x, spot.x), gap(chunk.y, spot.y));
}
