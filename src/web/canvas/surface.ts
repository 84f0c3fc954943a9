import type { Size } from "./camera.ts";

export interface SurfaceHandlers {
  /** The size is in CSS pixels. A paint follows. */
  readonly onResize?: (size: Size) => void;
  /** Return true to be called again on the next frame. `density` is the canvas's pixels to a CSS pixel. */
  readonly paint: (context: CanvasRenderingContext2D, density: number, now: number) => boolean | void;
}

export interface Surface {
  /** Asks for a paint on the next frame. Many calls make one paint. */
  readonly redraw: () => void;
  readonly dispose: () => void;
}

/** Keeps a canvas, which CSS must size, at one pixel to each of the screen's, and paints at most once a frame. */
export function createSurface(canvas: HTMLCanvasElement, { onResize, paint }: SurfaceHandlers): Surface {
  const context = canvas.getContext("2d");
  let frame = 0;
  let size: Size | undefined;

  const paintNow = (): void => {
    cancelAnimationFrame(frame);
    frame = 0;
    if (!context || !size) return;
    const width = Math.round(size.width * devicePixelRatio);
    const height = Math.round(size.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (paint(context, devicePixelRatio, performance.now())) redraw();
  };

  const redraw = (): void => {
    frame ||= requestAnimationFrame(paintNow);
  };

  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === size?.width && contentRect.height === size.height) return;
    size = contentRect.width > 0 && contentRect.height > 0 ? contentRect : undefined;
    if (!size) return;
    // A paint may change the page around the canvas, and with it its size. Within one frame, that counts as an error.
    observer.disconnect();
    requestAnimationFrame(() => size && observer.observe(canvas));
    onResize?.({ width: size.width, height: size.height });
    paintNow();
  });
  observer.observe(canvas);
  // Zooming the page, or moving it to another screen, changes the density.
  addEventListener("resize", redraw);

  return {
    redraw,
    dispose() {
      size = undefined;
      observer.disconnect();
      removeEventListener("resize", redraw);
      cancelAnimationFrame(frame);
    },
  };
}
