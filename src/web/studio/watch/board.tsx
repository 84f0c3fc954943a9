import type { VNode } from "preact";
import { drawFrame, TINTS, type Tints } from "../../../draw/animation/frame.ts";
import { isDark } from "../../shell/appearance.ts";
import { DrawingPicture, drawOnScreen } from "../view/picture.tsx";
import type { Run } from "./runs.ts";

export function tints(): Tints {
  return TINTS[isDark.value ? "dark" : "light"];
}

/** A run as it stands at `beat`. */
export function Board({ run, label }: { run: Run; label: string; beat: number }): VNode {
  const drawing = drawFrame(run, tints(), drawOnScreen);
  return (
    <div class="canvas-frame" style={{ aspectRatio: drawing.width / drawing.height }}>
      <DrawingPicture drawing={drawing} label={label} />
    </div>
  );
}
