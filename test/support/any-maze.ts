import fc from "fast-check";
import { PICKS } from "../../src/generate/algorithms/growing-tree.ts";
import { ALGORITHMS } from "../../src/generate/algorithms/index.ts";
import { ENDS } from "../../src/generate/ends.ts";
import { GRIDS } from "../../src/maze/lattices/index.ts";
import type { GenerateOptions } from "../../src/options/maze.ts";
import { OUTLINES } from "../../src/shapes/outlines.ts";

export const namesOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];
const oneOf = <Table extends object>(table: Table) => fc.constantFrom(...namesOf(table));
const share = fc.constantFrom(0, 0, 0.3, 1);

/** Scattered pixels: many pieces to bridge. It is as large as its maze, so it always covers a cell. */
const scatter = fc.array(fc.boolean(), { minLength: 36, maxLength: 36 }).map((pixels) => ({
  mask: { width: 6, height: 6, inside: Uint8Array.from(pixels, (isInside, i) => Number(isInside || i === 14)) },
  rows: 12,
  cols: 14,
}));

const shape = fc.oneof(
  { weight: 3, arbitrary: fc.record({ rows: fc.integer({ min: 1, max: 9 }), cols: fc.integer({ min: 1, max: 9 }) }) },
  fc.record({ outline: oneOf(OUTLINES), rows: fc.integer({ min: 5, max: 12 }) }),
  scatter,
);

/** Options of every kind that make a maze. */
export const anyOptions: fc.Arbitrary<GenerateOptions> = fc
  .tuple(
    shape,
    fc.record({
      grid: oneOf(GRIDS),
      algorithm: oneOf(ALGORITHMS),
      pick: oneOf(PICKS),
      floors: fc.constantFrom(1, 1, 2, 3),
      ends: oneOf(ENDS),
      closed: fc.boolean(),
      braid: share,
      weave: share,
      terrain: share,
      seed: fc.string({ unit: "grapheme", maxLength: 30 }),
    }),
  )
  .map(([size, rest]) => {
    const options: GenerateOptions = { ...size, ...rest };
    const rowsOnly =
      ALGORITHMS[rest.algorithm].needsRows &&
      ({ grid: "square", floors: 1, mask: undefined, outline: undefined } as const);
    const grid = rowsOnly ? "square" : rest.grid;
    return {
      ...options,
      ...rowsOnly,
      cols: grid === "triangle" && options.cols === 1 ? 2 : options.cols,
      weave: grid === "square" ? rest.weave : 0,
      pick: rest.algorithm === "growing-tree" ? rest.pick : undefined,
    };
  });
