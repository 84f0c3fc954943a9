// A puzzle's pieces as marks. Keys, doors and the Minotaur have the letters that they have in text.

import { beatsOf, pursuerIn } from "../../game/beats.ts";
import { UNDO, type Run } from "../../game/run.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Piece } from "../../maze/rules/pieces.ts";
import { SOFT, type Line } from "./lines.ts";
import type { Color } from "./palette.ts";
import type { Mark } from "./scene.ts";
import { WORDS } from "./words.ts";

export const KEY_LETTERS = ["a", "b", "c", "d"];
const GROUP_COLORS: readonly Color[] = ["gold", "sky", "start", "violet"];

export type PlacedMark = Mark & Piece;

/** The Minotaur's tracks come first: they show the two steps that he has just taken. */
export function piecesOf(run: Run): PlacedMark[] {
  const { rules, state, steps, moves } = run;
  const beats = steps === 0 || moves.at(-1) === UNDO ? [] : beatsOf(run, steps - 1);
  const tracks = beats.flatMap(({ kind, from }): PlacedMark[] => {
    const cell = pursuerIn(rules, from);
    return kind === "chase" && cell !== undefined ? [{ kind: "pursuer", cell, glyph: "m", color: "worn" }] : [];
  });
  const pieces = rules.piecesIn?.(state) ?? [];
  return [...tracks, ...pieces.map((piece) => ({ ...piece, ...markOf(piece) }))];
}

/** What the marks of a puzzle's pieces stand for, one of each kind. A gate is shown both shut and open. */
export function legendOf({ pieces = [] }: Maze): Line[] {
  const words = WORDS.worlds();
  const samples = pieces.filter(({ kind }, index) => pieces.findIndex((other) => other.kind === kind) === index);
  return samples.flatMap((piece) =>
    (piece.kind === "gate" ? [false, true] : [false]).map((isOpen): Line => {
      const { glyph, color } = markOf({ ...piece, isOpen });
      const name = words.pieces[piece.kind]("").trim();
      return [
        [glyph, { color, isBold: true }],
        [` ${isOpen ? words.open(name) : name}`, SOFT],
      ];
    }),
  );
}

function markOf({ kind, side = 0, group = 0, isOpen }: Piece): Mark {
  const color = GROUP_COLORS[group];
  const marks: Record<Piece["kind"], Mark> = {
    key: { glyph: KEY_LETTERS[group], color },
    door: { glyph: isOpen ? ":" : KEY_LETTERS[group].toUpperCase(), color },
    switch: { glyph: "*", color: "violet" },
    gate: { glyph: isOpen ? ":" : "#", color },
    "one-way": { glyph: "↑→↓←"[side], color: "ink" },
    pursuer: { glyph: "M", color: "thread" },
  };
  return marks[kind];
}
