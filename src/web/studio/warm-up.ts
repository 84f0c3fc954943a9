// Code runs several times slower until the engine has compiled it. So while the user looks at the first maze, a worker
// makes a few that nobody sees, and the page draws them.

import { paintDrawing } from "../../draw/paint.ts";
import { prepareWorker } from "../work/queue.ts";
import type { Recipe } from "./design/recipe.ts";
import { drawOnScreen } from "./view/picture.tsx";
import { mazeOnRings } from "./work/rings.ts";

const PAUSE_MS = 400;
const SAMPLES: readonly Recipe[] = [
  { age: 7, outline: "cat", seed: "warm" },
  { rules: "keys", size: "small", seed: "warm" },
];

const warmed = { mazes: false, words: false };

/** Begins after a pause, unless the function that it returns is called first. */
export function warmUp(): (() => void) | undefined {
  if (warmed.mazes) return undefined;
  const timer = setTimeout(() => {
    warmed.mazes = true;
    prepareWorker(async (jobs) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      for (const recipe of SAMPLES) {
        const { base, rings } = await jobs.make({ recipe });
        if (context) paintDrawing(context, drawOnScreen(mazeOnRings(base, rings), { arrows: true }));
      }
    });
  }, PAUSE_MS);
  return () => clearTimeout(timer);
}

/** A name is about to be typed, which takes a font. */
export function warmUpWords(): void {
  if (warmed.words) return;
  warmed.words = true;
  prepareWorker((jobs) => jobs.make({ recipe: { text: "A", seed: "warm" } }));
}
