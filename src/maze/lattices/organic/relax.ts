// Relaxes two kinds of line together. For walls, the second kind is the ways down the middle of the passages: they
// keep every door wide and round every dead end. For roads, it is the outline.

import type { Point } from "../lattice.ts";
import { Pairs, Wires } from "./wires.ts";

/** Indexes of points. A closed line ends on its first. */
export type Line = readonly number[];

/** How one kind of line behaves. Lengths are in cells. Much stronger forces overshoot, and the wires shake apart. */
export interface Material {
  /** Each piece tends toward this length, by `evenness`, since a very short one would hold a kink. */
  readonly spacing: number;
  readonly evenness: number;
  /** The share of its length that a piece tries for. */
  readonly slack: number;
  readonly stretch: number;
  readonly bend: number;
  /** How hard, and how far, it pushes the lines that are drawn. */
  readonly push: number;
  readonly reach: number;
  /** Two points that a short stretch of it joins push only when nearer than this share of that: at a sharp angle. */
  readonly fold?: number;
}

export interface Net {
  readonly points: readonly Point[];
  /** Per point: 1 if it stays where it is, as the outline does. It still pushes. */
  readonly pinned: Uint8Array;
  /** These push each other. */
  readonly drawn: readonly [readonly Line[], Material];
  /** These push the drawn lines, and are pushed back. */
  readonly spacers: readonly [readonly Line[], Material];
  /** Pairs that must keep a distance, whatever lies between them. */
  readonly apart: Pairs;
  /** Three points each, of which the second is held between the others. */
  readonly held: readonly number[];
  readonly steps: number;
}

/** The outline is drawn thicker than a wall, and the tip of a line has no neighbors to push with it. */
const EXTRA_REACH = { pinned: 0.1, tip: 0.1 };
/** The pairs that push are listed afresh after this many steps, out to this far beyond their reach. */
const STEPS_PER_LIST = 22;
const LOOK_AHEAD = 0.1;
/** The strengths of a net's `apart` and `held`. */
const APART = 0.5;
const HOLD = 0.03;

export function relax(net: Net): Wires {
  const wires = new Wires(net.points);
  const kinds = [new Strands(wires, ...net.drawn), new Strands(wires, ...net.spacers)];
  let pushing: Pairs[] = [];
  for (let step = 0; step < net.steps; step++) {
    if (step % STEPS_PER_LIST === 0) pushing = nearPairs(wires, kinds[0], kinds[1], net.pinned);
    kinds.forEach(({ pieces, bends, material }, kind) => {
      wires.stretch(pieces, material.stretch);
      wires.bend(bends, material.bend);
      wires.push(pushing[kind], material.push);
    });
    wires.push(net.apart, APART);
    wires.bend(net.held, HOLD);
    wires.step(net.pinned);
  }
  return wires;
}

/** The lines of one kind, taken apart. */
class Strands {
  readonly material: Material;
  readonly pieces = new Pairs();
  /** Three points for each. */
  readonly bends: number[] = [];
  readonly points: number[] = [];
  /** By point: those that a piece joins it to. */
  readonly links: number[][];

  constructor(wires: Wires, lines: readonly Line[], material: Material) {
    const { spacing, evenness, slack } = material;
    this.material = material;
    this.links = Array.from({ length: wires.xs.length }, () => []);
    for (const line of lines) {
      for (let i = 1; i < line.length; i++) {
        const [a, b] = [line[i - 1], line[i]];
        this.pieces.add(a, b, slack * ((1 - evenness) * wires.gap(a, b) + evenness * spacing));
        this.link(a, b);
        this.link(b, a);
        if (i + 1 < line.length || b === line[0]) this.bends.push(a, b, line[i + 1] ?? line[1]);
      }
    }
  }

  private link(from: number, to: number): void {
    if (this.links[from].push(to) === 1) this.points.push(from);
  }
}

/** The pairs of two drawn points that may push each other, and those of a spacer's point and a drawn one. */
function nearPairs(wires: Wires, drawn: Strands, spacers: Strands, pinned: Uint8Array): Pairs[] {
  const pairs = [new Pairs(), new Pairs()];
  const { reach: farthest, fold = 1 } = drawn.material;
  const bins = new Bins(wires, farthest + EXTRA_REACH.pinned + LOOK_AHEAD);
  // By point: its distance along the lines from the one in hand, where that is short.
  const along = new Float64Array(pinned.length);
  const measuredFrom = new Int32Array(pinned.length).fill(-1);
  const measure = (origin: number, point: number, length: number): void => {
    if (fold * length > farthest || (measuredFrom[point] === origin && along[point] <= length)) return;
    measuredFrom[point] = origin;
    along[point] = length;
    const links = drawn.links[point];
    for (let i = 0; i < links.length; i++) measure(origin, links[i], length + wires.gap(point, links[i]));
  };
  for (const point of drawn.points) {
    measure(point, point, 0);
    for (let i = bins.gather(point) - 1; i >= 0; i--) {
      const other = bins.found[i];
      const reach =
        measuredFrom[other] === point
          ? fold * along[other]
          : farthest + (pinned[point] ^ pinned[other]) * EXTRA_REACH.pinned;
      if (wires.gap(point, other) < reach * (1 + LOOK_AHEAD)) pairs[0].add(point, other, reach);
    }
    bins.add(point);
  }
  for (const point of spacers.points) {
    const own = spacers.material.reach + (spacers.links[point].length === 1 && !pinned[point] ? EXTRA_REACH.tip : 0);
    for (let i = bins.gather(point) - 1; i >= 0; i--) {
      const other = bins.found[i];
      const reach =
        own + pinned[other] * EXTRA_REACH.pinned + (drawn.links[other].length === 1 ? EXTRA_REACH.tip / 2 : 0);
      if (wires.gap(point, other) < reach + LOOK_AHEAD) pairs[1].add(point, other, reach);
    }
  }
  return pairs;
}

/** Points sorted into squares, so that those near one are found without trying all. */
class Bins {
  readonly found: Int32Array;
  private readonly wires: Wires;
  private readonly side: number;
  private readonly across: number;
  /** Per square its last point, and per point the one before it there, or −1. */
  private readonly lasts: Int32Array;
  private readonly befores: Int32Array;

  constructor(wires: Wires, side: number) {
    const count = (places: Float64Array): number => Math.ceil(places.reduce((a, b) => Math.max(a, b)) / side) + 3;
    this.wires = wires;
    this.side = side;
    this.across = count(wires.xs);
    this.lasts = new Int32Array(this.across * count(wires.ys)).fill(-1);
    this.found = new Int32Array(wires.xs.length);
    this.befores = new Int32Array(wires.xs.length);
  }

  add(point: number): void {
    const square = this.squareOf(point);
    this.befores[point] = this.lasts[square];
    this.lasts[square] = point;
  }

  /** Lists the points of nine squares around one in `found`, and says how many they are. */
  gather(point: number): number {
    const { across, lasts, befores, found } = this;
    const middle = this.squareOf(point);
    let count = 0;
    for (let row = middle - across; row <= middle + across; row += across) {
      for (let square = row - 1; square <= row + 1; square++) {
        for (let other = lasts[square]; other >= 0; other = befores[other]) found[count++] = other;
      }
    }
    return count;
  }

  private squareOf(point: number): number {
    const { wires, side } = this;
    return ((wires.ys[point] / side + 1) | 0) * this.across + ((wires.xs[point] / side + 1) | 0);
  }
}
