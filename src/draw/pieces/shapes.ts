// What each piece looks like. Groups differ in shape as well as color, for print in black and white.
//
// A shape is an SVG path of M, L and Q in a box from −10 to 10, filled by the nonzero rule, so parts that overlap in
// one path all run clockwise. In the box of a barrier, x runs from wall to wall and y through the passage, against a
// one-way door's direction.

import type { Piece } from "../../maze/rules/pieces.ts";

/** The paint of a part: the piece's own color, the floor's or the walls', or a light tint of its own color. */
export type Paint = "own" | "floor" | "wall" | "pale";

export interface Part {
  readonly path: string;
  readonly paint: Paint;
  /** It turns with its passage. All other parts stay upright. */
  readonly spans?: boolean;
}

/** By group, for a light floor and for a dark one. Green and red are the ends'. */
export const PIECE_COLORS = {
  light: { groups: ["#c77c02", "#1f6fd0", "#7b3fb8", "#d02a86"], beast: "#6b3a22", plain: "#4a5160" },
  dark: { groups: ["#ffc247", "#6cb6ff", "#c9a0ff", "#ff8cc6"], beast: "#c98a5e", plain: "#c3c9d6" },
};

export function colorOf({ kind, group }: Piece, isOnDark: boolean): string {
  const { groups, beast, plain } = PIECE_COLORS[isOnDark ? "dark" : "light"];
  return kind === "pursuer" ? beast : kind === "one-way" || kind === "switch" ? plain : groups[group ?? 0];
}

function disc(x: number, y: number, radius: number): string {
  const near = 0.4142;
  const path = `M0 -1Q${near} -1 .707 -.707Q1 -${near} 1 0Q1 ${near} .707 .707Q${near} 1 0 1Q-${near} 1 -.707 .707Q-1 ${near} -1 0Q-1 -${near} -.707 -.707Q-${near} -1 0 -1`;
  return moved(path, x, y, radius);
}

function box(left: number, top: number, right: number, bottom: number): string {
  return `M${left} ${top}L${right} ${top}L${right} ${bottom}L${left} ${bottom}`;
}

/** A path scaled about its origin, which then moves to (x, y). */
function moved(path: string, x: number, y: number, scale: number): string {
  return path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, across, down) => {
    return `${(x + across * scale).toFixed(2)} ${(y + down * scale).toFixed(2)}`;
  });
}

/** A disc, a triangle, a square and a heart, each about 1 from its middle to its edge. */
function emblem(group: number, x: number, y: number, size: number): string {
  const path = [
    disc(0, 0, 1),
    "M0 -1.3L1.25 .85L-1.25 .85",
    box(-0.9, -0.9, 0.9, 0.9),
    "M0 -.55Q.2 -1 .6 -1Q1.2 -1 1.2 -.35Q1.2 .3 0 1.2Q-1.2 .3 -1.2 -.35Q-1.2 -1 -.6 -1Q-.2 -1 0 -.55",
  ][group];
  return moved(path, x, y, size);
}

const KEYHOLE = "M0 -2.9Q1.5 -2.9 1.5 -1.4Q1.5 -.5 .7 -.1L1.3 2.7L-1.3 2.7L-.7 -.1Q-1.5 -.5 -1.5 -1.4Q-1.5 -2.9 0 -2.9";

const BULL = {
  horns:
    "M-3 -2.6Q-9.6 -2.6 -9.4 -6.4Q-9.3 -8.4 -7.2 -9.8Q-7.8 -5.8 -3 -6M3 -6Q7.8 -5.8 7.2 -9.8Q9.3 -8.4 9.4 -6.4Q9.6 -2.6 3 -2.6",
  head: "M0 -6.8Q5.6 -6.8 5.6 -2.2L9 -1.4Q8 1.4 5.2 .8L4.4 3.6Q5.2 8.6 0 8.6Q-5.2 8.6 -4.4 3.6L-5.2 .8Q-8 1.4 -9 -1.4L-5.6 -2.2Q-5.6 -6.8 0 -6.8",
  muzzle: "M0 2.6Q3.7 2.6 3.7 5.2Q3.7 7.7 0 7.7Q-3.7 7.7 -3.7 5.2Q-3.7 2.6 0 2.6",
  eyes: "M-4.2 -2.7L-1.1 -1.1Q-1.6 .3 -2.8 .1Q-4.3 -.3 -4.2 -2.7M4.2 -2.7Q4.3 -.3 2.8 .1Q1.6 .3 1.1 -1.1",
};

/** From the bottom up. A piece comes from `maze.pieces`, or as it lies later from `piecesIn`. */
export function partsOf({ kind, group = 0, isOpen = kind === "gate" && group === 0 }: Piece): Part[] {
  const own = (path: string, spans = false): Part => ({ path, paint: "own", spans });
  const hole = (path: string, spans = false): Part => ({ path, paint: "floor", spans });
  switch (kind) {
    case "key":
      return [
        own(emblem(group, 0, -3.6, 4.6) + box(-1.1, 0, 1.1, 8.8) + box(0, 3.4, 3.6, 5.2) + box(0, 7, 4.4, 8.8)),
        hole(emblem(group, 0, -3.5, 1.9)),
      ];
    case "door":
      if (isOpen) return [own(box(-10, -1.9, -7.5, 1.9) + box(7.5, -1.9, 10, 1.9), true)];
      return [
        own(box(-10, -2.2, 10, 2.2), true),
        hole(emblem(group, 0, 0, 6.3)),
        own(emblem(group, 0, 0, 5.2)),
        hole(moved(KEYHOLE, 0, group === 1 ? 0.7 : 0.1, group === 1 ? 0.85 : 1)),
      ];
    case "gate": {
      // Round posts for the group that begins open, and square ones for the other.
      const posts = [-7.4, 7.4].map((x) => emblem(2 * group, x, 0, 2.9)).join("");
      if (isOpen) return [own(posts + [-2.6, 0, 2.6].map((x) => disc(x, 0, 0.8)).join(""), true)];
      const slots = [-3.1, 0, 3.1].map((x) => box(x - 0.7, -1.2, x + 0.7, 1.2)).join("");
      return [own(posts + box(-7, -2.2, 7, 2.2), true), hole(slots, true)];
    }
    case "switch": {
      const lean = group === 0 ? -1 : 1;
      const stick = `M${3.4 * lean - 1} -3.6L${3.4 * lean + 1} -3.6L1 4L-1 4`;
      const base = `M-4.6 5Q-4.4 1 0 1Q4.4 1 4.6 5${box(-6.6, 4.8, 6.6, 7)}`;
      return [own(stick + base + disc(3.8 * lean, -4.6, 2.8)), hole(disc(0, 3.4, 0.9))];
    }
    case "one-way":
      return [own(`M0 -5.4L5.6 .6L2 .6L2 4.8L-2 4.8L-2 .6L-5.6 .6${box(-10, -1, -7, 1)}${box(7, -1, 10, 1)}`, true)];
    case "pursuer":
      return [
        { path: BULL.horns, paint: "wall" },
        own(BULL.head),
        { path: BULL.muzzle + BULL.eyes, paint: "pale" },
        own(disc(-1.5, 5, 0.85) + disc(1.5, 5, 0.85)),
      ];
  }
}
