// A recording as a file for slides: a sample of its moments, drawn as Watch draws them.

import { drawFrame, TINTS } from "../../draw/animation/frame.ts";
import { Playback } from "../../draw/animation/playback.ts";
import { drawingOf, layoutOf, type Drawing } from "../../draw/drawing.ts";
import { isDark, paletteOf } from "../../draw/options.ts";
import { carvesInPieces } from "../../generate/algorithms/index.ts";
import { gridOf } from "../../generate/build.ts";
import { WRITE } from "../../i18n/en/write.ts";
import { MazeError } from "../../maze/error.ts";
import type { Maze } from "../../maze/maze.ts";
import { Recording } from "../../maze/recording.ts";
import { checkOptionsFor, DRAW_OPTIONS, type WithWalk } from "../../options/draw.ts";
import { choice, instanceOf } from "../../options/kinds.ts";
import type { Table, ValuesOf } from "../../options/option.ts";
import { loadArt } from "../../shapes/art/loading.ts";
import { bytesOf } from "../chunks.ts";
import { writeGif } from "./gif.ts";
import { writeAnimatedSvg } from "./svg.ts";

const WRITERS = { gif: writeGif, svg: writeAnimatedSvg };

const { cell, wall, margin, theme, wallColor, background, solutionColor, floor, language, solution } = DRAW_OPTIONS;

export const ANIMATION_OPTIONS = {
  /** `gif` by default. */
  format: { kind: choice(WRITERS) },
  cell,
  wall,
  margin,
  theme,
  wallColor,
  background,
  solutionColor,
  floor,
  language,
  solution,
} satisfies Table;

export type AnimationOptions = WithWalk<ValuesOf<typeof ANIMATION_OPTIONS>>;

/** Frames that are drawn when they are asked for, in any order. */
export interface Film {
  readonly count: number;
  /** How long each is shown, and the last, in hundredths of a second. */
  readonly delay: number;
  readonly lastDelay: number;
  readonly frameAt: (index: number) => Drawing;
}

const MOST_ANIMATED_CELLS = 100_000;
const USUAL_SIDE = 640;
const MOST_PIXELS = 4_000_000;
const [FEWEST_FRAMES, MOST_FRAMES] = [10, 200];
/** Larger mazes and pictures get fewer frames, which bounds both the file and the wait. */
const CELLS_IN_ALL = 400_000;
const PIXELS_IN_ALL = 100_000_000;
/** A cell with curved walls counts this many times. */
const CURVED_COST = 3;
const BEATS_A_SECOND = 40;
const [FEWEST_SECONDS, MOST_SECONDS, SECONDS_ON_LAST] = [3, 12, 2];

export function checkAnimatedCells(cells: number): void {
  if (cells > MOST_ANIMATED_CELLS) throw new MazeError(WRITE.tooLargeToAnimate(MOST_ANIMATED_CELLS), "limit");
}

/**
 * What `generate` or `solve` recorded on a maze, as a GIF or an SVG that plays for 3 to 12 seconds and repeats.
 * For a solver, `solution` is shown at the end.
 *
 * @throws {MazeError} If an option is wrong, or the maze or its picture is too large.
 */
export async function toAnimation(
  maze: Maze,
  recording: Recording,
  given: AnimationOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const options = checkOptionsFor<ValuesOf<typeof ANIMATION_OPTIONS>>(maze, ANIMATION_OPTIONS, given);
  instanceOf("code", WRITE.aRecording, Recording).check(recording, "recording");
  checkAnimatedCells(maze.grid.cellCount);
  await loadArt(maze);
  return bytesOf(WRITERS[options.format ?? "gif"](filmOf(maze, recording, options)));
}

function filmOf(maze: Maze, recording: Recording, options: ValuesOf<typeof ANIMATION_OPTIONS>): Film {
  const { spec, grid } = maze;
  const playback = isCarving(recording)
    ? new Playback(spec ? gridOf(spec) : grid.with({ crossings: undefined }), recording)
    : new Playback(grid, recording, maze.open);
  const hasPieces = !playback.isSearch && spec !== undefined && carvesInPieces(spec.algorithm, recording);
  const palette = paletteOf(options);
  const colors = TINTS[isDark(palette.background) ? "dark" : "light"];

  // Every frame must be of one size, though a weave or arrows would change it at the end.
  const sample = layoutOf(maze, { floor: options.floor, cell: 24 });
  const fitting = Math.floor((24 * USUAL_SIDE) / Math.max(sample.width, sample.height));
  const cell = options.cell ?? Math.max(maze.unit === "tile" ? 3 : 4, Math.min(64, fitting));
  const { wall, margin, width, height } = layoutOf(maze, { ...options, cell });
  if (width * height > MOST_PIXELS) throw new MazeError(WRITE.framesTooLarge(MOST_PIXELS), "limit");
  const look = { ...options, cell, wall, margin, background: palette.background, arrows: false };

  const cost = grid.cellCount * (grid.kind.followsOutline ? CURVED_COST : 1);
  const affordable = Math.min(MOST_FRAMES, CELLS_IN_ALL / cost, PIXELS_IN_ALL / (width * height));
  const count = Math.min(playback.length + 1, Math.max(FEWEST_FRAMES, Math.floor(affordable)));
  const seconds = Math.max(FEWEST_SECONDS, Math.min(MOST_SECONDS, playback.length / BEATS_A_SECOND));
  return {
    count,
    // Browsers slow down a GIF whose frames are shorter than this.
    delay: Math.max(2, Math.round((100 * seconds) / count)),
    lastDelay: 100 * SECONDS_ON_LAST,
    frameAt(index) {
      playback.seek(Math.round((playback.length * index) / Math.max(1, count - 1)));
      const replay = { maze, playback, hasPieces, way: options.solution };
      return drawFrame(replay, colors, (now, own) => drawingOf(now, { ...look, ...own }));
    },
  };
}

function isCarving(recording: Recording): boolean {
  for (let i = 0; i < recording.length; i++) if (recording.at(i).kind === "carve") return true;
  return recording.startsOpen;
}
