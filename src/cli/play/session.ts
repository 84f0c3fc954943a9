// What each key does. The rules themselves are in src/game.

import type { Game } from "../../game/game.ts";
import { LEVELS, setLevelOf, type Level } from "../../game/levels.ts";
import { MODES, worldOf, type Mode } from "../../game/modes.ts";
import type { Outcome } from "../../game/outcome.ts";
import { reviewRun, type Review } from "../../game/review.ts";
import { UNDO, type Move } from "../../game/run.ts";
import { earlierResultText, resultText } from "../../game/status.ts";
import { directionOfKey, exitToward, type Direction } from "../../game/steering.ts";
import type { RunStore } from "../../game/store.ts";
import { canWait, runInterval, runToJunction } from "../../game/travel.ts";
import { MazeError } from "../../maze/error.ts";
import { DEFAULT_GRID, GRIDS } from "../../maze/lattices/index.ts";
import { WAIT } from "../../maze/rules/rules.ts";
import { inWords } from "../voice.ts";
import type { RecordsFile } from "./records-file.ts";
import { MazeView } from "./view.ts";
import { WORDS } from "./words.ts";

/** A terminal has no way to show other grids, or a view from within. */
export function canShow({ number, plan }: Level): boolean {
  const { grid = DEFAULT_GRID } = plan?.options ?? setLevelOf(number);
  return GRIDS[grid].supports.tiles && !plan?.isFirstPerson;
}

export interface Win {
  readonly outcome: Outcome;
  readonly review: Review;
  /** To copy and send. */
  readonly text: string;
}

export interface SessionHost {
  readonly hasColor: boolean;
  readonly file: RecordsFile;
  readonly runs: RunStore;
  /** Something has changed other than by a key. */
  redraw(): void;
  copy(text: string): void;
  quit(): void;
}

/** How far an arrow looks around in a review, in tiles. */
const PANS: Partial<Record<Direction, [number, number]>> = { up: [0, -8], right: [8, 0], down: [0, 8], left: [-8, 0] };

export class Session {
  game: Game;
  view: MazeView;
  win: Win | undefined;
  /** The result last won or copied, which outlasts its game. */
  lastResult: string | undefined;
  /** `review` is the solved maze with no card over it. */
  page: "maze" | "review" | "help" | "levels" = "maze";
  /** The day's maze and puzzle, and the levels, and which of them is chosen. */
  menu: Mode[] = [];
  chosen = 0;
  /** Shown until the next new game. */
  notice: string | undefined;
  private readonly host: SessionHost;
  /** The rest of a run to a junction, next move last. */
  private ahead: Move[] = [];
  private pacer: NodeJS.Timeout | undefined;

  constructor(game: Game, host: SessionHost) {
    this.host = host;
    this.game = game;
    this.view = new MazeView(game, host.hasColor);
    this.appear();
  }

  /** What follows a win: the next level, or a new day's maze. With neither, a new maze like this one. */
  get next(): Mode | undefined {
    const next = this.game.mode.isDaily ? this.current(this.game.mode) : this.game.mode.next?.(canShow);
    return next && !this.isPlaying(next) ? next : undefined;
  }

  press(key: string, withShift: boolean): void {
    // A key pressed in mid-run is meant for the junction where the run ends.
    this.finishRun();
    const direction = directionOfKey(key, this.game.maze.grid.name);
    if (key === "q") this.host.quit();
    else if (this.page === "levels") this.chooseLevel(key, direction);
    else if (this.page === "help" && !direction) this.closeCard();
    else if (direction) this.steer(direction, withShift);
    else this.tryCommand(key);
    if (!direction) this.host.runs.save(this.game, performance.now());
  }

  /** Saves the run, and moves on to where another terminal has taken it. */
  sync(): void {
    if (!this.win && this.ahead.length === 0) this.begin(this.host.runs.sync(this.game, performance.now()));
  }

  pause(): void {
    this.finishRun();
    this.game.run.pause(performance.now());
  }

  /** A new maze can be refused, as when none of the grade asked for turns up. The old one then stays. */
  private tryCommand(key: string): void {
    try {
      this.command(key);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.notice = inWords(error.reason);
    }
  }

  private command(key: string): void {
    const { game, win } = this;
    const { runs } = this.host;
    const now = performance.now();
    if (key === "r") this.begin(runs.replace(game, game.another(now), now));
    else if (key === "t") this.begin(runs.replace(game, game.retry(now), now));
    else if (key === "z") this.view.toggleZoom();
    else if (key === "f" || key === "tab") this.view.showNextFloor();
    else if (key === "m") this.openCard("levels");
    else if (key === "?" || key === "f1") this.openCard("help");
    else if (key === "c") this.copyResult();
    else if (win) this.commandAfterWin(key);
    else if (key === "u" || key === "backspace") this.move(UNDO);
    else if (key === " " && canWait(game.maze) && !game.run.isPaused) this.move(WAIT);
    else if (key === "o") this.begin(runs.takeBack(game, now) ?? game);
    else if (key === "i") game.askHint();
    else if (key === "b") game.toggleWay();
    else if (game.run.isPaused && ["p", " ", "escape", "enter"].includes(key)) game.run.resume(now);
    else if (["p", " ", "escape"].includes(key)) game.run.pause(now);
  }

