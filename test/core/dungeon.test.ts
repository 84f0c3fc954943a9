import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toFile } from "../../src/files.ts";
import {
  analyze,
  fromCode,
  fromTiles,
  generate,
  Maze,
  parseText,
  solve,
  toCode,
  toJson,
  toText,
  toTiles,
  type GenerateOptions,
  type Position,
  type Room,
} from "../../src/index.ts";
import { anyOptions } from "../support/any-maze.ts";
import { describeMaze, expectSound, keyOf, positionsOf } from "../support/invariants.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 80);
const OWL = { size: "14x22", rooms: 7, seed: "owl" };

const placesIn = ({ row, col, floor, rows, cols }: Room): Position[] =>
  Array.from({ length: rows * cols }, (_, i) => ({ row: row + Math.floor(i / cols), col: col + (i % cols), floor }));
const passagesOf = (maze: Maze) => positionsOf(maze).reduce((sum, at) => sum + maze.exits(at).length, 0) / 2;
const deadEndsOf = (maze: Maze) =>
  positionsOf(maze).filter(
    (at) => maze.exits(at).length === 1 && ![maze.start, ...maze.goals].map(keyOf).includes(keyOf(at)),
  );

const anyDungeon = fc
  .tuple(anyOptions, fc.integer({ min: 1, max: 6 }), fc.constantFrom(0, 0.4, 1))
  .map(([options, rooms, sparse]): GenerateOptions => {
    const size = { rows: options.rows + 3, cols: options.cols && options.cols + 3 };
    return { ...options, ...size, grid: "square", weave: 0, rooms, sparse };
  });

test("a dungeon is in one piece, with exactly the rooms asked for, or else is refused", () => {
  let made = 0;
  fc.assert(
    fc.property(anyDungeon, (options) => {
      let maze: Maze;
      try {
        maze = generate(options);
      } catch (error) {
        expect(error.reason?.key).toBe("maze.tooManyRooms");
        return;
      }
      made++;
      expectSound(maze, { loops: true });
      expect(maze.rooms).toHaveLength(options.rooms);
      const owners = new Map(maze.rooms.flatMap((room, index) => placesIn(room).map((at) => [keyOf(at), index])));
      for (const [index, room] of maze.rooms.entries()) {
        const touching = placesIn(room).flatMap((at) =>
          maze
            .neighbors(at)
            .flatMap((next) => (owners.has(keyOf(next)) && (next.floor ?? 0) === (at.floor ?? 0) ? [[at, next]] : [])),
        );
        expect(touching.filter(([at, next]) => owners.get(keyOf(next)) !== index || !maze.isOpen(at, next))).toEqual(
          [],
        );
      }
      const loopsInRooms = maze.rooms.reduce((sum, { rows, cols }) => sum + (rows - 1) * (cols - 1), 0);
      if (!options.braid) expect(passagesOf(maze)).toBe(maze.grid.cellCount - 1 + loopsInRooms);
    }),
    { seed: 1, numRuns: RUNS },
  );
  expect(made).toBeGreaterThan(RUNS / 2);
});

test("as many rooms are made as can fit, and one more is refused at once", () => {
  expect(generate({ size: "8x11", rooms: 12, seed: "owl" }).rooms).toHaveLength(12);
  expect(() => generate({ size: "8x11", rooms: 13 })).toThrow(/Only 12 of the 13 rooms fit/);
  expect(() => generate({ size: "1x50", rooms: 1 })).toThrow(/Only 0 of/);
  expect(() => generate({ rooms: 1e9 })).toThrow(/rooms fit/);
});

test("sparse fills that share of the dead ends on any grid, and leaves the ends and the way as they were", () => {
  fc.assert(
    fc.property(anyOptions, fc.constantFrom(0.25, 0.5, 1), (given, sparse) => {
      const options = { ...given, weave: 0, grid: given.grid === "organic" ? "hex" : given.grid } as const;
      const [whole, filled] = [generate(options), generate({ ...options, sparse })];
      const count = deadEndsOf(whole).length;
      expectSound(filled, { loops: options.braid > 0 });
      expect(deadEndsOf(filled)).toHaveLength(count - Math.round(sparse * count));
      expect([filled.start, filled.goals, solve(filled, { solver: "bfs" }).steps]).toEqual([
        whole.start,
        whole.goals,
        solve(whole, { solver: "bfs" }).steps,
      ]);
      expect(describeMaze(parseText(toJson(filled.with({}))))).toEqual(describeMaze(filled));
    }),
    { seed: 2, numRuns: RUNS },
  );
});

test.each<GenerateOptions>([
  { rooms: 2, grid: "hex" },
  { rooms: 2, weave: 0.5 },
  { rooms: 2, rules: "ice" },
  { sparse: 1, grid: "organic" },
  { sparse: 1, rules: "keys" },
])("%o is refused by name", (options) => {
  expect(() => generate(options)).toThrow(options.rooms ? /rooms/ : /sparse/);
});

test("an age leaves a dungeon on its square grid", () => {
  expect(generate({ age: 8, rooms: 3, seed: "owl" }).rooms).toHaveLength(3);
});

test.each(["easy", "medium", "hard", "expert"] as const)("a dungeon can be %s, with the same rooms", (difficulty) => {
  for (const more of [{}, { sparse: 0.5 }, { braid: 0.3 }]) {
    const maze = generate({ ...OWL, ...more, difficulty });
    expect([analyze(maze).difficulty, maze.rooms.length]).toEqual([difficulty, 7]);
    expect(maze.rooms).toEqual(generate({ ...OWL, seed: maze.spec.seed }).rooms);
    expectSound(maze, { loops: true });
  }
});

