// A floor is built in square plots as the walker comes near them, one a frame, so that a step costs
// the same in a maze of any size.

import { Group, type Object3D } from "three";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import { bridgesOf, buildBridge } from "./bridges.ts";
import { takeDown } from "./discard.ts";
import { buildGround } from "./ground.ts";
import { buildLandmarks } from "./landmarks.ts";
import { isIn } from "./lines.ts";
import { buildEnds } from "./marks.ts";
import type { Palette } from "./palette.ts";
import { SIGHT } from "./scale.ts";
import { siteOf } from "./site.ts";
import { buildStairs } from "./stairs.ts";
import { buildWalls } from "./walls.ts";
import { build, type Materials } from "./works.ts";

const SIDE = 6;
/** Plots begin this far before the maze, so that no wall runs along the edge of one. */
const SHIFT = 0.27;
/** A missing plot this near would be noticed. */
const NEAR = SIGHT / 2;

/** A plot's column and row. */
type Plot = Point;

export class Plots {
  readonly group = new Group();
  private readonly maze: Maze;
  private readonly materials: Materials;
  private readonly palette: Palette;
  private readonly built = new Map<Plot, Object3D>();
  private floor = 0;

  constructor(maze: Maze, materials: Materials, palette: Palette) {
    this.maze = maze;
    this.materials = materials;
    this.palette = palette;
  }

  /** Builds `all` that is in sight after a jump, `some` of it on a walk, or `nothing` once it all stands. */
  surround(spot: Point, floor: number): "all" | "some" | "nothing" {
    for (const [plot, object] of this.built) {
      if (floor === this.floor && rangeOf(plot, spot) < SIGHT + SIDE) continue;
      takeDown(object);
      this.built.delete(plot);
    }
    this.floor = floor;
    const missing = this.missingAround(spot);
    if (missing.length === 0) return "nothing";
    const isUrgent = rangeOf(missing[0], spot) < NEAR;
    for (const plot of isUrgent ? missing : [missing[0]]) this.buildPlot(plot);
    return isUrgent ? "all" : "some";
  }

  /** Nearest first. */
  private missingAround(spot: Point): Plot[] {
    const { width, height } = this.maze.grid.lattice;
    const indexAt = (place: number, length: number): number =>
      Math.floor((Math.max(0, Math.min(length, place)) + SHIFT) / SIDE);
    const standing = [...this.built.keys()];
    const missing: Plot[] = [];
    for (let y = indexAt(spot.y - SIGHT, height); y <= indexAt(spot.y + SIGHT, height); y++) {
      for (let x = indexAt(spot.x - SIGHT, width); x <= indexAt(spot.x + SIGHT, width); x++) {
        const isBuilt = standing.some((plot) => plot.x === x && plot.y === y);
        if (!isBuilt && rangeOf({ x, y }, spot) < SIGHT) missing.push({ x, y });
      }
    }
    return missing.sort((a, b) => rangeOf(a, spot) - rangeOf(b, spot));
  }

  private buildPlot(plot: Plot): void {
    const { maze } = this;
    const [left, top] = [plot.x * SIDE - SHIFT, plot.y * SIDE - SHIFT];
    const area = { left, top, right: left + SIDE, bottom: top + SIDE };
    const around = siteOf(maze, this.floor, area);
    const site = { ...around, cells: around.cells.filter((cell) => isIn(area, maze.grid.centerOf(cell))) };
    const object = build(this.materials, this.palette, (works) => {
      for (const part of [buildWalls, buildGround, buildStairs, buildLandmarks, buildEnds]) part(works, site);
      for (const bridge of bridgesOf(site)) if (isIn(area, bridge.center)) buildBridge(works, bridge);
    });
    this.built.set(plot, object);
    this.group.add(object);
  }
}

/** From a point to the nearest part of a plot. */
function rangeOf(plot: Plot, spot: Point): number {
  const gap = (index: number, place: number): number =>
    Math.max(0, Math.abs((index + 0.5) * SIDE - SHIFT - place) - SIDE / 2);
  return Math.hypot(gap(plot.x, spot.x), gap(plot.y, spot.y));
}
