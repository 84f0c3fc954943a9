import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { drawingOf } from "../../../draw/drawing.ts";
import { paintDrawing } from "../../../draw/paint.ts";
import { dealLevel, type Level } from "../../../game/levels.ts";
import { generate } from "../../../generate/generate.ts";
import type { Maze } from "../../../maze/maze.ts";
import { solve } from "../../../solve/solve.ts";
import { Icon } from "../../shell/icons.tsx";
import { withLoading } from "../../work/loading.ts";
import { palette } from "../board/palette.ts";

const PIXELS = 240;

/** A set level's own maze. For another, one of its kind that will not be dealt, so its way gives nothing away. */
export function Thumbnail({ level, isWon }: { level: Level; isWon: boolean }): VNode {
  const { plan } = level;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [maze, setMaze] = useState<Maze>();
  const { theme } = palette.value;
  useEffect(() => {
    const make = (): Maze => (plan ? generate({ ...plan.options, floors: 1, seed: "map" }) : dealLevel(level));
    // A timer of its own lets the page answer between one thumbnail and the next. Where a part cannot be fetched the
    // frame stays empty, and choosing the level says why.
    const timer = setTimeout(() => void withLoading(make).then(setMaze, () => {}));
    return () => clearTimeout(timer);
  }, [level]);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || !maze) return;
    const { width, height } = maze.grid.lattice;
    const cell = (0.96 * PIXELS) / Math.max(width, height);
    const solution = isWon && plan ? solve(maze)?.path : undefined;
    const wall = Math.min(4, cell / 4.5);
    const marks = maze.rules !== undefined;
    const drawing = drawingOf(maze, { cell, wall, margin: 0, theme, solution, marks, background: "transparent" });
    context.reset();
    context.translate((PIXELS - drawing.width) / 2, (PIXELS - drawing.height) / 2);
    paintDrawing(context, drawing);
  }, [maze, theme, isWon]);
  const badge = plan?.isFirstPerson ? "cube" : plan?.options.floors ? "layers" : plan?.hasFog && "moon";
  return (
    <span class={plan?.hasFog ? "thumbnail in-fog" : "thumbnail"} aria-hidden="true">
      <canvas ref={canvas} width={PIXELS} height={PIXELS} />
      {badge && <Icon name={badge} />}
    </span>
  );
}
