import { listSides, type Side, type Sides } from "./sides.ts";

/** Every set size from 1 to 8 divides this, so a set's sides get equal shares of a row of `SIDE_TABLE`. */
const CHANCES = 840;

/** `SIDE_TABLE[(sides << 10) | chance]` is the side that a number below `CHANCES` picks from a set. */
const SIDE_TABLE = /* @__PURE__ */ makeSideTable();

function makeSideTable(): Uint8Array {
  const table = new Uint8Array(256 << 10);
  for (let sides = 1; sides < 256; sides++) {
    const list = listSides(sides);
    const share = CHANCES / list.length;
    for (let i = 0; i < list.length; i++) {
      table.fill(list[i], (sides << 10) + i * share, (sides << 10) + (i + 1) * share);
    }
  }
  return table;
}

/** Scrambles 32 bits so that neighboring inputs give unrelated outputs. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** A 32-bit digest of any text; each `salt` gives an unrelated one. */
export function hashText(text: string, salt: number): number {
  let hash = scramble(salt + 1);
  for (let i = 0; i < text.length; i++) hash = scramble((hash + text.charCodeAt(i) + 0x9e3779b9) | 0);
  return hash;
}

/** A short seed that nobody has used. */
export function freshSeed(): string {
  return Math.floor(Math.random() * 36 ** 8)
    .toString(36)
    .padStart(8, "0");
}

/** Seeded random numbers (Chris Doty-Humphrey's sfc32), the same in every JavaScript engine. */
export class Random {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 1;

  /** Each `purpose` is a stream of its own, so that adding terrain, say, moves no wall. */
  constructor(seed: string, purpose = "") {
    const text = `${purpose}:${seed}`;
    this.a = hashText(text, 0);
    this.b = hashText(text, 1);
    this.c = hashText(text, 2);
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const { a, b, c, counter } = this;
    const result = (a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result;
  }

  /** 0 or 1: the same as `below(2)`. */
  coin(): number {
    return this.bits() >>> 31;
  }

  /** A whole number from 0 to `count` − 1. Multiplication rounds alike in all engines. */
  below(count: number): number {
    const bits = this.bits();
    if (count !== (count & 0xffff)) return ((bits >>> 0) * 2 ** -32 * count) | 0;
    // The same product, by halves that fit in an integer. A step that waits for its draw gets it sooner.
    return (Math.imul(bits >>> 16, count) + (Math.imul(bits & 0xffff, count) >>> 16)) >>> 16;
  }

  /** One side out of a set that is not empty. */
  side(sides: Sides): Side {
    const chance = Math.imul(this.bits() >>> 11, CHANCES) >>> 21;
    return SIDE_TABLE[(sides << 10) | chance];
  }
}
