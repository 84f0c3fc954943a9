import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fog } from "../../../game/fog.ts";
import { Camera } from "../../canvas/camera.ts";
import { createSurface } from "../../canvas/surface.ts";
import type { Session } from "../session.ts";
import type { Brush } from "../board/brush.ts";
import { paintGoal } from "../board/figures.ts";
import { palette } from "../board/palette.ts";
import type { Pose } from "../board/ball.ts";
import { BoardPainter } from "../board/painter.ts";

/** In screen pixels. */
const RIM = 9;

/** What a minimap is the companion of. */
export interface Mapped {
  readonly pose: ReadonlySignal<Pose | undefined>;
  readonly fog: Fog | null;
  /** Screen pixels to a cell. A maze that does not fit at this scale slides beneath the player. */
  readonly leastScale: number;
  /** Marks what the large picture shows. */
  readonly paintOver: (brush: Brush, pose: Pose) => void;
}

interface MinimapProps {
  readonly session: Session;
  readonly mapped: Mapped;
  /** It moves to the other corner, out of the player's way. */
  readonly isAside?: boolean;
}

export function Minimap({ session, mapped, isAside }: MinimapProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { grid } = session.game.maze;
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const camera = Object.assign(new Camera(), { world: grid.lattice, padding: 6, minScale: mapped.leastScale });
    const painter = new BoardPainter(session, camera);
    const surface = createSurface(canvas.current, {
      onResize(size) {
        camera.viewport = size;
        camera.grain = 1 / devicePixelRatio;
      },
      paint(context, density, now) {
        const pose = mapped.pose.peek();
        if (!pose) return false;
        camera.lookAt(pose.at, 0);
        const floor = session.peekedFloor.peek() ?? grid.floorOf(pose.cell);
        const brush = painter.paint(context, { pose, floor, fog: mapped.fog, density, now });
        paintFarGoal(brush);
        mapped.paintOver(brush, pose);
        return painter.isUnfinished;
      },
    });
    const stops = [mapped.pose, palette, session.peekedFloor].map((source) => source.subscribe(surface.redraw));
    return () => [surface.dispose, ...stops].forEach((stop) => stop());
  }, [session, mapped]);
  const shape = Math.min(2, Math.max(0.6, grid.lattice.width / grid.lattice.height));
  return (
    <canvas
      ref={canvas}
      class={isAside ? "minimap is-aside" : "minimap"}
      style={{ aspectRatio: shape }}
      aria-hidden="true"
    />
  );
}

/** A goal beyond the map stands small at its rim, on the side where it lies. */
function paintFarGoal(brush: Brush): void {
  const { maze, view, pixel } = brush;
  const { left, top, right, bottom } = view.area;
  const { x, y } = maze.grid.centerOf(maze.goalCells[0]);
  if (x > left && x < right && y > top && y < bottom) return;
  const within = (at: number, from: number, to: number): number =>
    Math.min(Math.max(at, from + RIM * pixel), to - RIM * pixel);
  const place = { x: within(x, left, right), y: within(y, top, bottom) };
  brush.at(place, (RIM / 2) * pixel, (pen) => paintGoal(pen, palette.peek()));
}
