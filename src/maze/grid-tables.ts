// Works out the tables that a `Grid` reads. Their fields are explained there.

import type { Lattice, Rule } from "./lattices/lattice.ts";
import { DOWN, UP, type Side } from "./sides.ts";

export interface Tables {
  readonly sides: Uint8Array;
  readonly rules: Uint8Array | Uint16Array | null;
  readonly offsets: Int32Array;
  readonly backs: Uint8Array;
  readonly forwards: Uint8Array;
}

interface Extent {
  readonly lattice: Lattice;
  readonly floors: number;
  readonly floorSize: number;
  readonly size: number;
}

const ALL_FOUR = 0b1111;

/** For floors with every cell in place, and no stairs yet. */
export function layTables({ lattice, floors, floorSize, size }: Extent, hasTunnels: boolean): Tables {
  const { rule, stride } = lattice;
  const rules =
    typeof rule === "function" || hasTunnels ? new (lattice.hasOwnRules ? Uint16Array : Uint8Array)(size) : null;
  const sides = new Uint8Array(size);
  const distinct: Rule[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (found: Rule): number => {
    if (lattice.hasOwnRules) return distinct.push(found) - 1;
    const key = `${found.offsets.join()}/${found.backs.join()}`;
    const number = numbers.get(key) ?? distinct.push(found) - 1;
    numbers.set(key, number);
    return number;
  };
  // With tunnels, a rule's number is the set of sides that reach through one, which is twice as far.
  for (let far = 0; typeof rule !== "function" && far <= (hasTunnels ? ALL_FOUR : 0); far++) {
    distinct.push({ offsets: rule.offsets.map((offset, side) => offset << ((far >> side) & 1)), backs: rule.backs });
  }

  const perCell = rules ? [sides, rules] : [sides];
  for (let row = 0; row < lattice.rows; row++) {
    const first = (row + 1) * stride;
    if (lattice.repeats(row)) {
      for (const table of perCell) table.copyWithin(first, first - 2 * stride, first - stride);
      continue;
    }
    for (let col = 0, length = lattice.rowLength(row); col < length; col++) {
      const cell = first + lattice.slotOf(row, col);
      sides[cell] = lattice.innerSides(row, col);
      if (!rules || typeof rule !== "function") continue;
      const isRepeat = lattice.repeatsInRow?.(row, col);
      rules[cell] = isRepeat ? rules[first + lattice.slotOf(row, col - 2)] : numberOf(rule(row, col));
    }
  }
  for (let floor = 1; floor < floors; floor++) {
    for (const table of perCell) table.copyWithin(floor * floorSize, 0, floorSize);
  }

  // Each rule gains its two sides for stairs.
  const offsets = new Int32Array(8 * distinct.length);
  const backs = new Uint8Array(offsets.length);
  const forwards = new Uint8Array(offsets.length);
  distinct.forEach((own, number) => {
    const first = 8 * number;
    own.offsets.forEach((offset, side) => {
      offsets[first + side] = offset;
      backs[first + side] = own.backs[side];
      if (offset > 0) forwards[first] |= 1 << side;
    });
    offsets[first + UP] = floorSize;
    offsets[first + DOWN] = -floorSize;
    backs[first + UP] = DOWN;
    backs[first + DOWN] = UP;
    forwards[first] |= 1 << UP;
  });
  return { sides, rules, offsets, backs, forwards };
}

/** The two cells beside each crossing reach each other, and the crossing loses them. */
export function digTunnels(
  { sides, rules, offsets, backs }: Tables,
  crossings: Iterable<{ cell: number; tunnel: Side }>,
): void {
  if (!rules) return;
  for (const { cell, tunnel } of crossings) {
    rules[cell - offsets[tunnel]] |= 1 << tunnel;
    rules[cell + offsets[tunnel]] |= 1 << backs[tunnel];
    sides[cell] &= ~((1 << tunnel) | (1 << backs[tunnel]));
  }
}
