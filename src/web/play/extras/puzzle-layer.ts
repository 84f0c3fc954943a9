// What a rule adds to the board: its pieces as they open and shut, the Minotaur, ice, and the way that the player faces.

import { traceGlint } from "../../../draw/pieces/layers.ts";
import { partsOf } from "../../../draw/pieces/shapes.ts";
import { fillOf, frameOf, tracePart, type Frame } from "../../../draw/pieces/trace.ts";
import { forEachCellIn, regionOf } from "../../../draw/region.ts";
import { beatsOf, pursuerIn } from "../../../game/beats.ts";
import type { Game } from "../../../game/game.ts";
import { isSeen } from "../../../game/news.ts";
import { UNDO } from "../../../game/run.ts";
import { isIcy, isTurnByTurn } from "../../../game/travel.ts";
import { doorOf, pointOnStep } from "../../../maze/geometry.ts";
import type { Cell, Grid } from "../../../maze/grid.ts";
import { toward } from "../../../maze/points.ts";
import { scramble } from "../../../maze/random.ts";
import { PIECES, type Piece } from "../../../maze/rules/pieces.ts";
import { WAIT } from "../../../maze/rules/rules.ts";
import { hasSide, NO_SIDE, type Side } from "../../../maze/sides.ts";
import { reducedMotion } from "../../shell/appearance.ts";
import type { Brush } from "../board/brush.ts";
import { strokeWith } from "../board/figures.ts";
import type { Shot } from "../board/painter.ts";
import type { BoardColors } from "../board/palette.ts";
import type { Pose } from "../board/ball.ts";
import { paintHoofprint, paintMinotaur } from "./minotaur.ts";

/** A door opens, and a key is lifted away, in this time. */
const CHANGE_MS = 380;
const NOSE = new Path2D("M1.05-.5L1.5 0 1.05.5");
const BAR = new Path2D("M0-.9V.9");

export class PuzzleLayer {
  private readonly game: Game;
  /** For each of the maze's pieces: how far it is shown as open, or a key as gone, from 0 to 1. */
  private readonly changes: number[] = [];
  private paintedAt = 0;

  constructor(game: Game) {
    this.game = game;
  }

  /** Under the thread: a checkered floor, glints on ice, and the tracks of the Minotaur's last two steps. */
  paintFloor(brush: Brush, pose: Pose, colors: BoardColors): void {
    const { maze, run, fog } = this.game;
    const { grid } = maze;
    const { context } = brush;
    if (isTurnByTurn(maze) && !brush.isCoarse) {
      // These mazes have open ground, across which cells must be counted.
      context.beginPath();
      forEachCellIn(grid, regionOf(grid, brush.view), (cell) => {
        const { x, y } = grid.centerOf(cell);
        if (isDark(grid, cell) && (fog?.seen[cell] ?? true)) context.rect(x - 0.5, y - 0.5, 1, 1);
      });
      context.fillStyle = `${colors.ink}0b`;
      context.fill();
    }
    if (isIcy(maze) && !brush.isCoarse) {
      context.beginPath();
      forEachCellIn(grid, regionOf(grid, brush.view), (cell) => {
        const glints = (scramble(cell) & 3) === 0 && (fog?.seen[cell] ?? true);
        if (glints) traceGlint(context, { ...grid.centerOf(cell), room: grid.lattice.inradius });
      });
      strokeWith(context, colors.glint, 0.035);
    }
    if (run.steps === 0 || run.moves.at(-1) === UNDO) return;
    const beats = beatsOf(run, run.steps - 1);
    const played = beats.slice(0, 1 + beats.findIndex(({ to }) => to === (pose.beat?.to ?? pose.state)));
    for (const beat of played.filter(({ kind }) => kind === "chase")) {
      const [from, to] = [beat.from, beat.to].map((state) => pursuerIn(run.rules, state) as Cell);
      if (!isSeen(this.game, { kind: "pursuer", cell: from })) continue;
      const { x, y } = toward(grid.centerOf(from), grid.centerOf(to));
      const paint = (pen: CanvasRenderingContext2D): void => {
        pen.rotate(Math.atan2(x, -y));
        paintHoofprint(pen, colors.ink);
      };
      brush.at(grid.centerOf(from), 1.5 * brush.radius, paint, 0.28);
    }
  }

