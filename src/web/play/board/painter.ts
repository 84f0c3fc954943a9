// One picture of a game, from the floor up. The board and the minimap each paint one, through their own cameras.

import type { Fog } from "../../../game/fog.ts";
import type { Review } from "../../../game/review.ts";
import { isIcy } from "../../../game/travel.ts";
import type { Camera } from "../../canvas/camera.ts";
import type { ArtLayer } from "../extras/art-layer.ts";
import { extras } from "../extras/loading.ts";
import type { PuzzleLayer } from "../extras/puzzle-layer.ts";
import type { Session } from "../session.ts";
import { Brush, THROUGH_FLOORS } from "./brush.ts";
import { paintArrowhead, paintBall, paintGlow, paintGoal, paintLabel, paintStart } from "./figures.ts";
import { Ground, wallWidth } from "./ground.ts";
import { LongThread } from "./long-thread.ts";
import { palette, type BoardColors } from "./palette.ts";
import type { Pose } from "./ball.ts";

export interface Shot {
  readonly pose: Pose;
  readonly floor: number;
  readonly fog: Fog | null;
  readonly density: number;
  readonly now: number;
}

export class BoardPainter {
  private readonly session: Session;
  private readonly camera: Camera;
  private readonly ground: Ground;
  private readonly art: ArtLayer | undefined;
  private readonly puzzle: PuzzleLayer | undefined;
  private readonly trail = new LongThread();
  private readonly way = new LongThread();
  /** Whether the last paint left something for the next frame. */
  isUnfinished = false;

  constructor(session: Session, camera: Camera, art?: ArtLayer) {
    this.art = art;
    this.session = session;
    this.camera = camera;
    this.ground = new Ground(session.game.maze);
    const loaded = extras.peek();
    this.puzzle = loaded && session.game.maze.rules && new loaded.PuzzleLayer(session.game);
  }

  /** Returns the brush, to paint more with. */
  paint(context: CanvasRenderingContext2D, shot: Shot): Brush {
    const { game, win } = this.session;
    const { maze, setup } = game;
    const { pose, now } = shot;
    const colors = palette.peek();
    const brush = new Brush(context, maze, this.camera, shot.floor);
    // The last turn is played out before its review is shown.
    const review = pose.state === game.run.state ? win.peek()?.review : undefined;
    this.paintGround(brush, review ? { ...shot, fog: null } : shot, colors);

    const isHere = brush.shows(pose.cell);
    if (isHere && !review && !isIcy(maze)) brush.at(pose.at, 7 * brush.radius, (pen) => paintGlow(pen, colors));
    this.puzzle?.paintFloor(brush, pose, colors);
    if (review) paintReview(brush, review, colors);
    else this.paintThreads(brush, pose, colors);
    brush.on(maze.startCell, (pen) => paintStart(pen, colors));
    for (const goal of maze.goalCells) brush.on(goal, (pen) => paintGoal(pen, colors), THROUGH_FLOORS);
    this.art?.paint(brush, colors);
    if (this.puzzle?.paintPieces(brush, shot, colors)) this.isUnfinished = true;
    if (setup.ghost && !review) extras.peek()?.paintGhost(brush, game, setup.ghost, now, colors);
    // At the goal the ball has all unwound, and leaves the star in view.
    if (!review || !maze.goalCells.includes(pose.cell) || pose.isBetween) {
      const opacity = isHere ? pose.opacity : THROUGH_FLOORS;
      brush.at(pose.at, brush.radius * pose.size, (pen) => paintBall(pen, colors, pose.rolled), opacity);
    }
    this.puzzle?.paintOver(brush, pose, colors);
    if (review) paintWorstDetour(brush, review, colors);
    return brush;
  }

  private paintThreads(brush: Brush, pose: Pose, colors: BoardColors): void {
    const { hint, maze } = this.session.game;
    const looseEnd = brush.shows(pose.cell) && pose.isBetween ? pose.at : undefined;
    this.trail.paint(brush, pose.trail, { color: colors.thread, width: 0.13, looseEnd });
    if (!hint) return;
    const dots = { color: colors.hint, width: 0.19, isDotted: true };
    if (hint.grade !== "turn" || maze.rules) this.way.paint(brush, hint.cells.toReversed(), dots);
    // A puzzle's way may double back over itself, so there the arrow shows how it begins.
    if (maze.rules) paintHintArrow(brush, this.session.game.run.cellsAlong(hint.states.subarray(0, 2)), colors);
    else if (hint.grade !== "way") paintHintArrow(brush, hint.cells, colors);
  }

  /** Leaves the context in lattice units, lined up with the walls' pixels. */
  private paintGround(brush: Brush, { floor, fog, density }: Shot, colors: BoardColors): void {
    const { context, maze } = brush;
    const cell = this.camera.scale * density;
    const wall = wallWidth(maze, cell);
    const corner = this.camera.toScreen({ x: 0, y: 0 });
    const origin = { x: Math.round(corner.x * density - wall / 2), y: Math.round(corner.y * density - wall / 2) };
    const paintWalls = (): void => {
      this.isUnfinished = this.ground.paint(context, { cell, floor, colors }, origin);
    };

    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.setTransform(cell, 0, 0, cell, origin.x + wall / 2, origin.y + wall / 2);
    if (fog) extras.peek()?.paintInFog(brush, fog, colors.fog, wall / cell, paintWalls);
    else paintWalls();
  }
}

function paintHintArrow(brush: Brush, cells: Int32Array, { hint: color }: BoardColors): void {
  const { grid } = brush.maze;
  const [from, to] = cells.slice(-2);
  if (cells.length < 2 || !brush.shows(from)) return;
  const [a, b] = [grid.centerOf(from), grid.centerOf(to)];
  // Stairs lead to the same spot on another floor, so their arrow stands beside them.
  const rise = grid.floorOf(to) - grid.floorOf(from);
  const at = rise === 0 ? b : { x: b.x + 1.6 * brush.radius, y: b.y - brush.radius };
  brush.at(at, brush.radius, (pen) => {
    pen.rotate(rise === 0 ? Math.atan2(b.y - a.y, b.x - a.x) : (-rise * Math.PI) / 2);
    paintArrowhead(pen, color);
  });
}

function paintReview(brush: Brush, { route, best }: Review, { gold, thread, theme }: BoardColors): void {
  brush.context.globalAlpha = theme === "paper" ? 0.55 : 0.3;
  brush.thread(best, { color: gold, width: 0.48 });
  brush.context.globalAlpha = 1;
  brush.thread(route, { color: thread, width: 0.11 });
}

function paintWorstDetour(brush: Brush, { detours }: Review, { thread, paper }: BoardColors): void {
  const worst = detours.at(0);
  if (!worst) return;
  brush.thread(worst.cells, { color: thread, width: 0.24 });
  const middle = worst.cells[worst.cells.length >> 1];
  if (!brush.shows(middle)) return;
  brush.at(brush.maze.grid.centerOf(middle), 11 * brush.pixel, (pen) =>
    paintLabel(pen, `+${worst.lost}`, paper, thread),
  );
}
