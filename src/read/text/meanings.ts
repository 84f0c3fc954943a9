// What people tend to mean by a character. A maze's own structure comes first; these only break ties.

import { EAST, NORTH, SOUTH, WEST, type Sides } from "../../maze/sides.ts";

const setOf = (chars: string, ...words: string[]): ReadonlySet<string> => new Set([...Array.from(chars), ...words]);

/** Nobody draws a mark or a trail with these. */
export const BRICK = setOf("#█");
export const ROCK = setOf("▓■◼⬛🧱🪨");
export const SOLID = setOf("#█▓▒■▉▇◼⬛🧱🟫%XxWw@＃墙", "wall");
export const DOT = setOf(".·");
export const GROUND = setOf(".·∙⋅_-░□◻⬜0", "floor", "path", "open", "empty");
/** Solvers draw their way with these. */
export const ARROWS = setOf("<>^v←↑→↓");
export const TRAIL = setOf(".·∙⋅•*oO°+~●○◦", ...ARROWS);

/** The likeliest first. */
export const STARTS: readonly string[] = [...setOf("SsAa🟢🟩Ｓ起入", "start")];
export const GOALS: readonly string[] = [...setOf("GgEeFfBb🔴🟥🏁ＧＥ终出", "goal", "end", "exit", "finish")];

/** These say which end they are only when they stand alone: a player, or a treasure. */
export const PLAYERS = setOf("@Pp☺☻🐭🙂");
export const TREASURES = setOf("Xx$9T*•.★🧀");

export function isKnownMark(name: string): boolean {
  return STARTS.includes(name) || GOALS.includes(name);
}

export const ACROSS: Sides = (1 << EAST) | (1 << WEST);
export const UPRIGHT: Sides = (1 << NORTH) | (1 << SOUTH);

/** By set of arms (north 1, east 2, south 4, west 8): the characters that have them, in every weight. */
const BY_ARMS = [
  "",
  "╵╹",
  "╶╺",
  "└┕┖┗╘╙╚╰",
  "╷╻",
  "|¦│┃┆┇┊┋╎╏║╽╿｜",
  "┌┍┎┏╒╓╔╭",
  "├┝┞┟┠┡┢┣╞╟╠",
  "╴╸",
  "┘┙┚┛╛╜╝╯",
  "-_=–—−―─━┄┅┈┉╌╍═╼╾－",
  "┴┵┶┷┸┹┺┻╧╨╩",
  "┐┑┒┓╕╖╗╮",
  "┤┥┦┧┨┩┪┫╡╢╣",
  "┬┭┮┯┰┱┲┳╤╥╦",
  "+┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬＋",
];

/** The directions in which a character draws a line from its middle. */
export function armsOf(name: string): Sides {
  const arms = name.length === 1 ? BY_ARMS.findIndex((chars) => chars.includes(name)) : 0;
  return Math.max(0, arms);
}

/** A corner, a junction or the end of a wall: what only a post can be. */
export function isJoint(arms: Sides): boolean {
  return arms !== 0 && arms !== ACROSS && arms !== UPRIGHT;
}

export function isBoxDrawing(name: string): boolean {
  return /^[\u2500-\u257f]$/.test(name);
}

export const THIN_LINES = setOf("─│┌┐└┘├┤┬┴┼╭╮╯╰╴╵╶╷");
/** Where a thin wall meets a heavy or double frame. */
export const MIXED_LINES = setOf("╟╢╤╧┠┨┯┷");
