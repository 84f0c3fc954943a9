// Fingers and the mouse on the board. A drag from the ball traces; a swipe anywhere else runs; a tap steps.

import { exitAlong, stairsAt } from "../../../game/steering.ts";
import { canWait, cellTouched, isTurnByTurn, traceToward } from "../../../game/travel.ts";
import type { Cell } from "../../../maze/grid.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";
import { distance } from "../../../maze/points.ts";
import { WAIT } from "../../../maze/rules/rules.ts";
import { NO_SIDE, type Side } from "../../../maze/sides.ts";
import type { Camera } from "../../canvas/camera.ts";
import type { Drag } from "../../canvas/gestures.ts";
import type { Session } from "../session.ts";

/** In screen pixels: how near the ball a finger takes hold of it, and how far a swipe goes. */
const GRIP = 26;
const SWIPE = 22;
const FLICK_MS = 250;
/** Within one drag, a swipe must turn by more than about 50° to count as another. */
const SAME_WAY = 0.64;

/** A drag that reports each stroke's direction, so that a finger can steer without lifting. */
export function swipes(from: Point, onSwipe: (vector: Point) => void, onTap?: () => void): Drag {
  let anchor = from;
  let last: Point | undefined;
  return {
    move(at) {
      const length = distance(anchor, at);
      if (length < SWIPE) return;
      const vector = { x: (at.x - anchor.x) / length, y: (at.y - anchor.y) / length };
      anchor = at;
      if (last && last.x * vector.x + last.y * vector.y > SAME_WAY) return;
      last = vector;
      onSwipe(vector);
    },
    end: (_, completed) => completed && !last && onTap?.(),
  };
}

export class Pointer {
  isTracing = false;
  private readonly session: Session;
  private readonly camera: Camera;

  constructor(session: Session, camera: Camera) {
    this.session = session;
    this.camera = camera;
  }

  /** Undefined leaves the press to the camera. */
  press(at: Point, isMouse: boolean): Drag | undefined {
    const { session, camera } = this;
    const { maze, run } = session.game;
    if (run.isSolved || session.peekedFloor.peek() !== null) return undefined;
    const ball = camera.toScreen(maze.grid.centerOf(run.cell));
    const mayTrace = !isTurnByTurn(maze);
    if (mayTrace && distance(at, ball) < Math.max(GRIP, 0.75 * camera.scale)) return this.trace(at, !isMouse);
    if (isMouse && !mayTrace && !camera.showsAll) return undefined;
    if (isMouse && mayTrace) return camera.showsAll || this.wayTo(at).length > 0 ? this.trace(at, false) : undefined;
    const swipe = (vector: Point): void => {
      session.finishRun();
      session.runAlong(exitAlong(maze, run.cell, vector));
    };
    return swipes(at, swipe, () => this.tap(at));
  }

  /** Steps to a cell close by. On the ball's own cell, it takes the stairs, or waits. */
  tap(at: Point): void {
    const { session } = this;
    const { maze, run } = session.game;
    session.finishRun();
    if (session.peekedFloor.peek() !== null) session.peekedFloor.value = null;
    else if (this.cellAt(at) !== run.cell) this.goTo(at);
    else if (canWait(maze)) session.move(WAIT);
    else if (stairsAt(maze, run.cell) !== NO_SIDE) session.move(stairsAt(maze, run.cell));
  }

  private trace(from: Point, mayFlick: boolean): Drag {
    const { maze, run } = this.session.game;
    this.session.finishRun();
    const stepsBefore = run.steps;
    const began = performance.now();
    this.isTracing = true;
    return {
      move: (at) => this.goTo(at),
      end: (at, completed) => {
        this.isTracing = false;
        if (!completed || run.steps !== stepsBefore) return;
        if (distance(from, at) < SWIPE) this.tap(at);
        // A flick from the ball that traced nothing was meant as a swipe.
        else if (mayFlick && performance.now() < began + FLICK_MS) {
          this.session.runAlong(exitAlong(maze, run.cell, { x: at.x - from.x, y: at.y - from.y }));
        }
      },
    };
  }

  private goTo(at: Point): void {
    const { maze, run } = this.session.game;
    if (!isTurnByTurn(maze)) return this.wayTo(at).forEach((side) => this.session.move(side));
    // One turn toward a tap in the player's row or column. Any other tap is too unclear to risk a turn on.
    const { grid } = maze;
    const target = this.cellAt(at);
    if (!grid.has(target)) return;
    const [x, y] = [grid.colOf(target) - grid.colOf(run.cell), grid.rowOf(target) - grid.rowOf(run.cell)];
    if (x === 0 || y === 0) this.session.move(exitAlong(maze, run.cell, { x, y }));
  }

  private wayTo(at: Point): Side[] {
    return traceToward(this.session.game.run, this.cellAt(at));
  }

  private cellAt(at: Point): Cell {
    return cellTouched(this.session.game.run, this.camera.toWorld(at));
  }
}
