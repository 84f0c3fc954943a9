import type { FontOptions } from "../shapes/word/font.ts";
import { withWord } from "../shapes/word/generate.ts";
import { Batch as Dealer } from "../generate/batch.ts";
import * as codes from "../code/code.ts";
import * as ends from "../generate/ends.ts";
import * as generator from "../generate/generate.ts";
import type { GenerateOptions as MaskOptions } from "../generate/options.ts";
import type { Maze } from "../maze/maze.ts";
import {
  checked,
  checkedMaze,
  checkedOptions,
  FLAG,
  NUMBER,
  OBJECT,
  TEXT,
  TEXT_OR_NUMBER,
  type Kinds,
} from "./checks.ts";

export interface GenerateOptions extends MaskOptions, FontOptions {
  /** A word that gives the maze its shape. In Node only: in a browser, pass `mask: await maskFromWord(text)`. */
  readonly text?: string;
}

const ENDS_KINDS: Kinds<ends.EndsOptions> = { ends: TEXT, start: OBJECT, goal: OBJECT, closed: FLAG };

export const GENERATE_KINDS: Kinds<GenerateOptions> = {
  rows: NUMBER,
  cols: NUMBER,
  size: TEXT_OR_NUMBER,
  tiles: TEXT_OR_NUMBER,
  grid: TEXT,
  floors: NUMBER,
  algorithm: TEXT,
  pick: TEXT,
  origin: OBJECT,
  seed: TEXT_OR_NUMBER,
  braid: NUMBER,
  weave: NUMBER,
  terrain: NUMBER,
  outline: TEXT,
  text: TEXT,
  font: OBJECT,
  mask: OBJECT,
  difficulty: TEXT,
  ...ENDS_KINDS,
  recording: OBJECT,
};

/**
 * Makes a maze: 15×17 with a fresh seed, unless the options say otherwise.
 *
 * @throws {MazeError} If an option is wrong, or the options cannot go together.
 * @example generate({ rows: 15, cols: 17, algorithm: "prim", seed: "owl" })
 */
export function generate(options: GenerateOptions = {}): Maze {
  return generator.generate(withWord(checkedOptions(options, GENERATE_KINDS)));
}

/** Deals mazes that all differ. Each depends only on the seed and on those before it, never on how many follow. */
export class Batch {
  readonly #dealer: Dealer;
  /** A word is set once for options that come again. */
  readonly #worded = new WeakMap<GenerateOptions, GenerateOptions>();

  constructor(seed?: string | number) {
    this.#dealer = new Dealer(seed === undefined ? seed : checked(seed, TEXT_OR_NUMBER, "seed"));
  }

  /**
   * The next maze. The batch's seed stands in for any in `options`.
   *
   * @throws {MazeError} If an option is wrong, or the size has no more different mazes.
   */
  next(options: GenerateOptions = {}): Maze {
    const worded = this.#worded.get(options) ?? withWord(checkedOptions(options, GENERATE_KINDS));
    this.#worded.set(options, worded);
    return this.#dealer.next(worded);
  }
}

/**
 * A copy of a maze with other ends. `seed` is for `ends: "random"`.
 *
 * @throws {MazeError} If an end is off the grid or in a wall.
 */
export function withEnds(maze: Maze, options: ends.EndsOptions & { readonly seed?: string }): Maze {
  return ends.withEnds(checkedMaze(maze), checkedOptions(options, { ...ENDS_KINDS, seed: TEXT }));
}

/** Short, URL-safe text from which `fromCode` makes this very maze. Null where it would pass 2,000 characters. */
export function toCode(maze: Maze): string | null {
  return codes.toCode(checkedMaze(maze));
}

/**
 * The maze that a code names: the same one in every engine and in every later version.
 *
 * @throws {MazeError} If the code is damaged, too large, or from a newer version.
 */
export function fromCode(code: string, options: codes.CodeOptions = {}): Maze {
  return codes.fromCode(checked(code, TEXT, "code"), checkedOptions(options, { maxCells: NUMBER }));
}
