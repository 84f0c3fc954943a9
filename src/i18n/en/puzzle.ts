// Refusals about puzzles.

import { messages, option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const puzzle = {
  tooManyStates: (states: number, limit: number) =>
    `This puzzle has ${grouped(states)} positions to search; the limit is ${grouped(limit)}.`,
  tooLargeToMake: (rules: string, cells: number, limit: number) =>
    `${option("rules", rules)} makes puzzles of up to ${grouped(limit)} cells, not ${grouped(cells)}.`,
  tooShortToBeHard: (grade: string, steps: number, enough: number) =>
    `${option("steps", String(steps))} is too few for this rule to be ${grade}. Ask for ${enough} or more, or a lower ${option("difficulty")}.`,
  outOfReach: (steps?: number, grade?: string) =>
    `No ${grade ? `${grade} ` : ""}puzzle${steps ? ` of ${grouped(steps)} turns` : ""} in which the rule matters turned up at this size and with these ends. Try another size${steps ? `, or other ${option("steps")}` : ""}.${steps && grade ? " A higher grade needs more turns, and a smaller size." : ""}`,
  hasOneSolver: (name: string) => `A puzzle is solved by a search of its own, which takes no ${option(name)}.`,
  noUseFor: (rules: string, piece: string) => `${option("rules", rules)} has no use for ${piece}.`,
  piecesNeedRules: `Pieces need ${option("rules")}.`,
  onePursuer: (found: number) => `This puzzle needs one Minotaur, and has ${found}. In text he is M.`,
  misplaced: (piece: string, place: string) => `There is no room for ${piece} at ${place}.`,
  badGroup: (piece: string, groups: number) =>
    groups ? `The group of ${piece} must be from 0 to ${groups - 1}.` : `There are no groups of ${piece}.`,
  severalRules: `This text states several rules. Keep one maze in it, or say which with ${option("rules")}.`,
  unknownSign: (name: string, place: string, known: readonly string[]) =>
    `${name} at ${place} means nothing under this rule${known.length > 0 ? `, whose pieces are ${known.join(" ")}` : ""}. List it in ${option("wallChars")} or ${option("floorChars")}.`,
  pointsAlongWall: (place: string) => `The arrow beside ${place} points along its wall, not through it.`,
  piecesUnread: (rules: string, source: string) =>
    `${option("rules", rules)} needs pieces, which cannot be read from ${source}. Type the puzzle as text on one floor, or place them in the studio.`,
  piecesTooSmall: (least: number) =>
    `A puzzle's pieces would not show in passages of under ${least} pixels. Make ${option("cell")} larger.`,
  pieceKey: "a key",
  pieceDoor: "a door",
  pieceSwitch: "a switch",
  pieceGate: "a gate",
  pieceOneWay: "a one-way door",
  piecePursuer: "the Minotaur",
};

export const PUZZLE = /* @__PURE__ */ messages("puzzle", puzzle);
