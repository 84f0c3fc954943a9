import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toFile } from "../../src/files.ts";
import {
  createRouter,
  drawMaze,
  fromCode,
  fromTiles,
  generate,
  parseText,
  solve,
  toCode,
  toJson,
  toSvg,
  toText,
  type Maze,
  type Position,
} from "../../src/index.ts";
import { Random } from "../../src/maze/random.ts";
import { anyOptions } from "../support/any-maze.ts";
import { mazewright, scratchFolder } from "../support/command.ts";
import { keyOf, positionsOf } from "../support/invariants.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 60);
const at = (row: number, col: number) => ({ row, col });

/** The moves from a place and what each costs, straight from the rules. */
function movesFrom(maze: Maze, from: Position, diagonal: boolean, blocked: Set<string>): [Position, number][] {
  const isFree = (place: Position) => maze.has(place) && !blocked.has(keyOf(place));
  const moves = maze
    .exits(from)
    .filter(isFree)
    .map((to): [Position, number] => [to, maze.costAt(to)]);
  for (const row of diagonal ? [from.row - 1, from.row + 1] : []) {
    for (const col of [from.col - 1, from.col + 1]) {
      const to = { ...from, row, col };
      if ([to, { ...from, row }, { ...from, col }].every(isFree)) moves.push([to, Math.SQRT2 * maze.costAt(to)]);
    }
  }
  return moves;
}

function plainDijkstra(maze: Maze, from: Position, diagonal: boolean, blocked: Set<string>) {
  const costs = new Map<string, number>();
  const queue: [Position, number][] = blocked.has(keyOf(from)) ? [] : [[from, 0]];
  while (queue.length > 0) {
    const [here, cost] = queue.sort((a, b) => b[1] - a[1]).pop();
    if (costs.has(keyOf(here))) continue;
    costs.set(keyOf(here), cost);
    for (const [to, more] of movesFrom(maze, here, diagonal, blocked)) {
      if (!costs.has(keyOf(to))) queue.push([to, cost + more]);
    }
  }
  return costs;
}

/** Blocks and frees cells at random, and checks the routes in between. */
function expectCheapest(maze: Maze, diagonal: boolean, random: Random) {
  const router = createRouter(maze, { diagonal });
  const positions = positionsOf(maze);
  const anywhere = () => positions[random.below(positions.length)];
  const blocked = new Set<string>();
  const everBlocked: Position[] = [];
  for (let round = 0; round < 4; round++) {
    const from = anywhere();
    const costs = plainDijkstra(maze, from, diagonal, blocked);
    for (let i = 0; i < 8; i++) {
      const to = anywhere();
      const way = router.route(from, to);
      expect(way?.cost ?? -1).toBeCloseTo(costs.get(keyOf(to)) ?? -1, 8);
      if (!way) continue;
      const path = [...way.path];
      const paid = path.slice(1).map((next, step) => {
        return movesFrom(maze, path[step], diagonal, blocked).find(([place]) => keyOf(place) === keyOf(next))?.[1];
      });
      expect([keyOf(path[0]), keyOf(path.at(-1)), paid.length]).toEqual([keyOf(from), keyOf(to), way.steps]);
      expect(paid.reduce((sum, cost) => sum + cost, 0)).toBeCloseTo(way.cost, 8);
    }
    for (let count = random.below(3 + (positions.length >> 4)); count > 0; count--) {
      const isFreed = everBlocked.length > 0 && random.below(3) === 0;
      const place = isFreed ? everBlocked[random.below(everBlocked.length)] : anywhere();
      router[isFreed ? "unblock" : "block"](place);
      blocked[isFreed ? "delete" : "add"](keyOf(place));
      everBlocked.push(place);
      expect(router.isBlocked(place)).toBe(!isFreed);
    }
  }
}

describe("a route is as cheap as plain Dijkstra's, while cells are blocked and freed", () => {
  const side = fc.integer({ min: 1, max: 22 });
  const [walls, mud] = [fc.constantFrom(0, 2, 5, 12, 35), fc.constantFrom(0, 0, 30)];

  test.each([true, false])("on any map, with diagonal %s", (diagonal) => {
    fc.assert(
      fc.property(side, side, walls, mud, fc.string(), (rows, cols, wallShare, mudShare, seed) => {
        const random = new Random(seed);
        const tile = () => (random.below(100) < wallShare ? 1 : random.below(100) < mudShare ? 2 + random.below(2) : 0);
        const tiles = Array.from({ length: rows }, () => Array.from({ length: cols }, tile));
        tiles[random.below(rows)][random.below(cols)] = 0;
        expectCheapest(fromTiles(tiles, { costs: { 0: 1, 2: 2, 3: 255 } }), diagonal, random);
      }),
      { seed: 1, numRuns: RUNS },
    );
  });

  test("in any maze", () => {
    fc.assert(
      fc.property(anyOptions, (options) => expectCheapest(generate(options), false, new Random(String(options.seed)))),
      { seed: 2, numRuns: RUNS },
    );
  });

  test("among tiles on several floors", () => {
    for (const seed of ["a", "b", "c", "d"]) {
      let maze = parseText(toText(generate({ size: 4, floors: 3, braid: 1, seed }), { format: "blocks" }));
      for (const floor of [0, 1, 2])
        for (const i of [2, 4, 6]) maze = maze.withTile({ row: i, col: i, floor }, "floor");
      expect(maze.floors).toBe(3);
      expectCheapest(maze, true, new Random(seed));
    }
  });

  test("along a row too long for one jump", () => {
    const router = createRouter(fromTiles([new Uint8Array(70_000), new Uint8Array(70_000)]), { diagonal: true });
    expect(router.route(at(0, 0), at(1, 69_999))?.cost).toBeCloseTo(69_998 + Math.SQRT2, 6);
    router.block(at(1, 40_000));
    expect(router.route(at(1, 69_999), at(1, 0))?.cost).toBeCloseTo(69_997 + 2 * Math.SQRT2, 6);
  });
});

