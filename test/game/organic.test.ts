// An organic maze's walls are moved after it is carved. The player and the finger must go by where they are drawn.

import { expect, test } from "vitest";
import { collect } from "../../src/web/render3d/lines.ts";
import { traceWalls } from "../../src/draw/walls.ts";
import { exitAlong, exitsOf, exitToward } from "../../src/game/steering.ts";
import { cellTouched, traceToward } from "../../src/game/travel.ts";
import { generate, solve, type Maze } from "../../src/index.ts";
import { pointOnStep } from "../../src/maze/geometry.ts";
import { between } from "../../src/maze/points.ts";
import { listSides } from "../../src/maze/sides.ts";
import { firstHeading, headingAfter, sideAhead, sideBehind, turn } from "../../src/web/render3d/heading.ts";
import { level, standing, start } from "./player.ts";

const MAZES = [
  ...[31, 32, 33, 34, 35].map((number) => level(number).maze),
  ...(["star", "giraffe", "butterfly"] as const).map((outline) =>
    generate({ grid: "organic", outline, cells: 200, braid: 0.5, seed: "finger" }),
  ),
];

function stepsIn(maze: Maze) {
  const steps: { cell: number; side: number; to: number }[] = [];
  maze.grid.forEachCell((cell) => {
    for (const side of listSides(maze.open[cell])) steps.push({ cell, side, to: maze.grid.neighbor(cell, side) });
  });
  return steps;
}

test("every exit has a key and a swipe of its own, and an arrow takes nearly all", () => {
  for (const maze of MAZES) {
    const { grid } = maze;
    const steps = stepsIn(maze);
    const exits = steps.map(({ cell, side }) => exitsOf(maze, cell).find((exit) => exit.side === side));
    const sides = steps.map(({ side }) => side);
    expect(steps.map(({ cell }, i) => exitToward(maze, cell, exits[i].key))).toEqual(sides);
    const swipes = steps.map(({ cell, to }) => {
      const [a, b] = [grid.centerOf(cell), grid.centerOf(to)];
      return exitAlong(maze, cell, { x: b.x - a.x, y: b.y - a.y });
    });
    expect(swipes).toEqual(sides);
    expect(exits.filter(({ needsExtraKey }) => needsExtraKey).length).toBeLessThan(0.03 * steps.length);
  }
});

test("the player keeps clear of the walls that are drawn", () => {
  for (const maze of MAZES) {
    const walls = collect((pen) => traceWalls(maze, pen)).flatMap((line) =>
      line.slice(1).flatMap((point, i) => [0, 0.25, 0.5, 0.75].map((share) => between(point, line[i], share))),
    );
    const way = solve(maze).path.cells;
    const places = [...way.subarray(1)].flatMap((to, i) =>
      [0, 0.25, 0.5, 0.75].map((share) => pointOnStep(maze.grid, way[i], to, share)),
    );
    const squares = places.map((place) =>
      walls.reduce((least, wall) => Math.min(least, (place.x - wall.x) ** 2 + (place.y - wall.y) ** 2), 9),
    );
    expect(Math.sqrt(Math.min(...squares))).toBeGreaterThan(0.2);
  }
});

test("a finger that wobbles along the drawn passages wins without a wasted step", () => {
  for (const maze of MAZES) {
    const game = start(maze);
    const way = game.best.states;
    for (let step = 1; step < way.length; step++) {
      for (const share of [0.2, 0.8, 1]) {
        const { x, y } = pointOnStep(maze.grid, way[step - 1], way[step], share);
        const finger = { x: x + 0.15 * Math.cos(step), y: y + 0.15 * Math.sin(step) };
        for (const side of traceToward(game.run, cellTouched(game.run, finger))) game.move(side, 0);
      }
    }
    expect([game.run.isSolved, game.run.steps]).toEqual([true, game.best.cost]);
  }
});

test("a tap on the next cell goes there", () => {
  for (const maze of MAZES) {
    const steps = stepsIn(maze);
    const tapped = steps.map(({ cell, to }) =>
      traceToward(standing(maze, cell), cellTouched(standing(maze, cell), maze.grid.centerOf(to))),
    );
    expect(tapped).toEqual(steps.map(({ side }) => [side]));
  }
});

test("in first person, turning faces every exit, forward follows a bend, and back returns", () => {
  for (const maze of MAZES) {
    const faults = stepsIn(maze).filter(({ cell, side, to }) => {
      let heading = firstHeading(maze, cell);
      for (let turns = 0; turns < 12 && sideAhead(maze, cell, heading) !== side; turns++)
        heading = turn(maze, cell, heading, "left");
      const after = headingAfter(maze, cell, side, heading);
      const back = maze.grid.back(cell, side);
      const onward = listSides(maze.open[to]).filter((exit) => exit !== back);
      const followsBend =
        onward.length !== 1 || (sideAhead(maze, to, after) === onward[0] && sideBehind(maze, to, after) === back);
      return sideAhead(maze, cell, heading) !== side || !followsBend;
    });
    expect(faults).toEqual([]);
  }
});
