// From an address to its game: the run that was left there, or a new one.

import { signal } from "@preact/signals";
import type { Game } from "../../game/game.ts";
import { decodeGhost, type Ghost } from "../../game/ghost.ts";
import { MODES, worldOf, type Mode } from "../../game/modes.ts";
import { loadOrganic } from "../../generate/organic.ts";
import { loadPuzzles } from "../../generate/puzzle-maker.ts";
import { checkCellCount } from "../../maze/limits.ts";
import type { Maze } from "../../maze/maze.ts";
import { isTall } from "../shell/appearance.ts";
import { handedOver, isStudio } from "../shell/route.ts";
import { canSave } from "../shell/storage.ts";
import { withLoading } from "../work/loading.ts";
import type { Address } from "./address.ts";
import { loadExtras, loadView3d } from "./extras/loading.ts";
import { makeMaze } from "./making/make.ts";
import { MOST_CELLS } from "./making/order.ts";
import { Problem } from "./problem.ts";
import { records } from "./store/records.ts";
import { adoptOldRuns, ownRun, runs } from "./store/runs.ts";

/** Why a link's ghost stayed away, though its maze opened. */
export const ghostProblem = signal<Problem | undefined>(undefined);

/** Until a win has been played out on the board, no other work may hold up a frame. */
const CELEBRATION_MS = 1000;

/** What a mode's bare name leads to. */
const USUAL = {
  level: () => runs.campaign(records.peek()),
  daily: () => runs.daily(),
  puzzle: () => runs.daily("puzzle"),
};

/** The run that this tab showed before a reload. Only the first game that the page opens may be that one. */
let reloaded = isStudio.peek() ? undefined : ownRun();

export async function gameAt(address: Address, cancel: AbortSignal): Promise<Game> {
  const own = reloaded;
  reloaded = undefined;
  adoptOldRuns();
  if (address.kind !== "maze") {
    const { kind, id } = address;
    const ownMode = own === undefined ? undefined : runs.modeAt(own);
    const usual = ownMode?.name === kind ? ownMode : USUAL[kind]();
    // No address names a day, or a streak could be filled in afterwards.
    return openMode(id && !usual.isDaily ? MODES[kind](id) : usual, cancel, own);
  }
  const maze = await mazeOf(address.code, own, cancel);
  cancel.throwIfAborted();
  checkCellCount(maze.grid.cellCount, MOST_CELLS);
  const ghost = ghostIn(maze, address.ghost);
  const mode = ghost ? MODES.race() : MODES.free();
  const game = runs.open({ mode, ghost, hasFog: address.hasFog }, performance.now(), maze, own);
  keepMaze(game);
  return game;
}

/** The run that was left in a level or a day, or a new one, once all that its maze needs has loaded. */
export async function openMode(mode: Mode, cancel: AbortSignal, own?: string): Promise<Game> {
  sendFor(mode);
  const game = await withLoading(() => {
    cancel.throwIfAborted();
    return runs.open({ mode, isTall: isTall.peek() }, performance.now(), undefined, own);
  });
  cancel.throwIfAborted();
  return game;
}

/** Fetches side by side the parts that would otherwise each be missed in turn. If one fails, opening the game says so. */
export function sendFor(mode: Mode): void {
  const isPuzzle = mode.name === "puzzle";
  void Promise.allSettled([
    (mode.isSet || isPuzzle) && loadExtras(),
    isPuzzle && loadPuzzles(),
    worldOf(mode) === "drawn" && loadOrganic(),
    mode.isFirstPerson && loadView3d(),
  ]);
}

/** Gets a level ready while the player reads a result, so that it opens at once. Returns a way to call it off. */
export function prepare(mode: Mode): () => void {
  const timer = setTimeout(() => {
    sendFor(mode);
    if (mode.isSet) withLoading(() => mode.deal?.()).catch(() => {});
  }, CELEBRATION_MS);
  return () => clearTimeout(timer);
}

/** Spares making a brought maze again, and keeps one that has no code for a reload. */
export function keepMaze(game: Game): void {
  const { maze, code, mode } = game;
  if (!mode.deal) handedOver.value = { maze, code };
  if (code !== null) return;
  import("./store/custom-maze.ts").then(
    ({ storeCustomMaze }) => storeCustomMaze(maze, runs.keyOf(game)),
    () => (canSave.value = false),
  );
}

async function mazeOf(code: string | null, own: string | undefined, cancel: AbortSignal): Promise<Maze> {
  const handed = handedOver.peek();
  if (handed?.code === code) return handed.maze;
  if (code !== null) return makeMaze({ code }, cancel);
  const maze = await (await import("./store/custom-maze.ts")).storedCustomMaze(own);
  if (!maze) throw new Problem("missing");
  adoptOldRuns(maze);
  return maze;
}

function ghostIn(maze: Maze, text: string | undefined): Ghost | undefined {
  try {
    return text === undefined ? undefined : decodeGhost(text, maze);
  } catch (error) {
    ghostProblem.value = Problem.from(error);
    return undefined;
  }
}
