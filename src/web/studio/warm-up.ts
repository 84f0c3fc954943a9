// Code runs several times slower until the engine has compiled it, and a font has to be fetched and unpacked. So while
// the user looks at a maze, a worker makes a few that nobody sees, and the page draws them.

import { effect } from "@preact/signals";
import type { Remote } from "comlink";
import { paintDrawing } from "../../draw/paint.ts";
import { isStored } from "../shell/offline.ts";
import { prepareWorker, runningJobs } from "../work/queue.ts";
import type { Jobs } from "../work/worker.ts";
import type { Recipe } from "./design/recipe.ts";
import { drawOnScreen } from "./view/picture.tsx";
import { mazeOnRings } from "./work/rings.ts";

/** A change waits for the sample that is under way, so each is short. */
export type Sample = (jobs: Remote<Jobs>, unseen: OffscreenCanvasRenderingContext2D) => Promise<void>;

const REST_MS = 200;

export function sampleMaze(recipe: Recipe): Sample {
  return async (jobs, unseen) => {
    const { base, rings } = await jobs.make({ recipe: { ...recipe, seed: "sample" } });
    paintDrawing(unseen, drawOnScreen(mazeOnRings(base, rings), { arrows: true }));
  };
}

/** The dot of its i needs a bridge. */
const NAME = "Jill";
export const SAMPLE_LETTERS = sampleMaze({ text: NAME });
/** Too long to begin before the field for a name has the focus. */
export const SAMPLE_NAME = sampleMaze({ grid: "organic", text: NAME });

/** For samples that need a font. They would download megabytes, so they wait until the app is on the device. */
export function onceStored(...samples: Sample[]): Sample[] {
  return isStored() ? samples : [];
}

const begun = new WeakSet<Sample>();
let [last, urgent] = [Promise.resolve(), Promise.resolve()];

/** For what the user is about to ask for. The other samples wait, or each would hold up every step of this one. */
export function warmUpNow(sample: Sample): void {
  urgent = warmUp(sample);
}

/** Each sample is made only once. */
async function warmUp(sample: Sample): Promise<void> {
  const unseen = !begun.has(sample) && new OffscreenCanvas(1, 1).getContext("2d");
  begun.add(sample);
  if (unseen) await prepareWorker((jobs) => sample(jobs, unseen));
}

/** One sample after another, for as long as no worker has a job. Returns a function that calls it off. */
export function warmUpAtRest(samples: () => readonly Sample[]): () => void {
  return effect(() => {
    if (runningJobs.value > 0) return undefined;
    let isAtRest = true;
    const timer = setTimeout(() => {
      for (const sample of samples())
        last = last.then(() => urgent).then(() => (isAtRest ? warmUp(sample) : undefined));
    }, REST_MS);
    return () => {
      isAtRest = false;
      clearTimeout(timer);
    };
  });
}
