// A picture of a maze. Where a square grid explains it, that gives the true `Maze`; any other maze is traced over its floor.

import { withEnds } from "../../generate/with-ends.ts";
import { PICTURE } from "../../i18n/en/picture.ts";
import { MazeError } from "../../maze/error.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { EndsFrom } from "../../maze/maze.ts";
import type { Path } from "../../maze/path.ts";
import { distance } from "../../maze/points.ts";
import type { Position } from "../../maze/position.ts";
import { ENDS_OPTIONS } from "../../options/maze.ts";
import { checkOptions, pickOptions } from "../../options/option.ts";
import { PICTURE_OPTIONS, type PictureOptions, type Pixel, type Stroke } from "../../options/read.ts";
import type { Pixels } from "../../platform/picture.ts";
import { flatten } from "../../raster/colors.ts";
import { decodePicture, zoomOf } from "../../raster/decode.ts";
import { solve } from "../../solve/solve.ts";
import type { Ends } from "./ends.ts";
import { findGrid, showsEnds } from "./find-grid.ts";
import { sightOf, Tracer, type Sight } from "./floor/tracer.ts";
import {
  cellAt,
  middleOfCell,
  toPixel,
  toPoint,
  wayAlong,
  wayOf,
  type PictureReading,
  type PictureWay,
} from "./placing.ts";
import { attempt, causeOf, isFinal, refusal } from "./refusal.ts";

export type { PictureReading, PictureWay };

export interface PictureEnds {
  readonly startAt: Pixel;
  readonly goalAt: Pixel;
  readonly endsFrom: EndsFrom;
}

/** In corridors. An end that is put this near the other one changes places with it. */
const ON_END = 2;

/** It keeps what it has worked out, so that moving an end or painting a stroke costs only the last stages. */
export class MazePicture {
  /** In pixels, once it is turned upright. */
  readonly width: number;
  readonly height: number;
  readonly #pixels: Pixels;
  readonly #zoom: number;
  #grid?: PictureReading | MazeError;
  #sight?: Sight;
  #painted?: { readonly strokes: string; readonly tracer: Tracer | MazeError };

  /** It may change `pixels`, of which `zoom` stand for one of the picture's own. */
  constructor(pixels: Pixels, zoom = 1) {
    flatten(pixels);
    this.#pixels = pixels;
    this.#zoom = zoom;
    this.width = Math.round(pixels.width / zoom);
    this.height = Math.round(pixels.height / zoom);
  }

  /** Whether it shows a maze on a square grid, which `read` then gives. */
  get hasGrid(): boolean {
    return this.#reading() !== undefined;
  }

