import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { traceRectangle } from "../../../draw/pen.ts";
import { Icon } from "../../shell/icons.tsx";
import { text } from "../../shell/words.ts";
import { useExtras } from "../extras/loading.ts";
import { useKeys } from "../input/view-keys.ts";
import type { Session } from "../session.ts";
import { Board } from "./board.ts";
import { strokeWith } from "./figures.ts";
import type { Mapped } from "../extras/minimap.tsx";
import { palette } from "./palette.ts";

const ZOOM_STEP = 1.4;

/** The maze from above. */
export function FlatView({ session }: { session: Session }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const board = useMemo(() => new Board(session), [session]);
  const mapped = useMemo(() => mapOf(board, session), [board]);
  useLayoutEffect(() => (canvas.current ? board.attach(canvas.current) : undefined), [board]);
  const zoomIn = (): void => board.zoomBy(ZOOM_STEP);
  const zoomOut = (): void => board.zoomBy(1 / ZOOM_STEP);
  useKeys({ "+": zoomIn, "=": zoomIn, "-": zoomOut });
  const Minimap = useExtras(board.isCropped.value)?.Minimap;
  return (
    <>
      <canvas ref={canvas} class="picture" />
      {Minimap && <Minimap session={session} mapped={mapped} isAside={board.isUnderMap.value} />}
      {board.isLarge.value && (
        <div class="zoom">
          <button type="button" class="button quiet square" aria-label={text.value.zoomIn} onClick={zoomIn}>
            <Icon name="plus" />
          </button>
          <button type="button" class="button quiet square" aria-label={text.value.zoomOut} onClick={zoomOut}>
            <Icon name="minus" />
          </button>
        </div>
      )}
    </>
  );
}

/** As much of the floor as can be shown with its walls, and a frame around the part that is on screen. */
function mapOf(board: Board, { game }: Session): Mapped {
  return {
    pose: board.pose,
    fog: game.fog,
    leastScale: 2,
    paintOver({ context, pixel }) {
      const { left, top, right, bottom } = board.camera.area;
      context.beginPath();
      traceRectangle(context, left, top, right, bottom);
      strokeWith(context, palette.peek().ghost, 1.5 * pixel);
    },
  };
}
