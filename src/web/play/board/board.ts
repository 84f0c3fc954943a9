// The maze seen from above: a camera that keeps the player in view, and the cues that only the large picture has.

import { signal } from "@preact/signals";
import { exitsOf, keyLabel } from "../../../game/steering.ts";
import { hasArt } from "../../../maze/art.ts";
import { Camera, type Size } from "../../canvas/camera.ts";
import { attachGestures } from "../../canvas/gestures.ts";
import { createSurface, type Surface } from "../../canvas/surface.ts";
import { isTouch, reducedMotion } from "../../shell/appearance.ts";
import type { ArtLayer } from "../extras/art-layer.ts";
import { extras } from "../extras/loading.ts";
import { Pointer } from "../input/pointer.ts";
import type { Session } from "../session.ts";
import type { Brush } from "./brush.ts";
import { paintLabel, paintRipple } from "./figures.ts";
import { follow, LAG_MS } from "./follow.ts";
import { palette } from "./palette.ts";
import { Ball, type Pose } from "./ball.ts";
import { BoardPainter } from "./painter.ts";

/** In screen pixels to a cell: a maze that would be smaller than this is shown in part, at `CLOSE_SCALE`. */
const LEAST_FITTED_SCALE = 10;
const CLOSE_SCALE = 26;
const FARTHEST_SCALE = 2;
/** In screen pixels: the minimap at its largest, with some room around it. */
const MAP_CORNER = 240;
const RIPPLE_MS = 900;
/** A zoom has ended when it rests this long. */
const REST_MS = 150;