  /**
   * The maze on its square grid.
   *
   * @throws {MazeError} If there is none, or if neither the picture nor the options give the ends.
   */
  read(options: PictureOptions = {}): PictureReading {
    const [startAt, goalAt] = this.#pointsIn(options);
    const reading = this.#reading(options.strokes);
    if (!reading) throw refusal(this.#tracer().isWoven ? "woven" : "noGrid");
    const cellOf = (point: Point | undefined, end: "start" | "goal", other: Position): (Position | undefined)[] => {
      const cell = point && cellAt(reading, point);
      if (point && !cell) throw refusal(`${end}OffFloor`);
      return [cell ?? options[end], cell?.row === other.row && cell.col === other.col ? reading.maze[end] : undefined];
    };
    const [start, swappedGoal] = cellOf(startAt, "start", reading.maze.goal);
    const [goal, swappedStart] = cellOf(goalAt, "goal", reading.maze.start);
    if (!options.ends && !(start && goal) && !showsEnds(reading)) throw refusal("noEnds");
    const ends = { ...options, start: start ?? swappedStart, goal: goal ?? swappedGoal };
    const maze = withEnds(reading.maze, pickOptions(ENDS_OPTIONS, ends));
    // The grid of a photo has only the walls of the first look, so it has to pass the second.
    if (reading.warp) this.#tracer().trace(middleOfCell(reading, maze.start), middleOfCell(reading, maze.goal));
    return { ...reading, maze };
  }

  /**
   * The ends that the picture shows, if it does.
   *
   * @throws {MazeError} If it shows no maze, or several.
   */
  findEnds(strokes: readonly Stroke[] = []): PictureEnds | undefined {
    checkOptions(PICTURE_OPTIONS, { strokes });
    const ends = this.#shownEnds(strokes);
    const [startAt, goalAt] = ends ? [ends.start, ends.goal].map((point) => toPixel(point, this.#zoom)) : [];
    return ends && { startAt, goalAt, endsFrom: ends.from };
  }

  /**
   * The way through the maze, of any kind.
   *
   * @throws {MazeError} With the cause, if there is no way that is beyond doubt.
   */
  solve(options: PictureOptions = {}): PictureWay {
    const [startAt, goalAt] = this.#pointsIn(options);
    if (this.#reading(options.strokes)) {
      const reading = this.read(options);
      const way = solve(reading.maze);
      if (!way) throw refusal("blocked");
      return this.wayOf(reading, way.path);
    }
    const tracer = this.#tracer(options.strokes);
    const [unusable] = Object.keys(pickOptions(ENDS_OPTIONS, options));
    if (unusable) throw new MazeError(PICTURE.needsCells(unusable), "unsupported");
    const shown = startAt && goalAt ? undefined : this.#shownEnds(options.strokes);
    const isOn = (a?: Point, b?: Point): boolean => !!a && !!b && distance(a, b) < ON_END * tracer.corridor;
    const start = startAt ?? (isOn(goalAt, shown?.start) ? shown?.goal : shown?.start);
    const goal = goalAt ?? (isOn(startAt, shown?.goal) ? shown?.start : shown?.goal);
    if (!start || !goal) throw refusal(tracer.isWoven ? "woven" : "noEnds");
    const endsFrom = shown && !startAt && !goalAt ? shown.from : "options";
    return wayAlong(tracer.trace(start, goal), { ...this.#pixels, corridor: tracer.corridor, endsFrom }, this.#zoom);
  }

  /** A path through the maze that `read` gave, as a line in the picture. */
  wayOf(reading: PictureReading, path: Path): PictureWay {
    return wayOf(reading, path, this.#zoom);
  }

  /** Paint has no place on a grid. */
  #reading(strokes: readonly Stroke[] = []): PictureReading | undefined {
    this.#grid ??= attempt(() => findGrid(this.#pixels, () => this.#tracer()));
    return this.#grid instanceof MazeError || strokes.length > 0 ? undefined : this.#grid;
  }

  #shownEnds(strokes: readonly Stroke[] = []): Ends | undefined {
    const reading = this.#reading();
    if (!reading || !showsEnds(reading)) return this.#reading(strokes) ? undefined : this.#tracer(strokes).findEnds();
    const { start, goal, endsFrom } = reading.maze;
    return { start: middleOfCell(reading, start), goal: middleOfCell(reading, goal), from: endsFrom };
  }

  #tracer(strokes: readonly Stroke[] = []): Tracer {
    if (strokes.length === 0 && isFinal(this.#grid)) throw this.#grid;
    const key = JSON.stringify(strokes);
    if (this.#painted?.strokes !== key) {
      const tracer = attempt(() => new Tracer((this.#sight ??= sightOf(this.#pixels)), strokes, this.#zoom));
      this.#painted = { strokes: key, tracer };
    }
    if (this.#painted.tracer instanceof Tracer) return this.#painted.tracer;
    // Of the two ways to find no maze, the grid's may tell more.
    throw causeOf(this.#grid) === "cells" ? this.#grid : this.#painted.tracer;
  }

  /** The start and the goal that the options point at. */
  #pointsIn(options: PictureOptions): (Point | undefined)[] {
    checkOptions(PICTURE_OPTIONS, options);
    return (["startAt", "goalAt"] as const).map((name) => {
      const [x, y] = options[name] ?? [0, 0];
      if (x < -0.5 || y < -0.5 || x > this.width || y > this.height)
        throw new MazeError(PICTURE.offPicture(name, this.width, this.height));
      return options[name] && toPoint([x, y], this.#zoom);
    });
  }
}

export async function decodeMazePicture(bytes: Uint8Array): Promise<MazePicture> {
  return new MazePicture(await decodePicture(bytes), zoomOf(bytes));
}
