// Figures from outside the project: Walter Pullen's Think Labyrinth for dead ends, OEIS A007341 for spanning trees.

import { expect, test } from "vitest";
import { analyze, generate, type AlgorithmName } from "../../src/index.ts";

test.each<[AlgorithmName, number]>([
  ["backtracker", 10],
  ["binary-tree", 25],
  ["sidewinder", 27],
  ["eller", 28],
  ["wilson", 29.4],
  ["aldous-broder", 29.4],
  ["kruskal", 30],
  ["prim", 36],
])("within a point, %s makes %d percent of its cells dead ends", (algorithm, percent) => {
  const { deadEnds, cells } = analyze(generate({ algorithm, size: 400, seed: "owl" }));
  expect(Math.abs((100 * deadEnds) / cells - percent)).toBeLessThan(1);
});

/** How often each maze comes up, and chi-square against all being equally likely. */
function tally(algorithm: AlgorithmName, size: string, runs: number) {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < runs; seed++) {
    const walls = generate({ algorithm, size, seed, closed: true }).open.join();
    counts.set(walls, (counts.get(walls) ?? 0) + 1);
  }
  const even = runs / counts.size;
  return {
    kinds: counts.size,
    chiSquare: [...counts.values()].reduce((sum, count) => sum + (count - even) ** 2 / even, 0),
  };
}

// Chi-square passes these one time in a thousand by chance, with 191 and 14 degrees of freedom.
const LIMIT_3X3 = 257.1;
const LIMIT_2X3 = 36.1;

test.each<AlgorithmName>(["wilson", "aldous-broder"])("%s hits every maze evenly", (algorithm) => {
  const [larger, smaller] = [tally(algorithm, "3x3", 10_000), tally(algorithm, "2x3", 15_000)];
  expect([larger.kinds, smaller.kinds]).toEqual([192, 15]);
  expect(larger.chiSquare).toBeLessThan(LIMIT_3X3);
  expect(smaller.chiSquare).toBeLessThan(LIMIT_2X3);
});

test("the same test rejects Kruskal, which favors some mazes", () => {
  const { kinds, chiSquare } = tally("kruskal", "2x3", 15_000);
  expect(kinds).toBe(15);
  expect(chiSquare).toBeGreaterThan(LIMIT_2X3);
});
