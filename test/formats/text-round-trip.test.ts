import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generate, parseText, solve, toTiles, withEnds } from "../../src/index.ts";
import { summaryOf, textOf, writeAscii, writeBlocks, writeBox } from "./text-support.ts";

const settings = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) / 10 };

const shapes = fc.record({
  width: fc.constant(6),
  height: fc.constant(5),
  inside: fc.uint8Array({ minLength: 30, maxLength: 30, max: 1 }).map((inside) => inside.fill(1, 14, 16)),
});
const mazes = fc
  .tuple(
    fc.record({
      seed: fc.nat().map(String),
      algorithm: fc.constantFrom("backtracker", "prim", "kruskal"),
      floors: fc.constantFrom(1, 1, 2, 3),
      ends: fc.constantFrom("corners", "random", "farthest", "center"),
      closed: fc.boolean(),
      braid: fc.constantFrom(0, 1),
    }),
    fc.oneof(
      fc.record({ rows: fc.integer({ min: 1, max: 9 }), cols: fc.integer({ min: 1, max: 9 }) }),
      fc.record({ rows: fc.integer({ min: 5, max: 14 }), cols: fc.integer({ min: 6, max: 14 }), mask: shapes }),
      fc.record({
        rows: fc.integer({ min: 8, max: 16 }),
        cols: fc.integer({ min: 8, max: 16 }),
        outline: fc.constantFrom("heart", "star", "circle"),
      }),
    ),
    fc.boolean(),
  )
  .map(([options, shape, isReversed]) => {
    const maze = generate({ ...options, ...shape });
    return isReversed ? withEnds(maze, { start: maze.goal, goal: maze.start, closed: options.closed }) : maze;
  });

function written(write, maze, isSolved) {
  return textOf(write(maze, { solution: isSolved ? solve(maze).path : undefined }));
}

describe("our own text reads back", () => {
  test.each([writeAscii, writeBox])("%o keeps walls, shape, floors, ends and openings", (write) => {
    const property = fc.property(mazes, fc.boolean(), (maze, isSolved) => {
      const text = written(write, maze, isSolved);
      for (const saved of [text, text.replace(/ +$/gm, "")]) {
        expect(() => parseText(saved), `\n${saved}`).not.toThrow();
        expect(summaryOf(parseText(saved)), `\n${saved}`).toEqual(summaryOf(maze));
        expect(written(write, parseText(saved), isSolved)).toBe(text);
      }
    });
    fc.assert(property, { ...settings, endOnFailure: true });
  });

  test("blocks read back as tiles, with a step more for each opening", () => {
    const property = fc.property(mazes, fc.boolean(), (maze, isSolved) => {
      const text = written(writeBlocks, maze, isSolved);
      expect(() => parseText(text), `\n${text}`).not.toThrow();
      const tiles = parseText(text);
      for (let floor = 0; floor < maze.floors; floor++) {
        expect(toTiles(tiles, { floor }).tiles, `\n${text}`).toEqual(toTiles(maze, { floor }).tiles);
      }
      if (maze.goals.length > 1) return;
      const steps = toTiles(maze).tilesAlong(solve(maze).path).length - 1;
      if (maze.floors === 1 || solve(maze).steps === 0)
        expect(solve(tiles).steps, `\n${text}`).toBe(steps + maze.openings.length);
      expect(tiles.grid.plan.stairs?.length ?? 0).toBe(toStairs(maze));
    });
    fc.assert(property, { ...settings, endOnFailure: true });
  });

  test.each([writeAscii, writeBox, writeBlocks])("%o keeps a tile maze as it is", (write) => {
    const property = fc.property(mazes, fc.boolean(), (maze, isSolved) => {
      const tiles = parseText(written(writeBlocks, maze, false));
      const text = written(write, tiles, isSolved);
      expect(summaryOf(parseText(text)), `\n${text}`).toEqual(summaryOf(tiles));
    });
    fc.assert(property, { ...settings, endOnFailure: true, numRuns: Math.ceil(settings.numRuns / 3) });
  });

  test.each([writeAscii, writeBlocks])("%o keeps a field of tiles that has no outer wall", (write) => {
    const row = (cols, kinds) => fc.array(fc.constantFrom(...kinds), { minLength: cols, maxLength: cols });
    const fields = fc
      .tuple(fc.integer({ min: 3, max: 9 }), fc.constantFrom([0, 0, 1], [0, 1, 1], [0, 1, 1, 1, 1]))
      .chain(([cols, kinds]) => fc.array(row(cols, kinds), { minLength: 3, maxLength: 9 }));
    const property = fc.property(fields, fc.boolean(), (rows, isSolved) => {
      const lines = rows.map((tiles) => tiles.map((tile) => ".@"[tile]).join(""));
      // With no wall at all, a trail of stars cannot be told from walls of stars.
      fc.pre(lines[0].includes(".") && lines.at(-1).includes(".") && lines.join().includes("@"));
      const maze = parseText(`type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${lines.join("\n")}`);
      const text = written(write, maze, isSolved && solve(maze) !== null);
      expect(() => parseText(text), `\n${text}`).not.toThrow();
      expect(summaryOf(parseText(text)), `\n${text}`).toEqual(summaryOf(maze));
    });
    fc.assert(property, { ...settings, endOnFailure: true });
  });
});

function toStairs(maze) {
  return Array.from({ length: maze.floors }, (_, floor) => toTiles(maze, { floor }).stairsUp).flat().length;
}
