import { expect, test } from "vitest";
import { Batch, generate, Recording, toCode } from "../../src/index.ts";

const wallsOf = (batch, count, options) => Array.from({ length: count }, () => batch.next(options).open.join());

test("a batch follows changes to options that it has seen before", () => {
  const batch = new Batch("owl");
  const options = { size: 5, start: { row: 0, col: 1 } };
  const first = batch.next(options);
  const code = toCode(first);
  const later = [9, 20].map((size) => {
    options.size = size;
    options.start.row = size - 1;
    return batch.next(options);
  });
  expect([first, ...later].map(({ rows, start }) => [rows, start.row])).toEqual([
    [5, 0],
    [9, 8],
    [20, 19],
  ]);
  expect(toCode(first)).toBe(code);
});

test("batches with related seeds share no maze", () => {
  const seeds = ["mazes", "mazes-2", "mazes-3", "mazes.2", "mazes 2", "mazes2", "1:mazes", "1", "2", "1-2"];
  const all = seeds.flatMap((seed) => wallsOf(new Batch(seed), 30, { size: 8 }));
  expect(new Set(all).size).toBe(all.length);
});

test("a batch begins with its seed's own maze, and deals the same ones in a row as one by one", () => {
  const options = { size: 12, outline: "heart" };
  const oneByOne = wallsOf(new Batch("owl"), 3, options);
  const [first, second, third] = new Batch("owl").deal(options);
  expect([first, second, third].map(({ open }) => open.join())).toEqual(oneByOne);
  expect(first.open).toEqual(generate({ ...options, seed: "owl" }).open);
});

test("a batch that runs out says how many it found", () => {
  expect(() => wallsOf(new Batch("owl"), 5, { size: 2, algorithm: "wilson" })).toThrow(/: 4 turned up/);
});

test("a batch records the carving of the maze that it deals", () => {
  const recording = new Recording();
  new Batch("owl").next({ size: 3, algorithm: "kruskal", recording });
  const steps = Array.from({ length: recording.length }, (_, i) => recording.at(i));
  expect(steps.filter(({ kind }) => kind === "carve")).toHaveLength(8);
});