  private commandAfterWin(key: string): void {
    const { next } = this;
    if (key === "enter" && next) this.open(next);
    else if (key === "enter") this.command("r");
    else if (key === "v" || key === "escape") this.page = this.page === "maze" ? "review" : "maze";
  }

  private copyResult(): void {
    const text = this.win?.text ?? earlierResultText(this.game, this.host.file.records, WORDS);
    if (text === undefined) return;
    this.host.copy(text);
    this.lastResult = text;
    this.notice = WORDS.copied;
  }

  private steer(direction: Direction, isRunning: boolean): void {
    const { maze, run } = this.game;
    if (this.page === "help") this.page = "maze";
    if (this.win) return this.view.pan(...(PANS[direction] ?? [0, 0]));
    const side = exitToward(maze, run.cell, direction);
    if (isRunning && run.countdown(performance.now()) === 0) this.ahead = runToJunction(run, side).slice(1).reverse();
    this.move(side);
    if (this.ahead.length === 0) return;
    this.pacer = setInterval(() => {
      this.runOn();
      this.host.redraw();
    }, runInterval(maze));
  }

  private runOn(): void {
    const move = this.ahead.pop();
    if (move !== undefined) this.move(move);
    if (this.ahead.length === 0) clearInterval(this.pacer);
  }

  private finishRun(): void {
    while (this.ahead.length > 0) this.runOn();
  }

  private move(move: Move): void {
    this.game.move(move, performance.now());
    this.view.follow(this.game.run.cell);
    this.checkWin();
  }

  private checkWin(): void {
    const { game } = this;
    const { file } = this.host;
    if (!game.run.isSolved || this.win) return;
    // Another game may have set a record meanwhile.
    file.load();
    const outcome = this.host.runs.finish(game, file.records, performance.now());
    const review = reviewRun(game.run, game.best);
    this.win = { outcome, review, text: resultText(game, outcome, WORDS) };
    this.lastResult = this.win.text;
    this.view.follow(review.detours[0]?.cells[0] ?? game.run.cell);
    if (outcome.records !== file.records) void file.save(outcome.records);
  }

  private isPlaying({ name, id }: Mode): boolean {
    return name === this.game.mode.name && id === this.game.mode.id;
  }

  private open(mode: Mode): void {
    if (!this.win && this.isPlaying(mode)) return this.closeCard();
    this.begin(this.host.runs.open({ mode }, performance.now()));
  }

  private begin(game: Game): void {
    if (game === this.game) return;
    this.game = game;
    this.view = new MazeView(game, this.host.hasColor);
    this.win = this.notice = undefined;
    this.page = "maze";
    this.appear();
  }

  private appear(): void {
    if (this.game.needsFirstPerson) this.game.addFog();
    this.game.run.appear(performance.now());
    this.checkWin();
  }

  private openCard(page: "help" | "levels"): void {
    this.pause();
    this.page = page;
    this.menu = [
      this.host.runs.daily("puzzle"),
      this.host.runs.daily(),
      ...LEVELS.filter(canShow).map(({ number }) => MODES.level(number)),
    ];
    this.chosen = Math.max(
      0,
      this.menu.findIndex((mode) => this.isPlaying(mode)),
    );
  }

  private closeCard(): void {
    this.page = "maze";
    this.game.run.resume(performance.now());
  }

  private chooseLevel(key: string, direction: Direction | undefined): void {
    const count = this.menu.length;
    if (direction === "up") this.chosen = (this.chosen + count - 1) % count;
    else if (direction === "down") this.chosen = (this.chosen + 1) % count;
    else if (key === "escape" || key === "m") this.closeCard();
    else if (direction === "right" || direction === "left")
      this.chosen = this.worldBeside(direction === "right" ? 1 : -1);
    else if (key === "enter") this.open(this.current(this.menu[this.chosen]));
  }

  /** The place in the menu at which the next world begins, or the one before. */
  private worldBeside(by: 1 | -1): number {
    const firsts = this.menu.flatMap((mode, index) =>
      index > 0 && worldOf(mode) === worldOf(this.menu[index - 1]) ? [] : index,
    );
    return firsts.at((firsts.findLastIndex((first) => first <= this.chosen) + by) % firsts.length) ?? 0;
  }

  /** The day may have turned since a daily mode was chosen. */
  private current(mode: Mode): Mode {
    return mode.name === "daily" || mode.name === "puzzle" ? this.host.runs.daily(mode.name) : mode;
  }
}
