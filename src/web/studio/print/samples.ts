// What warms Print up: an age turns a worksheet into an illustrated page, with art and a font of its own.

import { paintPage } from "../../../print/preview.ts";
import { onceStored, SAMPLE_LETTERS, sampleMaze, warmUpAtRest, type Sample } from "../warm-up.ts";
import { planOf } from "./plan.ts";

function samplePage(age: number): Sample {
  return async (jobs, unseen) => {
    const dealt = await jobs.deal({ options: { age, seed: "sample" } });
    const { book } = await planOf(dealt.book, jobs);
    paintPage(unseen, book, book.pages[0]);
  };
}

const MAZES = [
  sampleMaze({ grid: "organic", difficulty: "medium" }),
  sampleMaze({ difficulty: "expert" }),
  sampleMaze({ age: 6 }),
  sampleMaze({ grid: "organic", outline: "dinosaur" }),
];
const WITH_FONTS = [samplePage(7), samplePage(4), SAMPLE_LETTERS];

/** Only beside a single page: the worker keeps the mazes of one book, and a sample would push them out. */
export function warmUpPrint(): () => void {
  return warmUpAtRest(() => [...MAZES, ...onceStored(...WITH_FONTS)]);
}
