// Code runs several times slower until the engine has compiled it. So while the user looks at the first maze, a worker
// makes a few that nobody sees, and the page draws them. Both keep their organic cells.

import { effect } from "@preact/signals";
import { paintDrawing } from "../../draw/paint.ts";
import { prepareWorker, runningJobs } from "../work/queue.ts";
import type { Recipe } from "./design/recipe.ts";
import { drawOnScreen } from "./view/picture.tsx";
import { mazeOnRings } from "./work/rings.ts";

const REST_MS = 400;

export const USUAL_SAMPLES: readonly Recipe[] = [
  { grid: "organic", outline: "heart", difficulty: "easy" },
  { grid: "organic" },
  { rules: "keys", startArt: { outline: "floor 0 0 90 0 0 90" } },
  { difficulty: "expert" },
];

const made = new Set<string>();

export function warmUp(samples: readonly Recipe[]): void {
  const key = JSON.stringify(samples);
  if (made.has(key)) return;
  made.add(key);
  prepareWorker(async (jobs) => {
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    for (const sample of samples) {
      const { base, rings } = await jobs.make({ recipe: { ...sample, seed: "sample" } });
      if (context) paintDrawing(context, drawOnScreen(mazeOnRings(base, rings), { arrows: true }));
    }
  });
}

/** Waits until no worker has had a job for a while. Returns a function that calls it off. */
export function warmUpAtRest(samples: readonly Recipe[]): () => void {
  return effect(() => {
    const timer = runningJobs.value === 0 ? setTimeout(() => warmUp(samples), REST_MS) : undefined;
    return () => clearTimeout(timer);
  });
}
