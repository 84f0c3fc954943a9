// A code is `mz`, its version, a dash, and bits as base 32: first whether they hold a spec or walls.

import { MazeError, quote } from "../maze/error.ts";
import { MAX_CELLS } from "../maze/limits.ts";
import type { Maze } from "../maze/maze.ts";
import type { Spec } from "../maze/spec.ts";
import { build } from "../generate/build.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { LONGEST_CODE, newerVersion } from "./fields.ts";
import { readSpec, writeSpec } from "./spec-code.ts";
import { readWalls, writeWalls } from "./walls-code.ts";

const VERSION = 1;
const CODE = /^mz(\d+)-([0-9a-z]*)$/i;
/** Walls take a bit each, so a maze with more cells than this cannot fit. */
const MOST_CELLS_WITH_WALLS = 250_000;

/** Whether text has the form of a maze code. It may still be damaged. */
export function isCode(text: string): boolean {
  return CODE.test(withoutSpaces(text));
}

/** A code may have been wrapped over lines, in print or in a mail. */
function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, "");
}

/** Short, URL-safe text from which `fromCode` makes this very maze. Null where it would pass 2,000 characters. */
export function toCode(maze: Maze): string | null {
  if (maze.spec) return codeOfSpec(maze.spec);
  if (maze.rows * maze.cols * maze.floors > MOST_CELLS_WITH_WALLS) return null;
  return encode(false, (bits) => writeWalls(bits, maze));
}

export function codeOfSpec(spec: Spec): string | null {
  return encode(true, (bits) => writeSpec(bits, spec));
}

function encode(isSpec: boolean, write: (bits: BitWriter) => void): string | null {
  const bits = new BitWriter();
  bits.flag(isSpec);
  write(bits);
  const code = `mz${VERSION}-${bits.toString()}`;
  return code.length <= LONGEST_CODE ? code : null;
}

export interface CodeOptions {
  /** Refuse a larger maze before making it. For codes from strangers, where time is short. */
  readonly maxCells?: number;
}

/**
 * The maze that a code names: the same one in every engine and in every later version.
 *
 * @throws {MazeError} If the code is damaged, too large, or from a newer version.
 */
export function fromCode(code: string, { maxCells = MAX_CELLS }: CodeOptions = {}): Maze {
  const text = withoutSpaces(code);
  const match = CODE.exec(text);
  if (!match)
    throw new MazeError(`${quote(code)} is not a maze code. One looks like mz1-… and has only letters and digits.`);
  if (Number(match[1]) > VERSION) throw newerVersion();
  if (text.length > LONGEST_CODE) throw new MazeError(`A maze code has at most ${LONGEST_CODE} characters.`, "limit");

  const bits = new BitReader(match[2], "maze code");
  bits.check(Number(match[1]) === VERSION);
  if (bits.flag()) {
    const spec = readSpec(bits, Math.min(maxCells, MAX_CELLS));
    bits.end();
    return build(spec);
  }
  const maze = readWalls(bits, Math.min(maxCells, MOST_CELLS_WITH_WALLS));
  bits.end();
  return maze;
}
