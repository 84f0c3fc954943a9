import type { Vector3 } from "three";
import { doorOf, isSeam } from "../../maze/geometry.ts";
import { NO_CELL, type Cell } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { hasSide, UP } from "../../maze/sides.ts";
import { DECK_HEIGHT, isBridge } from "./bridges.ts";
import { CLIMB_MS, Glide, STEP_MS } from "./glide.ts";
import { headingOf, type Heading } from "./heading.ts";
import { STORY } from "./scale.ts";
import { raised } from "./shapes.ts";

/** Someone who goes from cell to cell: through doors, over bridges and up stairs, and never through a wall. */
export class Walker {
  readonly glide: Glide;
  private readonly maze: Maze;
  private readonly cuts: boolean;
  private lastStep = -Infinity;
  private cell: Cell = NO_CELL;

  constructor(maze: Maze, cuts: boolean) {
    this.maze = maze;
    this.cuts = cuts;
    this.glide = new Glide(this.footing(maze.startCell), 0);
  }

  /** With no heading, it faces the way it goes. */
  goTo(cell: Cell, heading: Heading | undefined, now: number): void {
    const { glide, cell: from } = this;
    const { grid, open } = this.maze;
    const side = grid.sideToward(from, cell);
    const isStep = side >= 0 && hasSide(open[from], side);
    const facing = heading ?? (isStep && side < UP ? headingOf(grid, from, side) : undefined);
    const to = this.footing(cell);
    this.cell = cell;
    if (this.cuts || (cell !== from && (!isStep || isSeam(grid, from, side))))
      return glide.cutTo(to, facing ?? glide.heading);

    if (facing !== undefined) glide.face(facing, now);
    if (cell === from) return;
    if (side >= UP) return glide.walk([to], CLIMB_MS, now);
    const door = raised(doorOf(grid, from, side), (this.footing(from).y + to.y) / 2);
    glide.walk([door, to], this.stepTime(now), now);
  }

  /** The floor that a point of this height belongs to. */
  floorAt(height: number): number {
    return Math.floor((this.glide.place.y + height) / STORY);
  }

  /** Steps that come at an easy pace, as from a held key, each last until the next and join into one even walk. */
  private stepTime(now: number): number {
    const pace = now - this.lastStep;
    this.lastStep = now;
    return pace < 2 * STEP_MS ? Math.max(STEP_MS, 1.05 * pace) : STEP_MS;
  }

  private footing(cell: Cell): Vector3 {
    const { grid } = this.maze;
    return raised(grid.centerOf(cell), grid.floorOf(cell) * STORY + (isBridge(this.maze, cell) ? DECK_HEIGHT : 0));
  }
}
