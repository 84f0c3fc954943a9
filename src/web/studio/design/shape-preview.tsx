import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { THEMES } from "../../../draw/themes.ts";
import type { Mask } from "../../../maze/mask.ts";
import { Button } from "../parts/fields.tsx";
import { Picture, screenTheme } from "../view/picture.tsx";
import { text } from "../words.ts";
import { change } from "./current.ts";

/** What was taken for the shape in the user's own picture, before any cell is fitted to it. */
export function ShapePreview({ mask }: { mask: Mask }): VNode {
  const words = text.value;
  const color = THEMES[screenTheme.value].wall;
  const silhouette = useMemo(() => silhouetteOf(mask, color), [mask, color]);
  const paint = (context: CanvasRenderingContext2D): void => {
    context.imageSmoothingQuality = "high";
    context.drawImage(silhouette, 0, 0);
  };
  return (
    <div class="own-shape">
      <Picture label={words.shapeFound} size={mask} paint={paint} />
      <p class="muted">{words.fileChosen}</p>
      <Button look="square quiet" icon="close" label={words.removeShape} onClick={() => change({ mask: undefined })} />
    </div>
  );
}

function silhouetteOf({ width, height, inside }: Mask, color: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const pixels = new ImageData(width, height);
  inside.forEach((isInside, pixel) => (pixels.data[4 * pixel + 3] = 255 * isInside));
  context.putImageData(pixels, 0, 0);
  Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: color }).fillRect(0, 0, width, height);
  return canvas;
}
