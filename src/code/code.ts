// A code is `mz`, its version, a dash, and bits as base 32: whether they hold a spec or walls, and then that.
// Version 2 has tagged fields before these. A maze that needs none gets version 1, which every release opens.

import { build } from "../generate/build.ts";
import { CODES } from "../i18n/en/maze.ts";
import { MazeError, quote } from "../maze/error.ts";
import { MAX_CELLS } from "../maze/limits.ts";
import { checkMaze, type Maze } from "../maze/maze.ts";
import type { Spec } from "../maze/spec.ts";
import { TEXT } from "../options/kinds.ts";
import { ART_OPTIONS, LIMIT_OPTIONS, MAZE_OPTIONS, type CodeOptions } from "../options/maze.ts";
import { checkConflicts, checkOptions, pickOptions } from "../options/option.ts";
import { BitReader, BitWriter } from "./bits.ts";
import { LONGEST_CODE, newerVersion } from "./fields.ts";
import { readSpec, writeSpec } from "./spec-code.ts";
import { hasTagged, readTagged, writeTagged } from "./tagged.ts";
import { readWalls, writeWalls } from "./walls-code.ts";

const PLAIN_VERSION = 1;
const TAGGED_VERSION = 2;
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
  const { spec } = checkMaze(maze);
  if (spec) return codeOfSpec(spec);
  if (maze.rows * maze.cols * maze.floors > MOST_CELLS_WITH_WALLS) return null;
  return encode({ rules: maze.rules, rooms: maze.rooms?.length, ...pickOptions(ART_OPTIONS, maze) }, false, (bits) =>
    writeWalls(bits, maze),
  );
}

export function codeOfSpec(spec: Spec): string | null {
  return encode(spec, true, (bits) => writeSpec(bits, spec));
}

function encode(tagged: object, isSpec: boolean, write: (bits: BitWriter) => void): string | null {
  const bits = new BitWriter();
  const version = hasTagged(tagged) ? TAGGED_VERSION : PLAIN_VERSION;
  if (version === TAGGED_VERSION) writeTagged(bits, tagged);
  bits.flag(isSpec);
  write(bits);
  const code = `mz${version}-${bits.toString()}`;
  return code.length <= LONGEST_CODE ? code : null;
}

/**
 * The maze that a code names: the same one in every engine and in every later version.
 *
 * @throws {MazeError} If the code is damaged, too large, or from a newer version.
 */
export function fromCode(code: string, options: CodeOptions = {}): Maze {
  const { maxCells = MAX_CELLS } = checkOptions(LIMIT_OPTIONS, options);
  const text = withoutSpaces(TEXT.check(code, "code"));
  const match = CODE.exec(text);
  if (!match) throw new MazeError(CODES.notACode(quote(code)));
  const version = Number(match[1]);
  if (version > TAGGED_VERSION) throw newerVersion();
  if (text.length > LONGEST_CODE) throw new MazeError(CODES.codeTooLong(LONGEST_CODE), "limit");

  const bits = new BitReader(match[2], CODES.aCode);
  bits.check(version >= PLAIN_VERSION);
  const tagged: Partial<Spec> = version === TAGGED_VERSION ? readTagged(bits) : {};
  if (bits.flag()) {
    const spec = { ...tagged, ...readSpec(bits, Math.min(maxCells, MAX_CELLS)) };
    bits.end();
    checkConflicts(MAZE_OPTIONS, spec);
    return build(spec);
  }
  const maze = readWalls(bits, Math.min(maxCells, MOST_CELLS_WITH_WALLS), tagged);
  bits.end();
  return maze.withArt(pickOptions(ART_OPTIONS, tagged));
}
