// Routes on maps like those of games. MAZEWRIGHT_MAPS names a folder of Moving AI .map files to use in place of ours.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRouter, fromTiles, parseText, toTiles, type Position, type Router } from "mazewright";
import createGraph from "ngraph.graph";
import { aStar } from "ngraph.path";
import pathfinding from "pathfinding";
import { Random } from "../src/maze/random.ts";
import { ms, race, versus, type Contender, type Result } from "./measure.ts";

type Tiles = number[][];
type Pair = readonly [Position, Position];

const ROUTES = 40;
const COSTS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 8 };

/** Smooth hills from 0 to 1, about `span` tiles wide, with smaller bumps on them. */
function hills(size: number, span: number, random: Random): number[][] {
  const layer = (width: number): ((row: number, col: number) => number) => {
    const count = Math.ceil(size / width) + 1;
    const peaks = Array.from({ length: count * count }, () => random.below(1000) / 1000);
    return (row, col) => {
      const at = Math.floor(row / width) * count + Math.floor(col / width);
      const [down, across] = [(row / width) % 1, (col / width) % 1];
      const along = (first: number): number => peaks[first] * (1 - across) + peaks[first + 1] * across;
      return along(at) * (1 - down) + along(at + count) * down;
    };
  };
  const [large, small] = [layer(span), layer(span / 4)];
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (__, col) => 0.8 * large(row, col) + 0.2 * small(row, col)),
  );
}

function ground(size: number, span: number, wallFrom: number): Tiles {
  return hills(size, span, new Random(`${size} ${span}`)).map((line) =>
    line.map((height) => Number(height > wallFrom)),
  );
}

function maps(): [name: string, tiles: Tiles][] {
  const folder = process.env.MAZEWRIGHT_MAPS;
  if (folder === undefined) {
    return [
      ["caves, 256×256", ground(256, 16, 0.54)],
      ["caves, 512×512", ground(512, 24, 0.54)],
      ["fields, 512×512", ground(512, 48, 0.62)],
    ];
  }
  const names = readdirSync(folder).filter((name) => name.endsWith(".map"));
  return names.map((name) => [name, toTiles(parseText(readFileSync(join(folder, name), "utf8"))).tiles]);
}

/** Pairs of tiles that have a way between them. */
function pairsOn(tiles: Tiles): Pair[] {
  const map = fromTiles(tiles, { costs: COSTS });
  const router = createRouter(map);
  const random = new Random("pairs");
  const anywhere = (): Position => ({ row: random.below(map.rows), col: random.below(map.cols) });
  const pairs: Pair[] = [];
  while (pairs.length < ROUTES) {
    const [from, to] = [anywhere(), anywhere()];
    if (map.has(from) && map.has(to) && router.route(from, to)) pairs.push([from, to]);
  }
  return pairs;
}

/** `costOf` is for a route that `find` gave, and runs off the clock. */
function contender<Route>(
  name: string,
  pairs: readonly Pair[],
  expected: readonly number[],
  find: (pair: Pair) => Route,
  costOf: (route: Route) => number,
): Contender {
  return {
    name,
    run() {
      const routes = pairs.map(find);
      return () => routes.forEach((route, i) => assert.ok(Math.abs(costOf(route) - expected[i]) < 1e-6, name));
    },
  };
}

/** A router that has been in use for a while, as in a game, and what it says that each route costs. */
function ours(tiles: Tiles, pairs: readonly Pair[], diagonal: boolean): [Contender, number[]] {
  const router = createRouter(fromTiles(tiles, { costs: COSTS }), { diagonal });
  const find = ([from, to]: Pair): number => router.route(from, to)?.cost ?? NaN;
  for (let round = 0; round < 20; round++) pairs.forEach(find);
  const costs = pairs.map(find);
  return [contender("ours", pairs, costs, find, Number), costs];
}

/** Each query uses up a grid, so it needs a clone. */
function pathfinder(tiles: Tiles, pairs: readonly Pair[], costs: number[], diagonal: boolean): Contender {
  const grid = new pathfinding.Grid(tiles);
  const { OnlyWhenNoObstacles, Never } = pathfinding.DiagonalMovement;
  const finder = new pathfinding.AStarFinder({ diagonalMovement: diagonal ? OnlyWhenNoObstacles : Never });
  const find = ([from, to]: Pair): number[][] => finder.findPath(from.col, from.row, to.col, to.row, grid.clone());
  const lengthOf = (path: number[][]): number =>
    path.slice(1).reduce((sum, [x, y], i) => sum + Math.hypot(x - path[i][0], y - path[i][1]), 0);
  return contender("pathfinding", pairs, costs, find, lengthOf);
}

