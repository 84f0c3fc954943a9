import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALGORITHMS } from "../../src/generate/algorithms/index.ts";
import { analyze, Batch, generate, MazeError, Recording, solve, type GenerateOptions } from "../../src/index.ts";
import { crossingsOf } from "../../src/maze/crossings.ts";
import { GRIDS } from "../../src/maze/lattices/index.ts";
import { anyOptions, namesOf } from "../support/any-maze.ts";
import { describeMaze, expectSound, positionsOf } from "../support/invariants.ts";

const SIZES = ["1x1", "1x2", "2x1", "1x9", "9x1", "2x2", "3x8", "8x3"];

test.each(namesOf(GRIDS))(
  "on a %s grid, each algorithm makes a perfect maze in a shape, on several floors and at awkward sizes, or says why not",
  (grid) => {
    const shapes: GenerateOptions[] = [...SIZES.map((size) => ({ size })), { size: 11, outline: "star" }];
    for (const shape of shapes) {
      for (const floors of [1, 3]) {
        for (const algorithm of namesOf(ALGORITHMS)) {
          const make = () => generate({ algorithm, grid, floors, seed: "owl", ...shape });
          const isPlain = grid === "square" && floors === 1 && !shape.outline;
          if (ALGORITHMS[algorithm].needsRows && !isPlain) expect(make).toThrow(/needs whole rows/);
          else if (grid === "triangle" && shape.size === "9x1") expect(make).toThrow(/at least 2 columns/);
          else expectSound(make());
        }
      }
    }
  },
);

describe.each(namesOf(ALGORITHMS))("%s", (algorithm) => {
  test("leaves a recording that plays to the finished maze", () => {
    const recording = new Recording();
    const { grid, open } = generate({ algorithm, seed: "owl", braid: 0.3, recording });
    const played = recording.startsOpen ? grid.sides.slice() : new Uint8Array(grid.size);
    for (let i = 0; i < recording.length; i++) {
      const { kind, cell, side } = recording.at(i);
      if (kind === "carve") grid.link(played, cell, side);
      if (kind === "wall") grid.unlink(played, cell, side);
    }
    expect(played).toEqual(open);
    expect(open).toEqual(generate({ algorithm, seed: "owl", braid: 0.3 }).open);
  });
});

