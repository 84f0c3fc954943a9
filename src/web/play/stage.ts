// Which game is on screen: it follows the address, and the address follows it.

import { signal } from "@preact/signals";
import { dateOf } from "../../game/daily.ts";
import { Game } from "../../game/game.ts";
import { dealsAnew, MODES, type Mode } from "../../game/modes.ts";
import { isTall } from "../shell/appearance.ts";
import { hash, navigate } from "../shell/route.ts";
import { addressOf, addressOfGame, hasViews, routeOf, viewOf, type View } from "./address.ts";
import { extras, loadExtras, needsExtras } from "./extras/loading.ts";
import { makeMaze } from "./making/make.ts";
import type { Order } from "./making/order.ts";
import { gameAt, ghostProblem, keepMaze, openMode } from "./opening.ts";
import { Problem } from "./problem.ts";
import { Session } from "./session.ts";
import { noteOwnRun, onRunsChanged, runs } from "./store/runs.ts";
import { isOfAnotherDay, today } from "./today.ts";

export const stage = signal<Session | Problem | "loading">("loading");

/** 3D was asked for, and the browser could not show it. */
export const lacksWebGl = signal(false);

/** A tab in view beside the one that is being played waits for this many quiet milliseconds, and then follows. */
const FOLLOW_MS = 600;

/** The route of what is on stage or on its way, so that our own changes to the address open nothing. */
let shownRoute: string | undefined;
let pending = new AbortController();
let following: ReturnType<typeof setTimeout> | undefined;

export function openRoute(route: string): void {
  if (route === shownRoute) return;
  void present(route, async (cancel) => {
    const game = await gameAt(addressOf(route), cancel);
    cancel.throwIfAborted();
    begin(game, viewOf(route));
  });
}

/** Leaves the stage empty, with the run saved. */
export function leaveStage(): void {
  shownSession()?.close();
  pending.abort();
  pending = new AbortController();
  shownRoute = undefined;
  ghostProblem.value = undefined;
  lacksWebGl.value = false;
  stage.value = "loading";
}

/** Goes on with the run that was left in a level or a day, or begins one. */
export function playMode(mode: Mode, view?: View, isPaused = false): void {
  void present(shownRoute, async (cancel) => {
    const game = await openMode(mode, cancel);
    if (isPaused) game.run.pause(performance.now());
    switchTo(game, view);
  });
}

/** Today's game of the same kind as a daily one. */
export function playToday({ name }: Mode, isPaused = false): void {
  playMode(MODES[name](dateOf(new Date())), undefined, isPaused);
}

export function playOrder(order: Order, { hasFog, view }: { hasFog?: boolean; view?: View }): void {
  const old = shownSession()?.game;
  void present(shownRoute, async (cancel) => {
    const maze = await makeMaze(order, cancel);
    cancel.throwIfAborted();
    const game = Game.start({ mode: MODES.free(), hasFog }, performance.now(), maze);
    switchTo(old ? runs.replace(old, game, performance.now()) : game, view);
  });
}

export function retry(session: Session): void {
  const game = session.game.retry(performance.now());
  if (game === session.game) session.setPaused(false);
  else replace(session, game);
}

/** A new maze of the same level, or of the same kind. */
export function another(session: Session): void {
  const { game } = session;
  if (dealsAnew(game.mode)) replace(session, game.another(performance.now(), isTall.peek()));
  else playOrder({ like: game.maze.toData() }, { hasFog: game.setup.hasFog, view: chosenView(session) });
}

/** Undoes `retry` or `another`. Returns whether there was a run to go back to. */
export function takeBack(session: Session): boolean {
  session.finishRun();
  const game = runs.takeBack(session.game, performance.now());
  if (game) switchTo(game, viewAfter(session, game.mode));
  return game !== undefined;
}

/** What follows a win. */
export function goOn(session: Session): void {
  const { mode } = session.game;
  const next = mode.next?.();
  if (next) playMode(next, session.view.peek() === "stack" ? undefined : viewAfter(session, next));
  else if (isOfAnotherDay(mode)) playToday(mode);
  else another(session);
}

/** Takes in what other tabs have done with the run on stage. */
export function catchUp(): void {
  const session = shownSession();
  const game = session?.sync();
  if (!session || !game || game === session.game) return;
  session.close();
  begin(game, chosenView(session));
}

onRunsChanged(() => {
  clearTimeout(following);
  following = setTimeout(() => !document.hidden && catchUp(), FOLLOW_MS);
});

// At midnight a maze not yet begun gives way to the new day's, which waits with its clock stopped.
today.subscribe(() => {
  const game = shownSession()?.game;
  if (!game || !isOfAnotherDay(game.mode) || game.run.steps > 0) return;
  playToday(game.mode, true);
});

export function setView(session: Session, view: View): void {
  if (!hasViews(session.game)) return;
  if (view !== "2d") lacksWebGl.value = false;
  session.setView(view);
  showRoute(routeOf(addressOfGame(session.game), chosenView(session)), true);
}

export function giveUp3d(session: Session): void {
  lacksWebGl.value = true;
  if (session.game.needsFirstPerson) session.game.addFog();
  setView(session, "2d");
}

export function goHome(): void {
  leaveStage();
  navigate("");
  openRoute("");
}

function shownSession(): Session | undefined {
  const shown = stage.peek();
  return shown instanceof Session ? shown : undefined;
}

function usualView({ isFirstPerson }: Game): View {
  return isFirstPerson ? "3d" : "2d";
}

/** Fog that stands in for first person is not saved, so the view from above must not outlast it. */
function chosenView({ game, view }: Session): View | undefined {
  return view.peek() === usualView(game) || (game.isFirstPerson && game.fog) ? undefined : view.peek();
}

/** The player's choice of view lasts from maze to maze, but not into or out of a game that needs first person. */
function viewAfter(session: Session, next: Mode): View | undefined {
  return session.game.isFirstPerson || next.isFirstPerson ? undefined : chosenView(session);
}

function showRoute(route: string, replace: boolean): void {
  shownRoute = route;
  navigate(route, { replace });
}

function replace(session: Session, game: Game): void {
  session.close();
  switchTo(runs.replace(session.game, game, performance.now()), viewAfter(session, game.mode));
}

function switchTo(game: Game, view: View | undefined): void {
  const address = addressOfGame(game);
  leaveStage();
  keepMaze(game);
  // Back leads out of the campaign or out of free play, not through every maze played there.
  showRoute(routeOf(address, view), addressOf(hash.peek()).kind === address.kind);
  begin(game, view);
}

function begin(game: Game, view: View | undefined): void {
  if (needsExtras(game) && !extras.peek()) {
    return void present(shownRoute, async (cancel) => {
      await loadExtras();
      cancel.throwIfAborted();
      begin(game, view);
    });
  }
  stage.value = new Session(game, hasViews(game) ? (view ?? usualView(game)) : "2d");
  noteOwnRun(game);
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
