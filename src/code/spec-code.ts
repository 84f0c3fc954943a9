// The code of a generated maze holds its spec.

import { Grid } from "../maze/grid.ts";
import type { Position } from "../maze/position.ts";
import { SHARE_STEPS, type Spec } from "../maze/spec.ts";
import { PICKS } from "../generate/algorithms/growing-tree.ts";
import { ALGORITHMS } from "../generate/algorithms/index.ts";
import { bridgePieces } from "../generate/bridge.ts";
import { ENDS } from "../generate/ends.ts";
import { LONGEST_SEED } from "../generate/options.ts";
import type { BitReader, BitWriter } from "./bits.ts";
import {
  readMask,
  readName,
  readPosition,
  readSize,
  readText,
  writeMask,
  writeName,
  writePosition,
  writeSize,
  writeText,
} from "./fields.ts";

export function writeSpec(bits: BitWriter, spec: Spec): void {
  writeSize(bits, { ...spec, name: spec.grid });
  writeName(bits, ALGORITHMS, spec.algorithm);
  writeName(bits, PICKS, spec.pick);
  writeName(bits, ENDS, spec.ends);
  for (const position of [spec.origin, spec.start, spec.goal]) {
    bits.flag(position !== undefined);
    if (position) writePosition(bits, position);
  }
  bits.flag(spec.closed);
  for (const share of [spec.braid, spec.weave, spec.terrain]) {
    bits.flag(share > 0);
    if (share > 0) bits.fixed(Math.round(share * SHARE_STEPS), 14);
  }
  writeText(bits, spec.seed);
  bits.flag(spec.mask !== undefined);
  if (spec.mask) writeMask(bits, new Grid({ name: spec.grid, rows: spec.rows, cols: spec.cols }), spec.mask);
}

export function readSpec(bits: BitReader, maxCells: number | undefined): Spec {
  const { name: grid, rows, cols, floors, shape } = readSize(bits, maxCells);
  const position = (): Position | undefined => (bits.flag() ? readPosition(bits) : undefined);
  const share = (): number => {
    const steps = bits.flag() ? bits.fixed(14) : 0;
    bits.check(steps <= SHARE_STEPS);
    return steps / SHARE_STEPS;
  };
  // The fields are read in the order in which they stand here.
  return {
    grid,
    rows,
    cols,
    floors,
    ...(shape && { shape }),
    algorithm: readName(bits, ALGORITHMS),
    pick: readName(bits, PICKS),
    ends: readName(bits, ENDS),
    origin: position(),
    start: position(),
    goal: position(),
    closed: bits.flag(),
    braid: share(),
    weave: share(),
    terrain: share(),
    seed: readText(bits, LONGEST_SEED),
    mask: bits.flag() ? readWholeMask(bits, new Grid({ name: grid, rows, cols, shape })) : undefined,
  };
}

/** Our own masks are in one piece already. A forged one must be too, or a random walk would never end. */
function readWholeMask(bits: BitReader, floor: Grid): Uint8Array {
  bits.check(!floor.kind.followsOutline);
  const mask = readMask(bits, floor);
  bridgePieces(floor, mask);
  return mask;
}
