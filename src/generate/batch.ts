import { checkMaze, type Maze } from "../maze/maze.ts";
import { freshSeed, scramble } from "../maze/random.ts";
import { TEXT_OR_NUMBER } from "../options/kinds.ts";
import type { GenerateOptions } from "../options/maze.ts";
import { makeMaze } from "./generate.ts";
import { digest, resolveSpec, shortSeed } from "./options.ts";

/** About 47 bits of a digest: codes stay short, and two seeds are as good as never the same. */
const SEED_LENGTH = 10;

/** Deals mazes that all differ. Each depends only on the seed and on those before it, never on how many follow. */
export class Batch {
  readonly #seed: string;
  readonly #fingerprints = new Set<number>();
  #dealt = 0;

  constructor(seed: string | number = freshSeed()) {
    this.#seed = shortSeed(String(TEXT_OR_NUMBER.check(seed, "seed")));
  }

  /**
   * The next maze. The batch's seed stands in for any in `options`.
   *
   * @throws {MazeError} If an option is wrong, or the size has no more different mazes.
   */
  next(options: GenerateOptions = {}): Maze {
    return this.deal(options).next().value;
  }

  /** Keeps the batch from dealing a maze with the same walls as this one. */
  exclude(maze: Maze): void {
    this.#fingerprints.add(fingerprint(checkMaze(maze)));
  }

  /** The mazes that `next` would give for the same options again and again, but with their shape fitted only once. */
  *deal(options: GenerateOptions = {}): Generator<Maze, never> {
    const spec = resolveSpec(options);
    const fingerprints = this.#fingerprints;
    const has = (maze: Maze): boolean => fingerprints.has(fingerprint(maze));
    for (;;) {
      const size = this.#dealt;
      // A digest, so that no seed that someone types, such as `mazes-2`, meets another batch's mazes.
      const seed = size === 0 ? this.#seed : digest(`${size}:${this.#seed}`).slice(-SEED_LENGTH);
      const maze = makeMaze({ ...spec, seed }, options, { size, has });
      fingerprints.add(fingerprint(maze));
      this.#dealt++;
      yield maze;
    }
  }
}

/** 52 bits that stand for the walls. Two mazes that share them by chance only cost one more try. */
function fingerprint({ open }: Maze): number {
  let low = open.length;
  let high = 0;
  for (let slot = 0; slot < open.length; slot++) {
    low = scramble((low + open[slot] + 1) | 0);
    high = (Math.imul(high, 31) + low) | 0;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
