// The maze in three dimensions. This file brings in three.js, so load it with `import()`.

import { WebGLRenderer } from "three";
import type { Maze } from "../../maze/maze.ts";
import { discard } from "./discard.ts";
import { firstHeading } from "./heading.ts";
import { DAY, NIGHT } from "./palette.ts";
import { PixelBudget } from "./pixels.ts";
import { Stack } from "./stack.ts";
import type { PlayState } from "./stage.ts";
import { Walk } from "./walk.ts";

/** `walk` is first person. `stack` shows the floors from outside, one above the other. */
export type ViewerMode = "walk" | "stack";

export interface ViewerOptions {
  readonly maze: Maze;
  /** Night instead of day. */
  readonly dark: boolean;
  readonly isFoggy: boolean;
  /** Steps and turns cut instead of gliding, and the stack does not turn by itself. */
  readonly reducedMotion: boolean;
  /** Called when the browser has taken WebGL away and not given it back: go on in 2D. */
  readonly onLost?: () => void;
  /** Called after each frame. The first may be long in coming. */
  readonly onDrawn?: () => void;
}

/** How long the walker must rest before a draft is drawn again in full. */
const REST_MS = 400;
/** How long a lost context gets to come back. */
const PATIENCE_MS = 3000;

/** Null where the browser has no WebGL. The walker stands at the start until `show` says otherwise. */
export function createViewer(canvas: HTMLCanvasElement, options: ViewerOptions): Viewer | null {
  const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
  return context && !context.isContextLost() ? new Viewer(canvas, context, options) : null;
}

/** It draws only when something has changed. For another maze or other options, dispose of it and make a new one. */
export class Viewer {
  private readonly canvas: HTMLCanvasElement;
  private readonly options: ViewerOptions;
  private readonly renderer: WebGLRenderer;
  private readonly listening = new AbortController();
  private readonly budget = new PixelBudget();
  private stage: Walk | Stack;
  private compiled: Walk | Stack | undefined;
  private state: PlayState;
  private request = 0;
  private restTimer = 0;
  private lostTimer = 0;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, options: ViewerOptions) {
    this.canvas = canvas;
    this.options = options;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.shadowMap.enabled = true;
    // Asking for a shader's log waits until it is compiled, so they could not be compiled side by side.
    this.renderer.debug.checkShaderErrors = import.meta.env.DEV;
    this.state = { cell: options.maze.startCell, heading: firstHeading(options.maze) };
    this.stage = this.makeStage("walk");
    this.resize();

    const { signal } = this.listening;
    const lose = (): void => {
      this.lostTimer = window.setTimeout(() => options.onLost?.(), PATIENCE_MS);
    };
    // Shadows live only on the graphics card, so a restored context gets a new stage.
    const restore = (): void => {
      clearTimeout(this.lostTimer);
      this.replaceStage(this.mode);
    };
    canvas.addEventListener("webglcontextlost", lose, { signal });
    canvas.addEventListener("webglcontextrestored", restore, { signal });
  }

  /** It begins with `walk`. The stack takes drags, pinches and the wheel on the canvas; a walk takes no input. */
  setMode(mode: ViewerMode): void {
    if (mode !== this.mode) this.replaceStage(mode);
  }

  /** Call this after every move and turn. The eye glides to a neighboring cell and cuts to any other. */
  show(state: PlayState): void {
    this.state = state;
    this.stage.show(state, performance.now());
    this.redraw();
  }

  /** The walker has met a wall. */
  bump(): void {
    if (this.stage instanceof Walk && !this.options.reducedMotion) this.stage.bump(performance.now());
    this.redraw();
  }

  /** For keys: turns and tilts the stack by notches, such as 1 or −1. */
  turnStack(right: number, up: number): void {
    if (this.stage instanceof Stack) this.stage.turn(right, up);
  }

  /** Call this when the canvas's size on the page has changed. Style sheets must give it that size. */
  resize(): void {
    this.stage.frame(this.aspect);
    this.redraw();
  }

  dispose(): void {
    this.listening.abort();
    cancelAnimationFrame(this.request);
    clearTimeout(this.restTimer);
    clearTimeout(this.lostTimer);
    this.dropStage();
    // The canvas keeps its context, and the next view on it expects a clean one.
    this.renderer.resetState();
    this.renderer.dispose();
    // Browsers allow few contexts at a time, so a canvas that leaves the page gives up its own.
    setTimeout(() => {
      if (!this.canvas.isConnected && !this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
    });
  }

  private get mode(): ViewerMode {
    return this.stage instanceof Stack ? "stack" : "walk";
  }

  private get aspect(): number {
    return Math.max(1, this.canvas.clientWidth) / Math.max(1, this.canvas.clientHeight);
  }

  private makeStage(mode: ViewerMode): Walk | Stack {
    const { maze, dark, reducedMotion } = this.options;
    const palette = dark ? NIGHT : DAY;
    if (mode === "walk") return new Walk(maze, palette, this.options);
    return new Stack(maze, palette, { canvas: this.canvas, reducedMotion, onChange: () => this.redraw() });
  }

  private replaceStage(mode: ViewerMode): void {
    this.dropStage();
    this.stage = this.makeStage(mode);
    this.stage.frame(this.aspect);
    this.show(this.state);
  }

  private dropStage(): void {
    if (this.stage instanceof Stack) this.stage.dispose();
    discard(this.stage.scene);
  }

  private redraw(isFinal = false): void {
    clearTimeout(this.restTimer);
    cancelAnimationFrame(this.request);
    if (!this.listening.signal.aborted) this.request = requestAnimationFrame(() => this.draw(isFinal));
  }

  private draw(isFinal: boolean): void {
    const { stage, canvas, budget } = this;
    const now = performance.now();
    const isMoving = stage.advance(now);
    const isWalk = stage instanceof Walk;
    budget.noteFrame(now, isMoving && isWalk);
    const isDraft = isWalk && budget.isTight && !isFinal;
    // A canvas goes blank when its size is set, so that waits for the frame that fills it again.
    const [width, height] = budget.sizeFor(canvas, isDraft);
    if (width !== canvas.width || height !== canvas.height) this.renderer.setSize(width, height, false);
    if (stage !== this.compiled) this.renderer.compile((this.compiled = stage).scene, stage.camera);
    this.renderer.render(stage.scene, stage.camera);
    this.options.onDrawn?.();
    if (isMoving) this.redraw();
    else if (isDraft) this.restTimer = window.setTimeout(() => this.redraw(true), REST_MS);
  }
}
