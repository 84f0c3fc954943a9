import type { VNode } from "preact";
import { traceCell, traceCellsIn } from "../../../draw/cells.ts";
import type { Drawing, Layer } from "../../../draw/drawing.ts";
import { ScaledPen, type Pen } from "../../../draw/pen.ts";
import { regionOf } from "../../../draw/region.ts";
import { NO_CELL } from "../../../maze/grid.ts";
import { hashText } from "../../../maze/random.ts";
import { isDark } from "../../shell/appearance.ts";
import { DrawingPicture, drawOnScreen } from "../view/picture.tsx";
import { ACTIVE, DONE, FILLED, UNTOUCHED } from "./playback.ts";
import type { Run } from "./runs.ts";

/** Translucent, so that terrain shows through. They differ in lightness as well as hue. */
const TINTS = {
  light: {
    filled: "#5d564a90",
    untouched: "#e9e1cfe0",
    visited: "#3f7fd030",
    frontier: "#2563c9b0",
    active: "#e0a020b8",
    head: "#d1342f",
  },
  dark: {
    filled: "#9aa0b080",
    untouched: "#232a3de8",
    visited: "#6fa8ff38",
    frontier: "#8fb8ffb0",
    active: "#ffc85799",
    head: "#ff7a66",
  },
};

/** For separate pieces. None is the color of the head or of the working set. */
export const PIECE_TINTS = ["#2f8fdd", "#35a853", "#9a62d8", "#e2679f", "#17b3b0", "#93ad1f", "#5b68e0"].map(
  (color) => `${color}60`,
);

export function tints(): (typeof TINTS)["light"] {
  return TINTS[isDark.value ? "dark" : "light"];
}

function drawRun(run: Run): Drawing {
  const { maze, playback } = run;
  const { grid, states, head, isFinished } = playback;
  const isSolving = "solver" in run;
  const solution = isSolving && isFinished ? run.solution?.path : undefined;
  const now = isSolving || isFinished ? maze : maze.with({ open: playback.open, openings: [] });
  const drawing = drawOnScreen(now, { solution, marks: isSolving });
  if (isFinished && !isSolving) return drawing;

  const { scale, floors } = drawing.layout;
  const tint = (id: string, fill: string, trace: (pen: Pen) => void): Layer => ({
    id,
    fill,
    lineWidth: 0,
    cap: "butt",
    join: "round",
    trace: (pen) => trace(new ScaledPen(pen, scale, floors[0].origin)),
  });
  const cellsIn = (state: number) => (pen: Pen) =>
    traceCellsIn(grid, pen, regionOf(grid), (cell) => states[cell] === state);
  const colors = tints();
  const pieces = !isSolving && run.hasPieces ? [...playback.pieces()] : [];
  const layers = [...drawing.layers];
  const under = [
    ...PIECE_TINTS.map((fill, index) =>
      tint("pieces", fill, (pen) => {
        for (const [root, cells] of pieces) {
          if ((hashText(String(root), 0) >>> 0) % PIECE_TINTS.length === index)
            for (const cell of cells) traceCell(grid, cell, pen);
        }
      }),
    ),
    ...(isSolving
      ? [tint("visited", colors.visited, cellsIn(DONE)), tint("filled", colors.filled, cellsIn(FILLED))]
      : []),
    tint("active", isSolving ? colors.frontier : colors.active, cellsIn(ACTIVE)),
    tint("head", colors.head, (pen) => head !== NO_CELL && !isFinished && traceCell(grid, head, pen)),
  ];
  layers.splice(
    layers.findIndex(({ id }) => id === "walls"),
    0,
    ...under,
  );
  // Rock that is not yet carved lies over its walls, and fades them.
  return {
    ...drawing,
    layers: isSolving ? layers : [...layers, tint("untouched", colors.untouched, cellsIn(UNTOUCHED))],
  };
}

/** A run as it stands at `beat`. */
export function Board({ run, label }: { run: Run; label: string; beat: number }): VNode {
  const drawing = drawRun(run);
  return (
    <div class="canvas-frame" style={{ aspectRatio: drawing.width / drawing.height }}>
      <DrawingPicture drawing={drawing} label={label} />
    </div>
  );
}
