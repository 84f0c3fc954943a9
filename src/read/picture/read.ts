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
import { flatten, isDrawn } from "../../raster/colors.ts";
import { decodePicture, zoomOf } from "../../raster/decode.ts";
import { solve } from "../../solve/solve.ts";
import { sightOf, Tracer, type Sight } from "./floor/tracer.ts";
import { readGrid } from "./grid/read.ts";
import { unexplainedSign } from "./own-signs.ts";
import {
  cellAt,
  lineIn,
  middleOfCell,
  toPixel,
  toPoint,
  wayOf,
  type PictureReading,
  type PictureWay,
} from "./placing.ts";
import { refusal } from "./refusal.ts";
import { straighten } from "./straighten.ts";

export type { PictureReading, PictureWay };

export interface PictureEnds {
  readonly startAt: Pixel;
  readonly goalAt: Pixel;
  readonly endsFrom: EndsFrom;
}

/** In pixels. A larger photo is straightened before a grid is sought in it, since none is straight enough as it is. */
const SMALL_PICTURE = 2_200_000;
/** Of the cells in a photo: those whose middle a blot or a letter covers. */
const MOST_BLOTTED = 0.02;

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
    return !(this.#readGrid() instanceof MazeError);
  }

  /**
   * The maze on its square grid.
   *
   * @throws {MazeError} If there is none, or if neither the picture nor the options give the ends.
   */
  read(options: PictureOptions = {}): PictureReading {
    const { startAt, goalAt, strokes, ...given } = this.#check(options);
    const reading = this.#readGrid();
    if (reading instanceof MazeError || strokes?.length) throw this.#whyNoGrid();
    const cellOf = (pixel: Pixel | undefined, end: "start" | "goal"): Position | undefined => {
      const cell = pixel && cellAt(reading, reading.maze, toPoint(pixel, this.#zoom));
      if (pixel && !cell) throw refusal(`${end}OffFloor`);
      return cell ?? given[end];
    };
    let [start, goal] = [cellOf(startAt, "start"), cellOf(goalAt, "goal")];
    let { maze } = reading;
    let traced: Point[] | undefined;
    if (!given.ends && !(start && goal) && !showsEnds(reading)) {
      const found = mayHideEnds(reading) && attempt(() => this.#tracer().findEnds());
      if (!found || found instanceof MazeError) throw refusal("noEnds");
      const cells = [found.start, found.goal].map((point) => cellAt(reading, maze, point));
      if (!cells[0] || !cells[1]) throw refusal("noEnds");
      if (!start && !goal) traced = [found.start, found.goal];
      maze = withEnds(maze, { start: cells[0], goal: cells[1] }).with({
        endsFrom: found.from,
        openings: maze.openings,
      });
    }
    // Where one end is put on the other that the picture shows, the two change places.
    const isAt = (a: Position | undefined, b: Position): boolean => a?.row === b.row && a.col === b.col;
    if (!goal && isAt(startAt && start, maze.goal)) goal = maze.start;
    if (!start && isAt(goalAt && goal, maze.start)) start = maze.goal;
    maze = withEnds(maze, pickOptions(ENDS_OPTIONS, { ...given, start, goal }));
    // The grid of a photo has only the walls of the first look, so it has to pass the second.
    const [from, to] = traced ?? [maze.start, maze.goal].map((cell) => middleOfCell(reading, cell));
    if (reading.warp) this.#tracer().trace(from, to);
    return { ...reading, maze };
  }

  /**
   * The ends that the picture shows, if it does.
   *
   * @throws {MazeError} If it shows no maze, or several.
   */
  findEnds(strokes: readonly Stroke[] = []): PictureEnds | undefined {
    const reading = this.#readGrid();
    if (reading instanceof MazeError && isFinal(reading) && strokes.length === 0) throw reading;
    if (!(reading instanceof MazeError) && showsEnds(reading)) {
      const { start, goal, endsFrom } = reading.maze;
      const [startAt, goalAt] = [start, goal].map((cell) => toPixel(middleOfCell(reading, cell), this.#zoom));
      return { startAt, goalAt, endsFrom };
    }
    if (!(reading instanceof MazeError) && !mayHideEnds(reading) && strokes.length === 0) return undefined;
    const found = this.#tracer(this.#check({ strokes }).strokes).findEnds();
    return (
      found && {
        startAt: toPixel(found.start, this.#zoom),
        goalAt: toPixel(found.goal, this.#zoom),
        endsFrom: found.from,
      }
    );
  }

  /**
   * The way through the maze, of any kind.
   *
   * @throws {MazeError} With the cause, if there is no way that is beyond doubt.
   */
  solve(options: PictureOptions = {}): PictureWay {
    const { startAt, goalAt, strokes = [], ...cells } = this.#check(options);
    const grid = this.#readGrid();
    if (!(grid instanceof MazeError) && strokes.length === 0) {
      const reading = this.read(options);
      const way = solve(reading.maze);
      if (!way) throw refusal("blocked");
      return this.wayOf(reading, way.path);
    }
    if (grid instanceof MazeError && strokes.length === 0 && isFinal(grid)) throw grid;
    const tracer = this.#tracer(strokes);
    const [unusable] = Object.keys(pickOptions(ENDS_OPTIONS, cells));
    if (unusable) throw new MazeError(PICTURE.needsCells(unusable), "unsupported");
    const found = startAt && goalAt ? undefined : this.findEnds(strokes);
    const shown = found ? [found.startAt, found.goalAt].map((pixel) => toPoint(pixel, this.#zoom)) : [];
    const [givenStart, givenGoal] = [startAt, goalAt].map((pixel) => pixel && toPoint(pixel, this.#zoom));
    const farthestFrom = (point: Point): Point => shown.toSorted((a, b) => distance(b, point) - distance(a, point))[0];
    const start = givenStart ?? (givenGoal ? farthestFrom(givenGoal) : shown[0]);
    const goal = givenGoal ?? (givenStart ? farthestFrom(givenStart) : shown[1]);
    if (!start || !goal) throw refusal(tracer.isWoven ? "woven" : "noEnds");
    const endsFrom = found && !startAt && !goalAt ? found.endsFrom : "options";
    return { ...lineIn(this.#pixels, tracer.trace(start, goal), tracer.corridor, this.#zoom), endsFrom };
  }

  /** A path through the maze that `read` gave, as a line in the picture. */
  wayOf(reading: PictureReading, path: Path): PictureWay {
    return wayOf(reading, path, this.#zoom);
  }

  #readGrid(): PictureReading | MazeError {
    if (this.#grid) return this.#grid;
    const { width, height } = this.#pixels;
    const isPhoto = !isDrawn(this.#pixels);
    const isLargePhoto = isPhoto && width * height > SMALL_PICTURE;
    let direct = isLargePhoto ? refusal("noGrid") : attempt(() => readGrid(this.#pixels));
    if (isPhoto && !(direct instanceof MazeError) && this.#hasMarkBeyond(direct)) direct = refusal("noGrid");
    const sign = !isLargePhoto && unexplainedSign(this.#pixels, direct instanceof MazeError ? undefined : direct);
    if (sign) return (this.#grid = refusal(sign));
    if (!(direct instanceof MazeError) || isFinal(direct)) return (this.#grid = direct);
    const straightened = attempt(() => {
      const straight = straighten(this.#tracer());
      if (!straight) throw direct;
      const reading = { ...readGrid(straight.pixels, true), width, height, warp: straight.warp };
      if (!this.#liesOnFloor(reading)) throw direct;
      return reading;
    });
    return (this.#grid = straightened instanceof MazeError ? direct : straightened);
  }

  /** Where a corner of the maze was missed, a grid may fit the straightened picture and put cells on the photo's walls. */
  #liesOnFloor(reading: PictureReading): boolean {
    const { rows, cols } = reading.maze;
    const cells = Array.from({ length: rows * cols }, (_, at) => ({ row: Math.floor(at / cols), col: at % cols }));
    const tracer = this.#tracer();
    const onWalls = cells.filter((cell) => reading.maze.has(cell) && tracer.isWall(middleOfCell(reading, cell)));
    return onWalls.length <= MOST_BLOTTED * cells.length;
  }

  /** In a photo, a grid may fit only a part of the maze. */
  #hasMarkBeyond({ maze, xs, ys }: PictureReading): boolean {
    const found = maze.endsFrom === "marks" && attempt(() => this.#tracer().findEnds());
    if (!found || found instanceof MazeError || found.from !== "marks") return false;
    const isBeyond = (place: number, lines: readonly number[]): boolean =>
      Math.max(lines[0] - place, place - lines[lines.length - 1]) > (lines[1] - lines[0]) / 4;
    return [found.start, found.goal].some(({ x, y }) => isBeyond(x, xs) || isBeyond(y, ys));
  }

  #whyNoGrid(): MazeError {
    const grid = this.#readGrid();
    return grid instanceof MazeError && isFinal(grid) ? grid : refusal(this.#tracer().isWoven ? "woven" : "noGrid");
  }

  #tracer(strokes: readonly Stroke[] = []): Tracer {
    const key = JSON.stringify(strokes);
    if (this.#painted?.strokes !== key) {
      const lines = strokes.map(({ paint, points, width }) => ({
        isWall: paint === "wall",
        points: points.map((pixel) => toPoint(pixel, this.#zoom)),
        width: width * this.#zoom,
      }));
      this.#painted = {
        strokes: key,
        tracer: attempt(() => new Tracer((this.#sight ??= sightOf(this.#pixels)), lines)),
      };
    }
    const { tracer } = this.#painted;
    if (tracer instanceof Tracer) return tracer;
    // Of the two ways to find no maze, the grid's may tell more.
    throw this.#grid instanceof MazeError && this.#grid.reason.key === "picture.cells" ? this.#grid : tracer;
  }

  #check(options: PictureOptions): PictureOptions {
    for (const name of ["startAt", "goalAt"] as const) {
      const [x, y] = checkOptions(PICTURE_OPTIONS, options)[name] ?? [0, 0];
      if (x < -0.5 || y < -0.5 || x > this.width || y > this.height)
        throw new MazeError(PICTURE.offPicture(name, this.width, this.height));
    }
    return options;
  }
}

export async function decodeMazePicture(bytes: Uint8Array): Promise<MazePicture> {
  return new MazePicture(await decodePicture(bytes), zoomOf(bytes));
}

/** A straightened picture has lost its marks. */
function showsEnds({ maze: { endsFrom }, warp }: PictureReading): boolean {
  return !warp && (endsFrom === "marks" || endsFrom === "openings");
}

/** The floor may show an opening of several cells, or a mark between cells. A closed grid has shown all there is. */
function mayHideEnds({ maze, warp }: PictureReading): boolean {
  return warp !== undefined || maze.openings.length > 0;
}

/** Whether the grid was plain enough to show that no way over the floor can be trusted. */
function isFinal({ reason }: MazeError): boolean {
  return /\.(terrain|puzzle|unclearEnds|twoToned|scattered|woven|several)$/.test(reason.key);
}

function attempt<Result>(work: () => Result): Result | MazeError {
  try {
    return work();
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}
