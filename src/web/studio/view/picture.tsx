import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawingOf, type Drawing, type DrawOptions } from "../../../draw/drawing.ts";
import { loadLanguage } from "../../../draw/languages.ts";
import { paintDrawing } from "../../../draw/paint.ts";
import type { ThemeName } from "../../../draw/themes.ts";
import type { Language } from "../../../i18n/languages.ts";
import type { Maze } from "../../../maze/maze.ts";
import type { Size } from "../../canvas/camera.ts";
import { createSurface, type Surface } from "../../canvas/surface.ts";
import { language } from "../../i18n.ts";
import { isDark } from "../../shell/appearance.ts";
import type { NewPiece } from "../design/edits.ts";
import { paintPiece } from "./pieces.ts";

export const screenTheme = computed((): ThemeName => (isDark.value ? "night" : "paper"));

/** The page's language, once drawings have its words. */
export const captionLanguage = signal<Language | undefined>(undefined);
language.subscribe((chosen) => void loadLanguage(chosen).then(() => (captionLanguage.value = chosen), reportError));

/** A maze in the page's colors, on whatever lies behind it. */
export function drawOnScreen(maze: Maze, options: DrawOptions = {}): Drawing {
  return drawingOf(maze, {
    theme: screenTheme.value,
    language: captionLanguage.value,
    background: "transparent",
    cell: 24,
    wall: 2.6,
    margin: 6,
    marks: true,
    ...options,
  });
}

interface PictureProps {
  /** Left out for decoration. */
  readonly label?: string;
  /** What `paint` covers, in its own units. It is scaled to fit the canvas. */
  readonly size: Size;
  readonly paint: (context: CanvasRenderingContext2D) => void;
}

/** A canvas that is painted anew whenever it is rendered. */
export function Picture(props: PictureProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    surface.current = createSurface(canvas.current, {
      paint(context) {
        const { size, paint } = latest.current;
        const { width, height } = context.canvas;
        const scale = Math.min(width / size.width, height / size.height);
        context.reset();
        context.setTransform(scale, 0, 0, scale, (width - scale * size.width) / 2, (height - scale * size.height) / 2);
        paint(context);
      },
    });
    return surface.current.dispose;
  }, []);
  useLayoutEffect(() => surface.current?.redraw());

  const { label } = props;
  return label ? (
    <canvas ref={canvas} class="still" role="img" aria-label={label} />
  ) : (
    <canvas ref={canvas} class="still" aria-hidden="true" />
  );
}

export function DrawingPicture({ drawing, label }: { drawing: Drawing; label?: string }): VNode {
  return <Picture label={label} size={drawing} paint={(context) => paintDrawing(context, drawing)} />;
}

const ICON = { width: 36, height: 36 };
export const ICON_FRAME = { x: 18, y: 18, room: 18 };

/** A picture for a menu, painted in `ICON_FRAME`. */
export function IconPicture({ paint }: Pick<PictureProps, "paint">): VNode {
  return <Picture size={ICON} paint={paint} />;
}

export function PiecePicture({ piece }: { piece: NewPiece }): VNode {
  const theme = screenTheme.value;
  return <IconPicture paint={(context) => paintPiece(context, { ...piece, cell: 0 }, ICON_FRAME, { theme })} />;
}
