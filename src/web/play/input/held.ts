// Our own key repeat, so that a held key has the same pace on every system.

import { isStairs, type Direction } from "../../../game/steering.ts";
import { FIRST_REPEAT_MS, isTurnByTurn, repeatInterval } from "../../../game/travel.ts";
import { hasSide } from "../../../maze/sides.ts";
import type { Session } from "../session.ts";

/** Turning and walking from within take longer to take in. */
const FIRST_PERSON_MS = 300;
/** A timer that fires this late was held up by a busy page. */
const STALL_MS = 60;

/** The keys or buttons that are down. */
export class Held {
  /** Whether moves run on to the next junction. It may change while a key is held. */
  runs = false;
  private readonly session: Session;
  /** By key, oldest first. */
  private readonly down = new Map<string, Direction>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.session = session;
  }

  press(key: string, direction: Direction): void {
    this.down.delete(key);
    // Stairs do not repeat: a held key would carry on past the floor that was meant.
    if (!isStairs(direction) && !isTurnByTurn(this.session.game.maze)) this.down.set(key, direction);
    this.session.steer(direction, { runs: this.runs });
    this.repeatAfter(Math.max(FIRST_REPEAT_MS, this.interval));
  }

  release(key: string): void {
    this.down.delete(key);
  }

  releaseAll(): void {
    this.down.clear();
    clearTimeout(this.timer);
  }

  private get interval(): number {
    return this.session.view.peek() === "3d" ? FIRST_PERSON_MS : repeatInterval(this.session.game.maze);
  }

  private repeatAfter(delay: number): void {
    clearTimeout(this.timer);
    const due = performance.now() + delay;
    this.timer = setTimeout(() => {
      // After a stall, the key's release may still be on its way, and a tap must not become two cells.
      if (performance.now() < due + STALL_MS) this.repeat();
      else this.timer = setTimeout(() => this.repeat(), STALL_MS);
    }, delay);
  }

  private repeat(): void {
    const { session } = this;
    if (this.down.size === 0 || session.game.run.isPaused) return;
    const direction = session.isRunning ? undefined : this.choose();
    if (direction) session.steer(direction, { runs: this.runs });
    this.repeatAfter(this.interval);
  }

  /** The newest key that leads somewhere, so that holding two slides along a wall and round its corner. */
  private choose(): Direction | undefined {
    const { session } = this;
    const { maze, run } = session.game;
    const newestFirst = [...this.down.values()].reverse();
    if (session.turnFor(newestFirst[0])) return newestFirst[0];
    return newestFirst.find((direction) => {
      const side = session.sideToward(direction);
      // Only a fresh press turns back: otherwise two held keys, or a run that ends facing home, would go to and fro.
      return (
        side >= 0 &&
        hasSide(run.rules.turns(run.state), side) &&
        maze.grid.neighbor(run.cell, side) !== run.route.at(-2)
      );
    });
  }
}
