import fc from "fast-check";
import { expect, test } from "vitest";
import { dealLevel, levelOf } from "../../src/game/levels.ts";
import { exitToward } from "../../src/game/steering.ts";
import { cellTouched, traceToward } from "../../src/game/travel.ts";
import { generate, type Maze } from "../../src/index.ts";
import { listSides, STAIRS } from "../../src/maze/sides.ts";
import { padButtons } from "../../src/web/play/input/pad-buttons.ts";
import { firstHeading, sideAhead, turn } from "../../src/web/render3d/heading.ts";
import { anyOptions } from "../support/any-maze.ts";
import { standing } from "./player.ts";

/** The sides that a finger can take from a cell, in each view. Stairs have buttons of their own. */
const VIEWS = {
  "by a tap, from above": (maze: Maze, cell: number) =>
    listSides(maze.open[cell]).map((side) => {
      const { grid } = maze;
      const tapped = cellTouched(standing(maze, cell), grid.centerOf(grid.neighbor(cell, side)));
      return traceToward(standing(maze, cell), tapped)[0];
    }),
  "by the arrows beside the stack": (maze: Maze, cell: number) =>
    padButtons(maze.grid, false).map(({ direction }) => exitToward(maze, cell, direction)),
  "by turning and walking, in first person": (maze: Maze, cell: number) => {
    let heading = firstHeading(maze, cell);
    return Array.from({ length: 12 }, () => sideAhead(maze, cell, (heading = turn(maze, cell, heading, "left"))));
  },
};

const MAZES = [
  ...Array.from({ length: 20 }, (_, deal) => dealLevel(levelOf(25), `deal ${deal}`)),
  ...fc.sample(anyOptions, { numRuns: 100, seed: 25 }).map((options) => generate(options)),
];

test.each(Object.entries(VIEWS))("every exit of every cell can be taken %s", (_, sidesFrom) => {
  const missed: unknown[] = [];
  for (const maze of MAZES) {
    maze.grid.forEachCell((cell) => {
      const taken = sidesFrom(maze, cell);
      for (const side of listSides(maze.open[cell] & ~STAIRS))
        if (!taken.includes(side)) missed.push({ spec: maze.spec, cell, side });
    });
  }
  expect(missed.slice(0, 3)).toEqual([]);
});