describe("fromTiles", () => {
  test("takes only the values with a cost for floor, however the map looks", () => {
    const rows = [
      [0, 0, 0],
      [0, 1, 0],
      [0, 0, 0],
    ];
    expect(positionsOf(fromTiles(rows))).toHaveLength(8);
    expect(positionsOf(fromTiles(rows, { costs: { 1: 1 } }))).toMatchObject([at(1, 1)]);
  });

  test("takes strings and typed arrays as rows, and ends", () => {
    const map = fromTiles([".🌊.", "..."], { costs: { ".": 1, "🌊": 4 }, goal: at(0, 2) });
    expect([map.cols, solve(map)?.cost, solve(map)?.steps]).toEqual([3, 4, 4]);
    expect(solve(fromTiles([Uint8Array.of(0, 0), Uint8Array.of(1, 0)]))?.steps).toBe(2);
  });

  test("gives a map whose costs survive JSON, a graph and a code", async () => {
    const map = fromTiles(
      [
        [0, 2, 1, 3],
        [3, 0, 0, 2],
      ],
      { costs: { 0: 1, 2: 70, 3: 255 } },
    );
    const graph = new TextDecoder().decode(await toFile(map, "graph"));
    const costsOf = (maze: Maze) => positionsOf(maze).map((place) => maze.costAt(place));
    for (const copy of [parseText(toJson(map)), parseText(graph), fromCode(toCode(map))]) {
      expect(costsOf(copy)).toEqual([1, 70, 255, 255, 1, 1, 70]);
    }
  });

  test.each<[unknown, unknown, RegExp]>([
    [[], {}, /array of rows/],
    [[0, 0], {}, /array of rows/],
    [[[0, 0], [0]], {}, /Row 1 has 1 tiles, and row 0 has 2/],
    [[[0, {}]], {}, /tile at 0,1/],
    [[[1]], {}, /all is wall/],
    [[[0]], { costs: { 0: 1.5 } }, /whole number from 1 to 255/],
    [[[0]], { costs: { 0: 0 } }, /for a wall, give none/],
    [[[0]], { costs: new Map([[0, 1]]) }, /plain object/],
    [[[0, 1]], { goal: at(0, 1) }, /goal 0,1 is in a wall/],
    [Array(2000).fill(new Uint8Array(2000)), { costs: { 0: 255 } }, /add up to more than/],
  ])("names what is wrong with its input (%#)", (rows, options, reason) => {
    expect(() => fromTiles(rows as never, options)).toThrow(reason);
  });
});

test("a router refuses diagonals between lines, and to block or free a wall", () => {
  expect(() => createRouter(generate({ size: 3 }), { diagonal: true })).toThrow(/needs a maze of tiles/);
  expect(() => createRouter(fromTiles([[0, 1]])).unblock(at(0, 1))).toThrow(/0,1 is in a wall/);
});

describe("solve --diagonal", () => {
  const input = "#######\n#S....#\n#.....#\n#..#..#\n#..#.G#\n#######\n";

  test("gives the cost, and draws the way in each kind of format", () => {
    const json = JSON.parse(mazewright(["solve", "-", "--diagonal", "--json"], { input }).stdout);
    expect(json.cost).toBeCloseTo(3 + 2 * Math.SQRT2);
    expect(json.path).toHaveLength(6);
    const text = mazewright(["solve", "-", "--diagonal"], { input });
    expect(text.stdout.match(/•/g)).toHaveLength(4);
    expect(text.stderr).toMatch(/5 steps, costing 5.828/);
    const file = join(scratchFolder(), "way.stl");
    expect(mazewright(["solve", "-", "--diagonal", "-o", file], { input }).status).toBe(0);
    expect(readFileSync(file).length).toBeGreaterThan(84);
  });

  test("refuses a solver that cannot go diagonally", () => {
    expect(mazewright(["solve", "-", "--diagonal", "--solver", "bfs"], { input }).stderr).toMatch(/only one of/);
  });

  test("is drawn as one line, and never round the corner of a wall", () => {
    const maze = parseText(input);
    const { path } = createRouter(maze, { diagonal: true }).route(maze.start, at(2, 2));
    const calls: string[] = [];
    const pen = new Proxy({}, { get: (_, name: string) => () => calls.push(name) });
    drawMaze(maze, { solution: path })
      .layers.find(({ id }) => id === "solution")
      .trace(pen as never);
    expect(calls).toEqual(["moveTo", "lineTo"]);
    expect(() => toSvg(maze.withTile(at(1, 2), "wall"), { solution: path })).toThrow(/no passage leads/);
  });
});