test("any mix of options gives a sound maze, and the same one again", () => {
  fc.assert(
    fc.property(anyOptions, (options) => {
      const maze = generate(options);
      expectSound(maze, { loops: options.braid !== 0 });
      expect(describeMaze(generate(options))).toEqual(describeMaze(maze));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each(["square", "hex", "triangle", "polar"] as const)(
  "Kruskal on a large %s grid gives in bands the maze that it gives in one piece",
  (grid) => {
    const options = {
      algorithm: "kruskal",
      grid,
      size: grid === "polar" ? 150 : 300,
      floors: 2,
      seed: "owl",
    } as const;
    const inBands = generate(options);
    expect(Buffer.compare(inBands.open, generate({ ...options, recording: new Recording() }).open)).toBe(0);
    expect(analyze(inBands).perfect).toBe(true);
  },
);

test("the seeds 007 and 7 differ, and an accent counts the same however it is typed", () => {
  const walls = (seed: string) => generate({ seed }).open;
  expect(walls("007")).not.toEqual(walls("7"));
  expect(walls("caf\u00e9")).toEqual(walls("cafe\u0301"));
});

test("carving begins at the origin", () => {
  const recording = new Recording();
  const maze = generate({ origin: { row: 3, col: 4 }, seed: "owl", recording });
  expect(maze.grid.positionOf(recording.at(0).cell)).toEqual({ row: 3, col: 4 });
});

test("a size in tiles rounds an even side up", () => {
  expect(generate({ tiles: "20x31" })).toMatchObject({ rows: 10, cols: 15 });
});

describe("variations", () => {
  test.each(namesOf(GRIDS))("braiding a %s maze opens the asked share of its dead ends", (grid) => {
    const deadEnds = (braid: number) => analyze(generate({ grid, size: 40, seed: "owl", braid })).deadEnds;
    expect(deadEnds(0.5) / deadEnds(0)).toBeCloseTo(0.5, 1);
    const full = generate({ grid, size: 20, seed: "owl", braid: 1 });
    expect(
      positionsOf(full).filter((here) => full.exits(here).length === 1 && full.neighbors(here).length > 1),
    ).toEqual([]);
  });

  test("more weave gives more crossings, each a straight passage over a straight tunnel", () => {
    const crossings = (weave: number) => [...crossingsOf(generate({ size: 30, seed: "owl", weave }).grid)];
    expect(crossings(0.2).length).toBeGreaterThan(10);
    expect(crossings(1).length).toBeGreaterThan(1.5 * crossings(0.2).length);
    const maze = generate({ size: 30, seed: "owl", weave: 1 });
    for (const { cell } of crossings(1)) {
      const { row, col } = maze.grid.positionOf(cell);
      const [north, east, south, west] = [
        [-1, 0],
        [0, 1],
        [1, 0],
        [0, -1],
      ].map(([down, across]) => ({ row: row + down, col: col + across }));
      expect(maze.exits({ row, col })).toEqual(maze.isOpen(west, east) ? [north, south] : [east, west]);
      expect(maze.isOpen(west, east)).not.toBe(maze.isOpen(north, south));
    }
  });

  test.each([0.2, 0.8, 1])("terrain of %d covers that share of the cells and moves no wall", (terrain) => {
    const maze = generate({ size: 20, seed: "owl", terrain });
    expect(positionsOf(maze).filter((here) => maze.costAt(here) > 1).length).toBe(400 * terrain);
    expect(maze.open).toEqual(generate({ size: 20, seed: "owl" }).open);
  });

  test("stairs are rare", () => {
    const maze = generate({ size: 20, floors: 3, seed: "owl" });
    const stairs = positionsOf(maze).filter((here) =>
      maze.exits(here).some(({ floor = 0 }) => floor > (here.floor ?? 0)),
    );
    expect(stairs.length).toBeGreaterThanOrEqual(2);
    expect(stairs.length).toBeLessThanOrEqual(10);
  });
});

describe("masks", () => {
  const drawn = (...lines: string[]) => ({
    width: lines[0].length,
    height: lines.length,
    rows: lines.length,
    inside: Uint8Array.from(lines.join(""), (letter) => Number(letter === "#")),
  });

  test("separate pieces are joined by the shortest corridors", () => {
    const maze = generate({ mask: drawn("##...##", "##...##", ".......", "##....."), seed: "owl" });
    expectSound(maze);
    expect(maze.grid.cellCount).toBe(10 + 3 + 1);
  });

  test("the ends are on the outline, never in a hole", () => {
    const mask = drawn("#######", "#######", "##...##", "##...##", "##...##", "#######", "#######");
    for (const ends of ["random", "farthest"] as const) {
      for (let seed = 0; seed < 20; seed++) {
        const { start, goal, openings } = generate({ mask, ends, seed });
        expect([start, goal].every(({ row, col }) => row % 6 === 0 || col % 6 === 0)).toBe(true);
        expect(openings).toHaveLength(2);
      }
    }
  });

  test("an empty mask is refused", () => {
    expect(() => generate({ mask: drawn("..", "..") })).toThrow(/mask is empty/);
  });
});

describe("a batch", () => {
  test("finds all four 2×2 mazes, then says that there are no more", () => {
    const batch = new Batch("owl");
    const options = { size: 2 };
    expect(new Set([1, 2, 3, 4].map(() => batch.next(options).open.join())).size).toBe(4);
    expect(() => batch.next(options)).toThrow(/too few different mazes/);
  });
});

test.each<[GenerateOptions, RegExp]>([
  [{ rows: 0 }, /rows must be a whole number/],
  [{ rows: 2.5 }, /rows must be a whole number/],
  [{ size: "ten" }, /ROWSxCOLS/],
  [{ size: 10_001 }, /100,020,001 cells; the limit is 100,000,000/],
  [{ size: 1e9, grid: "polar" }, /the limit is/],
  [{ size: 5, tiles: 5 }, /only one of size and tiles/],
  [{ braid: 1.5 }, /from 0 to 1/],
  [{ terrain: NaN }, /from 0 to 1/],
  [{ weave: 0.5, grid: "hex" }, /needs a square grid/],
  [{ algorithm: "kruskal", origin: { row: 0, col: 0 } }, /takes no origin/],
  [{ algorithm: "wilson", size: "2x200000" }, /too long and thin/],
  [{ mask: { width: 2, height: 1, inside: Uint8Array.of(1, 255) } }, /1 inside the shape and 0 outside/],
  [{ pick: "oldest" }, /pick needs algorithm: "growing-tree"/],
  [{ start: { row: 15, col: 0 } }, /start 15,0 is off the grid/],
  [{ outline: "heart", goal: { row: 0, col: 0 } }, /goal 0,0 is in a wall, or outside/],
  [{ size: 2, difficulty: "expert" }, /No expert maze turned up/],
  [{ algorithm: "constructor" as "prim" }, /Unknown algorithm "constructor". Choose from: backtracker/],
])("%j is refused with its reason", (options, reason) => {
  const make = () => generate({ seed: "owl", ...options });
  expect(make).toThrow(reason);
  expect(make).toThrow(MazeError);
});

test("editing a wall gives a new maze and leaves the old one alone", () => {
  const maze = generate({ size: "1x3" });
  const [a, b] = [
    { row: 0, col: 0 },
    { row: 0, col: 1 },
  ];
  const shut = maze.closeWall(a, b);
  expect([maze.isOpen(a, b), shut.isOpen(a, b), shut.openWall(b, a).isOpen(a, b)]).toEqual([true, false, true]);
  expect(solve(shut)).toBeNull();
  expect(() => maze.openWall(a, { row: 0, col: 2 })).toThrow(/not neighbors/);
});
