// One game on screen. It feeds input to the rules, paces moves of more than one cell, and tells the page.

import { batch, signal } from "@preact/signals";
import type { Game } from "../../game/game.ts";
import type { Outcome } from "../../game/outcome.ts";
import { reviewRun, type Review } from "../../game/review.ts";
import type { Move } from "../../game/run.ts";
import { exitToward, isStairs, type Direction } from "../../game/steering.ts";
import { runInterval, runToJunction } from "../../game/travel.ts";
import { DOWN, NO_SIDE, UP, type Side } from "../../maze/sides.ts";
import {
  firstHeading,
  headingAfter,
  sideAhead,
  sideBehind,
  turn,
  type Heading,
  type Rotation,
} from "../render3d/heading.ts";
import { askToKeepStorage } from "../shell/storage.ts";
import type { View } from "./address.ts";
import { records, syncRecords } from "./store/records.ts";
import { runs } from "./store/runs.ts";

/** What last happened, for the board to show and a screen reader to say. */
export type GameEvent = "start" | "step" | "glide" | "bump" | "turn" | "hint" | "pause" | "ask";

const SAVE_DELAY_MS = 400;
/** Some browsers put the question of keeping storage to the user, so a mere look at the game does not raise it. */
const STEPS_WORTH_KEEPING = 30;

/** The diagonal keys lie beside the arrows, and turn as they do. */
const TURNS: Partial<Record<Direction, Rotation>> = {
  left: "left",
  upLeft: "left",
  downLeft: "left",
  right: "right",
  upRight: "right",
  downRight: "right",
};

let sessions = 0;

