// What warms Watch up for the hand-drawn grid. Watch makes its mazes on the page, so the worker only grows their cells.

import { paintDrawing } from "../../../draw/paint.ts";
import { generate } from "../../../generate/generate.ts";
import { Recording } from "../../../maze/recording.ts";
import { namedSize, type SizeName } from "../design/sizes.ts";
import { drawOnScreen } from "../view/picture.tsx";
import { sampleMaze, warmUpAtRest, type Sample } from "../warm-up.ts";

const grid = "organic";
const USUAL = { grid, size: namedSize("medium", grid) } as const;

function sampleRun(seed: string): Sample {
  return async (_, unseen) => {
    // The page gets its turn between two samples.
    await new Promise(requestAnimationFrame);
    paintDrawing(unseen, drawOnScreen(generate({ ...USUAL, seed, recording: new Recording() })));
  };
}

const SAMPLES = [sampleMaze(USUAL), ...["a", "b", "c", "d"].map(sampleRun)];

export function warmUpWatch(size: SizeName): () => void {
  const chosen = sampleMaze({ grid, size: namedSize(size, grid) });
  return warmUpAtRest(() => [...SAMPLES, chosen]);
}