export class Board {
  readonly camera = new Camera();
  /** Whether part of the maze is out of view. */
  readonly isCropped = signal(false);
  /** Whether its cells are too small to play when all are in view. */
  readonly isLarge = signal(false);
  /** Whether the ball is in the corner where the minimap belongs. */
  readonly isUnderMap = signal(false);
  /** The latest frame's pose, for the minimap. */
  readonly pose = signal<Pose | undefined>(undefined);
  private readonly session: Session;
  private readonly ball: Ball;
  private readonly painter: BoardPainter;
  private readonly art: ArtLayer | undefined;
  private readonly pointer: Pointer;
  private surface: Surface | undefined;
  private isPlaced = false;
  /** False from when the user drags the view until their next move. */
  private isFollowing = true;
  private paintedAt = 0;
  private shownAt = performance.now();
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session) {
    this.session = session;
    this.ball = new Ball(session.game.run);
    const [{ maze }, loaded] = [session.game, extras.peek()];
    this.art = loaded && hasArt(maze) ? new loaded.ArtLayer(maze) : undefined;
    this.painter = new BoardPainter(session, this.camera, this.art);
    this.pointer = new Pointer(session, this.camera);
    this.camera.world = maze.grid.lattice;
    if (this.art) this.camera.surround(this.art.area);
    this.camera.minScale = FARTHEST_SCALE;
  }

  /** Returns a function that lets the canvas go. */
  attach(canvas: HTMLCanvasElement): () => void {
    const { session, camera, pointer } = this;
    const surface = createSurface(canvas, {
      onResize: (size) => this.resize(size),
      paint: (context, density, now) => this.paint(context, density, now),
    });
    this.surface = surface;
    const stops = [
      surface.dispose,
      () => clearTimeout(this.resting),
      attachGestures(canvas, camera, {
        onCamera: () => this.afterLooking(false),
        onPress: (at, event) => pointer.press(at, event.pointerType === "mouse"),
        onTap: (at) => pointer.tap(at),
      }),
      session.latest.subscribe(({ what }) => {
        if (what === "bump") this.ball.bump(performance.now());
        if (what === "pause") this.shownAt = performance.now();
        if (what === "step" || what === "glide") this.ball.glides = what === "glide";
        this.isFollowing = true;
        surface.redraw();
      }),
      session.win.subscribe((win) => win && this.isPlaced && camera.fit()),
      palette.subscribe(surface.redraw),
      this.art?.isLoaded.subscribe(surface.redraw),
      session.peekedFloor.subscribe(surface.redraw),
    ];
    return () => stops.forEach((stop) => stop?.());
  }

  zoomBy(factor: number): void {
    const { maze, run } = this.session.game;
    this.camera.zoomBy(factor, this.camera.toScreen(maze.grid.centerOf(run.cell)));
    this.afterLooking(true);
  }

  private afterLooking(isFollowing: boolean): void {
    const { camera } = this;
    this.isFollowing = isFollowing;
    this.surface?.redraw();
    clearTimeout(this.resting);
    // Walls are crisp only where a cell is a whole number of pixels.
    this.resting = setTimeout(() => {
      if (!camera.showsAll) camera.lookAt(camera.center, Math.round(camera.scale / camera.grain) * camera.grain);
      this.surface?.redraw();
    }, REST_MS);
  }

  private resize(size: Size): void {
    const { camera } = this;
    const { maze, run, setup } = this.session.game;
    const showedAll = camera.showsAll;
    camera.grain = 1 / devicePixelRatio;
    camera.padding = Math.round(Math.min(28, Math.max(8, 0.03 * Math.min(size.width, size.height))));
    camera.maxScale = 96;
    camera.resize(size);
    if (showedAll || !this.isPlaced) camera.fit();
    const least = maze.unit === "tile" ? 0.6 * LEAST_FITTED_SCALE : LEAST_FITTED_SCALE;
    this.isLarge.value = camera.fitScale < least && !setup.mode.deal;
    if (!this.isPlaced && this.isLarge.peek() && !run.isSolved) {
      camera.lookAt(maze.grid.centerOf(run.cell), Math.round(CLOSE_SCALE / camera.grain) * camera.grain);
    }
    this.isPlaced = true;
  }

  private paint(context: CanvasRenderingContext2D, density: number, now: number): boolean {
    const { session, camera, ball, painter } = this;
    const { maze, run, fog, setup } = session.game;
    if (run.isPaused) {
      context.reset();
      return false;
    }
    const isStill = reducedMotion.peek();
    const pose = ball.poseAt(now, isStill);
    const share = isStill ? 1 : 1 - Math.exp(-Math.min(Math.max(now - this.paintedAt, 4), 32) / LAG_MS);
    // A view that slid under a tracing finger would drag the ball along, so then it waits for the edge.
    const isPanning = this.isFollowing && follow(camera, pose.at, this.pointer.isTracing ? 0.75 : 0.3, share);
    this.paintedAt = now;

    const floor = session.peekedFloor.peek() ?? maze.grid.floorOf(pose.cell);
    const brush = painter.paint(context, { pose, floor, fog, density, now });
    if (!run.isSolved && !isTouch.peek() && pose.cell === run.cell && brush.shows(run.cell)) this.paintKeys(brush);
    const isRippling = !isStill && this.paintRipples(brush, pose, now);
    this.isCropped.value = !camera.showsAll;
    const { x, y } = camera.toScreen(pose.at);
    const { width, height } = camera.viewport;
    this.isUnderMap.value = Math.max(y, width - x) < Math.min(MAP_CORNER, 0.42 * Math.min(width, height));
    this.pose.value = pose;
    session.appear();
    const isRacing = setup.ghost && !run.isSolved && run.elapsed(now) < setup.ghost.elapsed(0) + RIPPLE_MS;
    return ball.isMoving(now) || painter.isUnfinished || isPanning || isRippling || Boolean(isRacing);
  }

  /** Each exit that no arrow takes shows its key. */
  private paintKeys(brush: Brush): void {
    const { maze, run } = this.session.game;
    const { ink, floor } = palette.peek();
    for (const { to, key, needsExtraKey } of exitsOf(maze, run.cell)) {
      if (!needsExtraKey || !brush.shows(to)) continue;
      const label = keyLabel(key, maze.grid.name);
      brush.at(maze.grid.centerOf(to), 10 * brush.pixel, (pen) => paintLabel(pen, label, ink, floor));
    }
  }

  /** Rings close in on the ball when the maze appears, to lead the eye there, and spread from the goal at a win. */
  private paintRipples(brush: Brush, pose: Pose, now: number): boolean {
    const win = this.session.win.peek();
    const time = (now - (win?.at ?? this.shownAt)) / RIPPLE_MS;
    if (time >= 1) return false;
    const { gold, thread } = palette.peek();
    const reach = Math.max(5 * brush.radius, (win ? 130 : 56) * brush.pixel);
    for (const delay of win ? [0, 0.15, 0.3] : [0]) {
      const share = Math.max(0, (time - delay) / (1 - delay));
      const radius = brush.radius + reach * (win ? 1 - (1 - share) ** 3 : (1 - share) ** 3);
      const width = (3 * brush.pixel) / radius;
      brush.at(pose.at, radius, (pen) => paintRipple(pen, win ? gold : thread, width), 1 - share);
    }
    return true;
  }
}
