import assert from "node:assert/strict";
import { generate, toTiles } from "mazewright";
import { Map as RotMap } from "rot-js";
import { ms, race, took, versus, type Contender, type Result } from "./measure.ts";

/** Each makes `count` dungeons, as arrays of tiles. */
function ours(rows: number, cols: number, rooms: number, count: number): Contender {
  return {
    name: "ours",
    run(round) {
      const levels = Array.from({ length: count }, (_, i) =>
        toTiles(generate({ tiles: `${rows}x${cols}`, rooms, sparse: 1, seed: `${round} ${i}` })),
      );
      return () => assert.ok(levels.every((level) => level.rooms.length === rooms && level.rows >= rows));
    },
  };
}

function digger(rows: number, cols: number, count: number): Contender {
  return {
    name: "rot.js Digger",
    run() {
      const levels = Array.from({ length: count }, () => {
        const tiles = Array.from({ length: rows }, () => Array<number>(cols).fill(1));
        // By default it gives up after a second, with the map unfinished.
        new RotMap.Digger(cols, rows, { timeLimit: 60_000 }).create((x, y, tile) => (tiles[y][x] = tile));
        return tiles;
      });
      return () => assert.ok(levels.every((tiles) => tiles.some((line) => line.includes(0))));
    },
  };
}

export async function* dungeons(): AsyncIterable<Result> {
  // Digger makes about one room for each 200 tiles.
  yield await versus("100 dungeons of 80×50 tiles", ours(50, 80, 20, 100), digger(50, 80, 100), 2, 9);
  const [large] = await race([ours(500, 500, 1300, 1)], 9);
  const [peer] = await race([digger(500, 500, 1)], 1);
  yield took("Library: a dungeon of 500×500 tiles", large, 50, `${ms(large)}; rot.js Digger ${ms(peer)}`);
}