function ngraph(tiles: Tiles, pairs: readonly Pair[], costs: number[], diagonal: boolean): Contender {
  const graph = createGraph<Position, number>();
  const idOf = ({ row, col }: Position): number => row * tiles[0].length + col;
  const costAt = (row: number, col: number): number | undefined => COSTS[tiles[row]?.[col]];
  const steps = [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => [down, across]))
    .filter(([down, across]) => (diagonal ? down !== 0 || across !== 0 : Math.abs(down + across) === 1));
  tiles.forEach((line, row) =>
    line.forEach((_, col) => {
      if (!costAt(row, col)) return;
      graph.addNode(idOf({ row, col }), { row, col });
      for (const [down, across] of steps) {
        const [length, cost] = [Math.hypot(down, across), costAt(row + down, col + across)];
        const cutsCorner = !costAt(row + down, col) || !costAt(row, col + across);
        if (!cost || cutsCorner) continue;
        graph.addLink(idOf({ row, col }), idOf({ row: row + down, col: col + across }), length * cost);
      }
    }),
  );
  const finder = aStar(graph, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic({ data: a }, { data: b }) {
      const [down, across] = [Math.abs(a.row - b.row), Math.abs(a.col - b.col)];
      return down + across - (diagonal ? (2 - Math.SQRT2) * Math.min(down, across) : 0);
    },
  });
  return contender(
    "ngraph.path",
    pairs,
    costs,
    ([from, to]) => finder.find(idOf(from), idOf(to)),
    // It lists a path from the goal back.
    (path) => path.slice(1).reduce((sum, node, i) => sum + (graph.getLink(node.id, path[i].id)?.data ?? NaN), 0),
  );
}

async function upkeep(name: string, tiles: Tiles, pairs: readonly Pair[], diagonal: boolean): Promise<Result> {
  const prepare = (): Router => createRouter(fromTiles(tiles), { diagonal });
  const router = prepare();
  const toggle = (at: Position): void => (router.block(at), router.unblock(at));
  const places = Array.from({ length: 100 }, () => pairs.flat()).flat();
  const [preparing, blocking] = await race([
    { name: "prepare", run: () => (prepare(), () => {}) },
    { name: "block", run: () => (places.forEach(toggle), () => {}) },
  ]);
  const value = { amount: (1000 * blocking) / (2 * places.length), unit: " µs" };
  return {
    job: `Block or free a tile, ${name}`,
    measured: `prepared in ${ms(preparing)}`,
    value,
    target: { atMost: 10 },
  };
}

export async function* gameMaps(): AsyncIterable<Result> {
  const plain = maps().map(([name, tiles]) => ({ name, tiles, pairs: pairsOn(tiles) }));
  const marsh = hills(256, 20, new Random("marsh"));
  const weighted = ground(256, 32, 0.66).map((line, row) =>
    line.map((tile, col) => tile || (marsh[row][col] > 0.6 ? 3 : marsh[row][col] > 0.45 ? 2 : 0)),
  );
  const weightedPairs = pairsOn(weighted);

  for (const diagonal of [true, false]) {
    const moves = diagonal ? "with diagonals" : "without diagonals";
    let product = 1;
    for (const { name, tiles, pairs } of plain) {
      const [router, costs] = ours(tiles, pairs, diagonal);
      const peer = pathfinder(tiles, pairs, costs, diagonal);
      const result = await versus(`${ROUTES} routes ${moves}, ${name}`, router, peer, undefined, 3);
      product *= result.value?.amount ?? NaN;
      yield result;
    }
    const value = { amount: product ** (1 / plain.length), unit: "× as fast" };
    yield { job: `Game maps ${moves}`, measured: "the geometric mean", value, target: { atLeast: 500 } };
    yield await upkeep(`${moves}, ${plain[0].name}`, plain[0].tiles, plain[0].pairs, diagonal);

    const [router, costs] = ours(weighted, weightedPairs, diagonal);
    const peer = ngraph(weighted, weightedPairs, costs, diagonal);
    yield await versus(`${ROUTES} routes ${moves}, weighted 256×256`, router, peer, 8, 3);
  }
}
