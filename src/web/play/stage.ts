// Which game is on screen: it follows the address, and the address follows it.

import { signal } from "@preact/signals";
import { dateOf } from "../../game/daily.ts";
import { Game, type Setup } from "../../game/game.ts";
import { decodeGhost } from "../../game/ghost.ts";
import { levelToPlay } from "../../game/records.ts";
import type { Run } from "../../game/run.ts";
import { toCode } from "../../code/code.ts";
import { checkCellCount } from "../../maze/limits.ts";
import type { Maze } from "../../maze/maze.ts";
import { handedOver, navigate } from "../shell/route.ts";
import { addressOf, routeOf, viewOf, type Address, type View } from "./address.ts";
import { makeMaze } from "./making/make.ts";
import { MOST_CELLS, type Order } from "./making/order.ts";
import { Problem } from "./problem.ts";
import { Session } from "./session.ts";
import { storeCustomMaze, storedCustomMaze } from "./store/custom-maze.ts";
import { records } from "./store/records.ts";
import { storedRun, storeRun } from "./store/runs.ts";

export const stage = signal<Session | Problem | "loading">("loading");

/** Why a link's ghost stayed away, though its maze opened. */
export const ghostProblem = signal<Problem | undefined>(undefined);

/** 3D was asked for, and the browser could not show it. */
export const lacksWebGl = signal(false);

/** The route of what is on stage or on its way, so that our own changes to the address open nothing. */
let shownRoute: string | undefined;
let pending = new AbortController();
/** The maze with no code that a session has begun with. */
let begunCustom: Maze | undefined;

export function openRoute(route: string): void {
  if (route === shownRoute) return;
  const address = addressOf(route);
  void present(route, async (cancel) => begin(await gameAt(address, cancel), address, viewOf(route), cancel));
}

/** Leaves the stage empty, with the run saved. */
export function leaveStage(): void {
  const shown = stage.peek();
  if (shown instanceof Session) shown.close();
  pending.abort();
  pending = new AbortController();
  shownRoute = undefined;
  ghostProblem.value = undefined;
  stage.value = "loading";
}

export function playLevel(number: number, view?: View): void {
  switchTo(Game.ofLevel(number, performance.now()), { kind: "level", number }, view);
}

export function playOrder(order: Order, { hasFog, view }: { hasFog?: boolean; view?: View }): void {
  const route = shownRoute;
  void present(route, async (cancel) => {
    const maze = await makeMaze(order, cancel);
    cancel.throwIfAborted();
    const code = toCode(maze);
    if (code === null) storeCustomMaze(maze);
    handedOver.value = { maze, code };
    switchTo(playable(maze, { hasFog }), { kind: "maze", code, hasFog }, view);
  });
}

export function retry(session: Session): void {
  switchTo(session.game.retry(performance.now()), session.address, chosenView(session));
}

/** A new maze of the same level, or of the same kind. */
export function another(session: Session): void {
  const { maze, setup } = session.game;
  if (setup.level) playLevel(setup.level.number, chosenView(session));
  else playOrder({ like: maze.toData() }, { hasFog: setup.hasFog, view: chosenView(session) });
}

/** What follows a win. */
export function goOn(session: Session): void {
  const level = session.game.nextLevel();
  // A level that brings a view of its own begins in it.
  const keepsView = level?.isFirstPerson === session.game.setup.level?.isFirstPerson && session.view.peek() !== "stack";
  if (level) playLevel(level.number, keepsView ? chosenView(session) : undefined);
  else another(session);
}

export function setView(session: Session, view: View): void {
  session.view.value = view;
  showRoute(routeOf(session.address, chosenView(session)), true);
}

export function giveUp3d(session: Session): void {
  lacksWebGl.value = true;
  setView(session, "2d");
}

export function goHome(): void {
  leaveStage();
  navigate("");
  openRoute("");
}

function usualView({ setup }: Game): View {
  return setup.level?.isFirstPerson ? "3d" : "2d";
}

function chosenView({ game, view }: Session): View | undefined {
  return view.peek() === usualView(game) ? undefined : view.peek();
}

function showRoute(route: string, replace: boolean): void {
  shownRoute = route;
  navigate(route, { replace });
}

function switchTo(game: Game, address: Address, view: View | undefined): void {
  // Back leads out of the campaign or out of free play, not through every maze played there.
  const staysInKind = addressOf(location.hash.slice(1)).kind === address.kind;
  leaveStage();
  showRoute(routeOf(address, view), staysInKind);
  begin(game, address, view, pending.signal);
}

function begin(game: Game, address: Address, view: View | undefined, cancel: AbortSignal): void {
  cancel.throwIfAborted();
  stage.value = new Session(game, address, view ?? usualView(game));
  storeRun(address, game);
}

async function present(route: string | undefined, open: (cancel: AbortSignal) => Promise<void>): Promise<void> {
  leaveStage();
  shownRoute = route;
  const cancel = pending.signal;
  try {
    await open(cancel);
  } catch (error) {
    if (!cancel.aborted) stage.value = Problem.from(error);
  }
}

async function gameAt(address: Address, cancel: AbortSignal): Promise<Game> {
  if (address.kind === "level") {
    const { number } = address;
    const saved = storedRun(address, ({ setup }) => number === undefined || setup.level?.number === number);
    return saved ?? Game.ofLevel(number ?? levelToPlay(records.peek()).number, performance.now());
  }
  if (address.kind === "daily") {
    const today = dateOf(new Date());
    return storedRun(address, ({ setup }) => setup.date === today) ?? Game.ofDate(today, performance.now());
  }
  const maze = await mazeOf(address.code, cancel);
  // Mazes with no code share one address, so a new one must not take up the run of the last.
  const isNew = address.code === null && maze === handedOver.peek()?.maze && maze !== begunCustom;
  if (isNew) storeCustomMaze((begunCustom = maze));
  const saved = isNew ? undefined : storedRun(address, () => true, maze);
  const ghost = ghostIn(maze, address.ghost);
  return saved ?? playable(maze, { ghost, hasFog: address.hasFog });
}

async function mazeOf(code: string | null, cancel: AbortSignal): Promise<Maze> {
  const handed = handedOver.peek();
  if (handed?.code === code) return handed.maze;
  const maze = await (code === null ? storedCustomMaze() : makeMaze({ code }, cancel));
  if (!maze) throw new Problem("missing");
  return maze;
}

function ghostIn(maze: Maze, text: string | undefined): Run | undefined {
  try {
    return text === undefined ? undefined : decodeGhost(text, maze);
  } catch (error) {
    ghostProblem.value = Problem.from(error);
    return undefined;
  }
}

function playable(maze: Maze, setup: Setup): Game {
  checkCellCount(maze.grid.cellCount, MOST_CELLS);
  try {
    return Game.ofMaze(maze, performance.now(), setup);
  } catch {
    throw new Problem("unsolvable");
  }
}
