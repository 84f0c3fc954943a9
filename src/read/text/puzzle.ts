// The pieces of a typed puzzle. Their letters are floor to the rest of the reader, and become pieces at the end.

import { PUZZLE } from "../../i18n/en/puzzle.ts";
import { MazeError, quote } from "../../maze/error.ts";
import type { Maze } from "../../maze/maze.ts";
import { describePosition, type Position } from "../../maze/position.ts";
import { RULES, type RuleName } from "../../maze/rules/index.ts";
import { PIECES, type Piece, type PieceKind } from "../../maze/rules/pieces.ts";
import type { Side } from "../../maze/sides.ts";
import { PIECE_SIGNS, RULES_LABEL, TURNS_LABEL } from "../../write/text/signs.ts";
import { isListed, type ParseOptions } from "../options.ts";
import type { Signs } from "./marks.ts";
import { GROUND, isBoxDrawing } from "./meanings.ts";
import type { TextReading } from "./reading.ts";

/** A sign that stands between two cells of a drawing made of lines: on this side of the cell at a position. */
export interface PassageSign extends Position {
  readonly name: string;
  readonly side: Side;
}

/** Our own two lines, also as a person would type them: `# rule = No left turn.` */
const NOTE = new RegExp(
  `^[^\\S\\n]*(?:# ?|// ?|\\*\\*)?(?:${RULES_LABEL}?[^\\S\\n]*[:=]([^\\n]{1,30})|${TURNS_LABEL}:[UDLRW\\t\\r \\u00a0]*)$`,
  "gim",
);
/** People also point with these. */
const ARROWS = "↑→↓←";
/** Our own solutions are drawn with these. */
const WAY = "*•";
/** The one who flees is often Theseus. */
const THESEUS = "T";
/** Ends and walls. */
const OTHER_LETTERS = "SGEFTXWx";
/** Where the characters begin that Unicode leaves without a meaning. */
const PRIVATE_USE = 0xe000;

/** The rule that the options give or else a line of the text states, and the text without a puzzle's own lines. */
export function statedRules(text: string, { rules }: ParseOptions): { rules: RuleName | undefined; rest: string } {
  const nameIn = (note = ""): string | undefined =>
    note
      .toLowerCase()
      .match(/[a-z]+/g)
      ?.join("-");
  const notes = /rule/i.test(text) ? Array.from(text.matchAll(NOTE), (note) => nameIn(note[1])) : [];
  const stated = (Object.keys(RULES) as RuleName[]).filter((name) => notes.includes(name));
  if (stated.length > 1 && !rules) throw new MazeError(PUZZLE.severalRules);
  return { rules: rules ?? stated[0], rest: stated.length > 0 ? text.replace(NOTE, "") : text };
}

function kindsOf({ rules }: ParseOptions): readonly PieceKind[] {
  return rules ? RULES[rules].pieces : [];
}

/** The kind of piece that a character stands for under the options' rule, unless they give it another meaning. */
export function kindOfSign(sign: string, options: ParseOptions): PieceKind | undefined {
  const name = revealed(sign);
  if (name.length !== 1 || name === options.startChar || name === options.goalChar) return undefined;
  if (options.wallChars?.includes(name)) return undefined;
  return kindsOf(options).find((kind) => signsOf(kind).includes(name));
}

function signsOf(kind: PieceKind): string {
  return PIECE_SIGNS[kind] + (kind === "one-way" ? ARROWS : "");
}

/** A row such as `#SaABG#` would pass for a word, so on lines that have no other letters, pieces' letters are hidden. */
export function withLettersDisguised(text: string, options: ParseOptions): string {
  if (kindsOf(options).length === 0) return text;
  const isPiece = (letter: string): boolean => kindOfSign(letter, options) !== undefined;
  return text.replace(/^.+$/gm, (line) => {
    const letters = line.match(/[a-z]/gi) ?? [];
    if (!letters.every((letter) => isPiece(letter) || OTHER_LETTERS.includes(letter))) return line;
    return line.replace(/[a-z]/gi, (letter) => (isPiece(letter) ? disguised(letter) : letter));
  });
}

function disguised(letter: string): string {
  return String.fromCharCode(PRIVATE_USE + letter.charCodeAt(0));
}

function revealed(sign: string): string {
  const code = sign.charCodeAt(0) - PRIVATE_USE;
  return sign.length === 1 && code > 0 && code < 128 ? String.fromCharCode(code) : sign;
}

export function withPiecesAsFloor(options: ParseOptions): ParseOptions {
  const names = kindsOf(options).flatMap((kind) => signsOf(kind).split(""));
  if (names.length === 0) return options;
  const floor = names
    .filter((name) => kindOfSign(name, options))
    .map((name) => name + (/[a-z]/i.test(name) ? disguised(name) : ""))
    .join("");
  return { ...options, floorChars: options.floorChars ? `${options.floorChars},${floor}` : floor };
}

/** The options with Theseus as the start, where he is in a chase that has no other. */
export function withTheseus(signs: Signs, options: ParseOptions): ParseOptions {
  const isStart = kindsOf(options).includes("pursuer") && signs.has(THESEUS) && !signs.has("S");
  return isStart ? { startChar: THESEUS, ...options } : options;
}

export function withTypedPieces(maze: Maze, reading: TextReading, options: ParseOptions): Maze {
  const { rules } = options;
  if (!rules) return maze;
  checkSigns(maze, reading.signs, options);
  const { grid } = maze;
  const open = maze.unit === "tile" ? maze.open : maze.open.slice();
  const inCells = [...reading.signs].flatMap(([name, places]) => places.map((place) => ({ ...place, name })));
  const between = reading.unit === "cell" ? (reading.passages ?? []) : [];
  const pieces = new Map<string, Piece>();
  for (const sign of [...inCells, ...between] as (Partial<PassageSign> & Position & { name: string })[]) {
    const kind = kindOfSign(sign.name, options);
    if (!kind) continue;
    const index = signsOf(kind).indexOf(revealed(sign.name)) % PIECE_SIGNS[kind].length;
    let cell = grid.requireCell({ row: sign.row, col: sign.col });
    let { side } = sign;
    // A letter in a wall is a way through it, even between two dashes.
    if (side !== undefined && grid.has(grid.neighbor(cell, side))) grid.link(open, cell, side);
    if (kind === "one-way") {
      if (side !== undefined && (side ^ index) & 1) throw new MazeError(PUZZLE.pointsAlongWall(describePosition(sign)));
      if (side !== undefined && side !== index) cell = grid.neighbor(cell, side);
      side = index;
    }
    const piece = { kind, cell, ...(side !== undefined && { side }), ...(PIECES[kind].groups > 0 && { group: index }) };
    pieces.set(JSON.stringify(piece), piece);
  }
  return maze.with({ open, rules, pieces: [...pieces.values()] });
}

/** In a puzzle any sign may matter, be it a rock or a fifth key, so none is passed over as floor. */
function checkSigns({ grid, startCell, goalCells }: Maze, signs: Signs, options: ParseOptions): void {
  const ends = [startCell, ...goalCells];
  for (const [name, places] of signs) {
    const isFloor =
      (GROUND.has(name) && name !== "0") ||
      WAY.includes(name) ||
      isBoxDrawing(name) ||
      isListed(options.floorChars, name);
    const stray = !isFloor && !kindOfSign(name, options) && places.find((place) => !ends.includes(grid.cellAt(place)));
    if (!stray) continue;
    const known = kindsOf(options).flatMap((kind) => PIECE_SIGNS[kind].split(""));
    throw new MazeError(PUZZLE.unknownSign(quote(name), describePosition(stray), known));
  }
}