test.each([{}, { sparse: 1 }, { sparse: 0.5, braid: 0.3 }])("with keys and %o, doors of rooms are locked", (more) => {
  for (const seed of ["a", "b", "c"]) {
    const maze = generate({ ...OWL, ...more, seed, rules: "keys" });
    const { doors, keys } = toTiles(maze);
    const locked = doors.filter(({ key }) => key);
    expect(new Set(locked.map(({ key }) => key))).toEqual(new Set(keys.map(({ key }) => key)));
    expect(locked.filter(({ room }) => room === undefined)).toEqual([]);
    expect(solve(maze).steps).toBeGreaterThan(solve(generate({ ...OWL, ...more, seed })).steps);
  }
});

describe("a dungeon keeps its rooms", () => {
  const made = generate({ ...OWL, sparse: 0.6, floors: 2 });
  const edited = made.closeWall(made.start, made.exits(made.start)[0]);

  test.each([
    ["as it was made", made],
    ["once edited", edited],
  ])("in a code, JSON, a graph and a worker's data, %s", async (_, maze) => {
    const graph = new TextDecoder().decode(await toFile(maze, "graph"));
    for (const copy of [
      fromCode(toCode(maze)),
      parseText(toJson(maze)),
      parseText(graph),
      Maze.fromData(maze.toData()),
    ]) {
      expect([describeMaze(copy), copy.rooms]).toEqual([describeMaze(maze), made.rooms]);
    }
  });

  test.each([
    [[{ at: [0, 0, 0], rows: 99, cols: 2 }]],
    [[{ at: [0, 0, 0], rows: 0, cols: 2 }]],
    [[0, 1].map(() => ({ at: [0, 0, 0], rows: 2, cols: 2 }))],
  ])("but not rooms that cannot be: %j", (rooms) => {
    expect(() => parseText(JSON.stringify({ ...JSON.parse(toJson(made)), rooms }))).toThrow(/room at 0,0/);
  });
});

test.each(["ascii", "box"] as const)("in %s text a room has no posts, and the dungeon reads back", (format) => {
  for (const sparse of [0, 0.5, 1]) {
    const maze = generate({ ...OWL, sparse });
    const text = toText(maze, { format });
    expect(text.split("\n")[2].slice(1, 8)).toBe(" ".repeat(7));
    expect(describeMaze(parseText(text)).cells).toEqual(describeMaze(maze).cells);
  }
});

describe.each([1, 2, 3])("as tiles with corridors of %i", (corridor) => {
  const maze = generate({ ...OWL, sparse: 0.7, braid: 0.2, closed: true });
  const level = toTiles(maze, { corridor });
  const tileAt = ({ row, col }: Position) => level.tiles[row]?.[col] ?? 1;

  test("rooms have no pillars, and their walls no gaps but the doors", () => {
    expect([level.rows, level.cols]).toEqual([14 * (corridor + 1) + 1, 22 * (corridor + 1) + 1]);
    for (const [index, room] of level.rooms.entries()) {
      const withWalls = { row: room.row - 1, col: room.col - 1, rows: room.rows + 2, cols: room.cols + 2 };
      const doors = level.doors.filter((door) => door.room === index);
      const floor = placesIn(withWalls).filter((at) => tileAt(at) === 0);
      expect(floor.map(keyOf).sort()).toEqual([room, ...doors].flatMap(placesIn).map(keyOf).sort());
      expect(doors.map(({ rows, cols }) => [rows, cols])).toEqual(
        doors.map(({ isUpright }) => (isUpright ? [corridor, 1] : [1, corridor])),
      );
    }
  });

  test("the way can be walked tile by tile", () => {
    const map = fromTiles(level.tiles, { start: level.spawn, goal: level.goal });
    const way = level.tilesAlong(solve(maze).path);
    expectSound(map, { loops: true });
    expect([way[0], way.at(-1)]).toEqual([level.spawn, level.goal]);
    expect(way.slice(1).filter((at, i) => !map.isOpen(way[i], at))).toEqual([]);
  });

  test("each wall's shape tells its neighbors", () => {
    const around = [
      [-1, 0],
      [-1, 1],
      [0, 1],
      [1, 1],
      [1, 0],
      [1, -1],
      [0, -1],
      [-1, -1],
    ];
    const shapeAt = (row: number, col: number) =>
      around.reduce((sum, [down, across], bit) => {
        const needed = [
          { row: row + down, col: col + across },
          { row: row + down, col },
          { row, col: col + across },
        ];
        return sum + (needed.every(tileAt) ? 2 ** bit : 0);
      }, 0);
    expect(level.wallShapes()).toEqual(
      level.tiles.map((line, row) => line.map((tile, col) => (tile ? shapeAt(row, col) : -1))),
    );
  });
});

test("a floor's tiles list its own rooms, and its doors count in that list", () => {
  const tower = generate({ ...OWL, floors: 2, sparse: 1 });
  const levels = [0, 1].map((floor) => toTiles(tower, { floor }));
  expect(levels.flatMap(({ rooms }) => rooms)).toHaveLength(7);
  for (const { rooms, doors } of levels) expect(new Set(doors.map(({ room }) => room))).toEqual(new Set(rooms.keys()));
});
