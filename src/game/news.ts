// What a puzzle's last move did, for a line under the maze, a screen reader and the sounds.

import type { Cell } from "../maze/grid.ts";
import { cellsOfPiece, PIECES, type Piece } from "../maze/rules/pieces.ts";
import { WAIT, type Turn } from "../maze/rules/rules.ts";
import { hasSide, type Side } from "../maze/sides.ts";
import { pursuerIn } from "./beats.ts";
import { UNSEEN } from "./fog.ts";
import type { Game } from "./game.ts";
import { UNDO, type Run } from "./run.ts";
import type { GameWords } from "./words.ts";

export interface News {
  readonly what: "caught" | "key" | "switch" | "door" | "locked" | "shut" | "oneWay" | "noLeft" | "noBack" | "wait";
  /** Of the key or the door. */
  readonly group?: number;
}

/** The one thing most worth telling, if there is any. `wait` is a hint's advice. */
export function newsOf({ run, refused, hint }: Game): News | undefined {
  const { rules, state, states, steps, cell } = run;
  if (pursuerIn(rules, state) === cell) return { what: "caught" };
  if (hint && hint.states.length > 1 && rules.cellOf(hint.states[1]) === cell) return { what: "wait" };
  if (refused !== undefined) return obstacleAt(run, refused);
  const move = run.moves.at(-1);
  if (move === undefined || move === UNDO || move === WAIT) return undefined;
  const before = rules.piecesIn?.(states[steps - 1]) ?? [];
  const found = before.find((piece) => piece.cell === cell && (piece.kind === "key" || piece.kind === "switch"));
  if (found) return { what: found.kind === "key" ? "key" : "switch", group: found.group };
  const passed = barrierAt(run, run.cellAfter(steps - 1), move);
  return passed?.kind === "door" ? { what: "door", group: passed.group } : undefined;
}

/** The news as a sentence, unless a hint has more to say of a lost position. `signs` tell the keys apart. */
export function sayNews(
  game: Game,
  words: GameWords,
  signs: readonly string[] = words.worlds().signs,
): string | undefined {
  const news = newsOf(game);
  const undos = game.hint?.undos ?? 0;
  if (undos > Number(news?.what === "caught")) return words.noWayOn(undos);
  return news && words.worlds().news[news.what](signs[news.group ?? 0]);
}

/** In fog, a piece shows once the lantern has lit its place. */
export function isSeen({ fog, maze, run }: Game, piece: Piece): boolean {
  return !fog || run.isSolved || cellsOfPiece(maze.grid, piece).some((cell) => fog.seen[cell] !== UNSEEN);
}

/** What forbids a turn through an open side. */
function obstacleAt(run: Run, turn: Turn): News | undefined {
  const { maze, rules, state, cell } = run;
  if (turn < 0 || !hasSide(maze.open[cell], turn) || hasSide(rules.turns(state), turn)) return undefined;
  const barrier = barrierAt(run, cell, turn);
  if (barrier?.kind === "door") return { what: "locked", group: barrier.group };
  if (barrier) return { what: barrier.kind === "gate" ? "shut" : "oneWay" };
  const heading = rules.headingIn?.(state);
  return heading === undefined ? undefined : { what: turn === (heading ^ 2) ? "noBack" : "noLeft" };
}

/** What stands in the passage that leaves a cell by a side. */
function barrierAt({ maze: { grid }, rules, state }: Run, cell: Cell, side: Side): Piece | undefined {
  const next = grid.neighbor(cell, side);
  return rules.piecesIn?.(state).find((piece) => {
    const cells = cellsOfPiece(grid, piece);
    return PIECES[piece.kind].isBarrier && cells.includes(next) && (cells.length === 1 || cells.includes(cell));
  });
}