  /** Returns whether any is still opening or shutting. */
  paintPieces(brush: Brush, { pose, now }: Shot, colors: BoardColors): boolean {
    const { maze, run } = this.game;
    const lying = run.rules.piecesIn?.(pose.state) ?? [];
    const reach = reducedMotion.peek() ? 1 : Math.min(now - this.paintedAt, 32) / CHANGE_MS;
    const isSwapped = lying.some(({ kind, group, isOpen }) => kind === "gate" && isOpen === (group === 1));
    this.paintedAt = now;
    let isChanging = false;
    maze.pieces?.forEach((piece, index) => {
      const found = lying.find(
        ({ kind, cell, side }) => kind === piece.kind && cell === piece.cell && side === piece.side,
      );
      const target = Number(!found || found.isOpen === true);
      const before = this.changes.at(index) ?? target;
      const change = (this.changes[index] = Math.min(Math.max(target, before - reach), before + reach));
      isChanging ||= change !== target;
      if (piece.kind === "pursuer" || !brush.shows(piece.cell) || !isSeen(this.game, piece)) return;
      const frame = frameOf(maze, piece, Math.max(1.3 * brush.radius, 0.8 * maze.grid.lattice.inradius), 0.06);
      const eased = change * change * (3 - 2 * change);
      if (piece.kind === "switch") paintPiece(brush, { ...piece, group: Number(isSwapped) }, frame, colors);
      else if (PIECES[piece.kind].isBarrier) paintBarrier(brush, piece, frame, eased, colors);
      else paintPiece(brush, piece, { ...frame, y: frame.y - 1.5 * eased * frame.room }, colors, 1 - eased);
    });
    return isChanging;
  }

  /** Over the player. */
  paintOver(brush: Brush, pose: Pose, colors: BoardColors): void {
    this.paintHeading(brush, pose, colors);
    this.paintPursuer(brush, pose);
  }

  /** A nose on the ball, and a bar across the opening to its left. */
  private paintHeading(brush: Brush, { at, cell, state, beat }: Pose, { thread }: BoardColors): void {
    const { maze, run } = this.game;
    const heading = run.rules.headingIn?.(beat?.to ?? state) ?? NO_SIDE;
    if (heading === NO_SIDE || run.rules.isWon(state)) return;
    const mark = (place: Pose["at"], side: Side, path: Path2D, width: number): void =>
      brush.at(place, brush.radius, (pen) => {
        pen.rotate(((side - 1) * Math.PI) / 2);
        strokeWith(pen, thread, width, path);
      });
    mark(at, heading, NOSE, 0.24);
    const left = (heading + 3) % 4;
    if (!beat && hasSide(maze.open[cell], left)) mark(doorOf(maze.grid, cell, left), left, BAR, 0.16);
  }

  private paintPursuer(brush: Brush, { at: prey, cell, state, beat }: Pose): void {
    const { maze, run } = this.game;
    const { rules } = run;
    const [from, to] = [state, beat?.to ?? state].map((one) => pursuerIn(rules, one));
    if (from === undefined || to === undefined || !isSeen(this.game, { kind: "pursuer", cell: to })) return;
    // He stands for the last third of each step, so that two are never taken for one.
    const share = beat?.kind === "chase" ? Math.min(1, beat.share / 0.7) : 0;
    const at = share > 0 ? pointOnStep(maze.grid, from, to, share * share * (3 - 2 * share)) : maze.grid.centerOf(from);
    const foot = isDark(maze.grid, from) ? 1 : -1;
    const hasCaught = from === cell && !beat;
    const isStuck = !beat && !hasCaught && run.steps > 0 && rules.after(state, WAIT) === state;
    const mood = hasCaught ? "gloating" : isStuck ? "baffled" : "hunting";
    const bearing = { mood, gaze: toward(at, prey), stride: foot * Math.sin(Math.PI * share) } as const;
    brush.at(at, 1.02 * brush.radius, (pen) => paintMinotaur(pen, bearing));
  }
}

/** As on a chessboard. */
function isDark(grid: Grid, cell: Cell): boolean {
  return (grid.rowOf(cell) + grid.colOf(cell)) % 2 === 0;
}

function paintPiece({ context }: Brush, piece: Piece, frame: Frame, { floor, ink }: BoardColors, opacity = 1): void {
  context.globalAlpha = opacity;
  for (const part of partsOf(piece)) {
    context.beginPath();
    tracePart(context, part, frame);
    context.fillStyle = fillOf(piece, part, { floor, wall: ink });
    context.fill();
  }
  context.globalAlpha = 1;
}

/** Its two halves slide into the walls. */
function paintBarrier(brush: Brush, piece: Piece, frame: Frame, opened: number, colors: BoardColors): void {
  if (opened > 0) paintPiece(brush, { ...piece, isOpen: true }, frame, colors);
  if (opened === 0) paintPiece(brush, { ...piece, isOpen: false }, frame, colors);
  if (opened === 0 || opened === 1) return;
  const { context } = brush;
  const { x, y, room, outX = 0, outY = -1, span = room } = frame;
  for (const way of [-1, 1]) {
    const [alongX, alongY] = [-outY * way, outX * way];
    const half = new Path2D();
    const opening = new Path2D(`M${opened * span} ${-room}H${span}V${room}H${opened * span}z`);
    half.addPath(opening, new DOMMatrix([alongX, alongY, outX, outY, x, y]));
    context.save();
    context.clip(half);
    const moved = { ...frame, x: x + alongX * opened * span, y: y + alongY * opened * span };
    paintPiece(brush, { ...piece, isOpen: false }, moved, colors);
    context.restore();
  }
}
