import fc from "fast-check";
import { expect, test } from "vitest";
import { createRouter, fromTiles, generate, MazeError, parseText, toJson, toSvg, toTiles } from "../../src/index.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 500);

/** How many of the values were taken. The others must be refused. */
function countTaken<Value>(values: fc.Arbitrary<Value>, use: (value: Value) => unknown) {
  let taken = 0;
  for (const value of fc.sample(values, { seed: 1, numRuns: RUNS })) {
    try {
      use(value);
      taken++;
    } catch (error) {
      if (!(error instanceof MazeError)) throw new Error(`${fc.stringify(value)} crashed`, { cause: error });
    }
  }
  return taken;
}

const often = <Value>(usual: fc.Arbitrary<Value>) =>
  fc.oneof({ weight: 12, arbitrary: usual }, fc.jsonValue({ maxDepth: 1 }));

test("any array gives a map to route on, or a clear refusal", { timeout: 60_000 + RUNS }, () => {
  const rows = often(fc.array(often(fc.array(often(fc.nat(2)), { minLength: 3, maxLength: 3 })), { maxLength: 4 }));
  const costs = often(fc.record({ 0: often(fc.nat(260)), 2: often(fc.nat(9)) }));
  const taken = countTaken(fc.record({ rows, costs, diagonal: fc.boolean() }), (given) => {
    const map = fromTiles(given.rows as never, { costs: given.costs as never });
    createRouter(map, { diagonal: given.diagonal }).route(map.start, map.goal);
  });
  expect(taken).toBeGreaterThan(RUNS / 5);
});

test("any rooms in a saved maze can be drawn and tiled, or are clearly refused", { timeout: 60_000 + RUNS }, () => {
  const saved = { ...JSON.parse(toJson(generate({ size: 6, sparse: 0.3, seed: "owl" }))), code: undefined };
  const number = often(fc.nat(4));
  const rooms = often(
    fc.array(often(fc.record({ at: often(fc.tuple(number, number)), rows: number, cols: number })), { maxLength: 2 }),
  );
  const taken = countTaken(rooms, (given) => {
    const maze = parseText(JSON.stringify({ ...saved, rooms: given }));
    return [toTiles(maze), toSvg(maze)];
  });
  expect(taken).toBeGreaterThan(RUNS / 5);
});