export class Session {
  readonly id = sessions++;
  readonly game: Game;
  /** A new object each time, since the game changes in place. */
  readonly latest = signal<{ readonly what: GameEvent }>({ what: "start" });
  readonly win = signal<{ readonly outcome: Outcome; readonly review: Review; readonly at: number } | null>(null);
  readonly view = signal<View>("2d");
  /** The floor that the player is looking at, where it is not their own. */
  readonly peekedFloor = signal<number | null>(null);
  /** What is left of a run to a junction. */
  private ahead: Side[] = [];
  private hasAppeared = false;
  private isClosed = false;
  private pace: ReturnType<typeof setTimeout> | undefined;
  private saving: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game, view: View) {
    this.game = game;
    this.view.value = view;
    if (document.hidden) game.run.pause(performance.now());
    this.tell("start");
    this.save();
  }

  /** Kept up in every view, so that first person can begin anywhere, and saved with the run. */
  get heading(): Heading {
    const { maze, run, heading } = this.game;
    return heading ?? firstHeading(maze, run.cell, run.route.at(-2));
  }

  /** The game, for a component or an effect that must run again whenever it changes. */
  get watched(): Game {
    return this.latest.value && this.game;
  }

  get isRunning(): boolean {
    return this.ahead.length > 0;
  }

  /** The clock runs from when the maze is first on screen, however long dealing and loading took. */
  appear(): void {
    if (!this.hasAppeared) this.game.run.appear(performance.now());
    this.hasAppeared = true;
  }

  /** Follows a key or an on-screen button: one cell, or on to the next junction. In first person, left and right turn. */
  steer(direction: Direction, { runs: isRun = false } = {}): void {
    const way = this.turnFor(direction);
    if (way) return this.turn(way);
    this.finishRun();
    const side = this.sideToward(direction);
    if (isRun && side !== UP && side !== DOWN) this.runAlong(side);
    else this.move(side);
  }

  /** The turn that a direction stands for in this view, if it is one. */
  turnFor(direction: Direction): Rotation | undefined {
    return this.view.peek() === "3d" ? TURNS[direction] : undefined;
  }

  /** Turns on the spot, in first person. */
  turn(way: Rotation): void {
    this.finishRun();
    const { maze, run } = this.game;
    if (run.isSolved || this.view.peek() !== "3d") return;
    run.resume(performance.now());
    this.game.heading = turn(maze, run.cell, this.heading, way);
    this.tell("turn");
  }

  /** The open side that a direction stands for in this view, or `NO_SIDE`. */
  sideToward(direction: Direction): Side {
    const { maze, run } = this.game;
    if (this.view.peek() !== "3d" || isStairs(direction)) return exitToward(maze, run.cell, direction);
    if (direction === "up") return sideAhead(maze, run.cell, this.heading);
    return direction === "down" ? sideBehind(maze, run.cell, this.heading) : NO_SIDE;
  }

  move(move: Move): void {
    this.finishRun();
    this.apply(move, "step");
  }

  runAlong(side: Side): void {
    this.finishRun();
    const { maze, run } = this.game;
    this.ahead = runToJunction(run, side);
    if (this.ahead.length <= 1) return this.apply(this.ahead.pop() ?? side, "step");
    // Corners come fast from within, so first person takes them at half the pace.
    const interval = runInterval(maze) * (this.view.peek() === "3d" ? 2 : 1);
    const next = (): void => {
      this.apply(this.ahead.shift() ?? NO_SIDE, "glide");
      if (this.isRunning) this.pace = setTimeout(next, interval);
    };
    next();
  }

  /** A press during a run is meant for the junction at its end, so the run ends at once and no press is lost. */
  finishRun(): void {
    clearTimeout(this.pace);
    batch(() => this.ahead.splice(0).forEach((side) => this.apply(side, "glide")));
  }

  hint(kind: "next" | "way"): void {
    this.finishRun();
    this.game.run.resume(performance.now());
    if (kind === "way") this.game.toggleWay();
    else this.game.askHint();
    this.tell("hint");
  }

  setView(view: View): void {
    this.view.value = view;
    this.tell("turn");
  }

  setPaused(isPaused: boolean): void {
    this.finishRun();
    if (this.game.run.isSolved || this.isClosed) return;
    this.game.run[isPaused ? "pause" : "resume"](performance.now());
    this.tell("pause");
    this.save();
  }

  /** Saves the run, and returns its game, or the same run as another tab has taken it further. */
  sync(): Game {
    if (this.game.run.isSolved || this.isClosed) return this.game;
    const { unranked } = this.game;
    const game = runs.sync(this.game, performance.now());
    if (this.game.unranked !== unranked) this.tell("hint");
    return game;
  }

  /** Saves the run for the last time. */
  close(): void {
    this.setPaused(true);
    this.isClosed = true;
  }

  /** Looks at the floor above or below, round and round. */
  peek(by: 1 | -1): void {
    const { maze, run } = this.game;
    const own = maze.grid.floorOf(run.cell);
    const floor = ((this.peekedFloor.value ?? own) + by + maze.floors) % maze.floors;
    this.peekedFloor.value = floor === own ? null : floor;
  }

  tell(what: GameEvent): void {
    const { game } = this;
    const { run } = game;
    const isFromAbove = game.needsFirstPerson && this.view.peek() !== "3d" && !run.isPaused && !run.isSolved;
    if (isFromAbove) game.unrank("fromAbove");
    batch(() => {
      this.latest.value = { what };
      if (run.isSolved && !this.win.peek()) this.finish();
    });
    if (run.isSolved || this.isClosed) return;
    // Help is saved at once, so that no reload or other tab is quicker.
    if (what === "hint" || (isFromAbove && what === "turn")) this.save();
    else this.saving ??= setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  private finish(): void {
    const { game } = this;
    const now = performance.now();
    if (game.mode.records) syncRecords();
    const outcome = runs.finish(game, records.peek(), now);
    syncRecords(outcome.records);
    this.win.value = { outcome, review: reviewRun(game.run, game.best), at: now };
  }

  private save(): void {
    clearTimeout(this.saving);
    this.saving = undefined;
    if (runs.save(this.game, performance.now()) && this.game.run.steps >= STEPS_WORTH_KEEPING) askToKeepStorage();
  }

  private apply(move: Move, gait: "step" | "glide"): void {
    const { game, heading } = this;
    const { maze, run } = game;
    if (run.isSolved) return;
    const now = performance.now();
    const known = run.route.length;
    const moved = game.move(move, now);
    // Only from within is there such a thing as a step backward. In other views one faces the way on.
    if (moved && this.view.peek() !== "3d") game.heading = undefined;
    else if (run.route.length > known) {
      const from = run.route[run.route.length - 2];
      game.heading = headingAfter(maze, from, maze.grid.sideToward(from, run.cell), heading);
    }
    if (!moved) this.ahead = [];
    this.peekedFloor.value = null;
    this.tell(moved ? gait : run.countdown(now) > 0 ? "pause" : "bump");
  }
}
