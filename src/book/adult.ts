// The puzzles of a book for adults: shapes, with a pattern that fills the page after every third.

import type { Grade } from "../maze/spec.ts";
import type { GenerateOptions } from "../options/maze.ts";
import type { Size } from "../print/paper.ts";
import type { Decks } from "./deck.ts";
import { MOTIFS, type MotifName } from "./motifs.ts";
import type { Order } from "./series.ts";
import { cellsIn, goTogether, hasShape, hasSize, onShapeGrid, shareOfRoom, sized } from "./sizes.ts";

/** On a whole A4 page. */
const CELLS: Readonly<Record<Grade, number>> = { easy: 380, medium: 600, hard: 900, expert: 1300 };
/** These are fine already, so a smaller page gets hardly finer ones. */
const SHRINKING = 0.65;
const NAMES = Object.keys(MOTIFS) as MotifName[];
const PATTERNS = NAMES.filter((name) => MOTIFS[name].grid !== undefined);
const SHAPES = NAMES.filter((name) => !PATTERNS.includes(name));

export function adultOrders(kinds: readonly GenerateOptions[], room: Size, decks: Decks): Order[] {
  const isPattern = (index: number): boolean => index % 4 === 2;
  const patterns = decks.of(PATTERNS);
  const shapes = bySize(kinds.filter((_, index) => !isPattern(index)).length, room, decks);
  return kinds.map((kind, index) => {
    const isFree = !hasShape(kind) && !hasSize({ ...kind, cells: undefined }) && !kind.grid && !kind.rules;
    const suits = (name: MotifName): boolean => {
      return (
        isFree &&
        goTogether({ ...kind, ...MOTIFS[name] }) &&
        !Object.keys(MOTIFS[name]).some((key) => Object(kind)[key])
      );
    };
    const drawn = isPattern(index) ? patterns.draw(suits) : (shapes.shift() as MotifName);
    const scene = suits(drawn) ? drawn : undefined;
    const options = { ...kind, ...(scene && MOTIFS[scene]) };
    const cells = cellsIn(room, CELLS[kind.difficulty ?? "medium"], SHRINKING);
    return { options: sized(hasShape(options) ? onShapeGrid(options) : options, cells, room), entry: { scene } };
  });
}

/** So many shapes, in rounds without a repeat. Each ends with the largest, which have room for the finest mazes. */
function bySize(count: number, room: Size, decks: Decks): MotifName[] {
  const deck = decks.of(SHAPES);
  const drawn = Array.from({ length: count }, () => deck.draw());
  const areas = new Map([...new Set(drawn)].map((name) => [name, shareOfRoom(MOTIFS[name].outline ?? "circle", room)]));
  const rounds: MotifName[][] = [];
  while (drawn.length > 0) rounds.unshift(drawn.splice(-SHAPES.length));
  return rounds.flatMap((round) => round.sort((a, b) => Number(areas.get(a)) - Number(areas.get(b))));
}
