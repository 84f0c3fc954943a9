import type { Signal } from "@preact/signals";

/** The result of some work, or undefined if it fails. `problem` then holds the reason, until the next attempt. */
export async function attempt<Result>(problem: Signal<unknown>, work: Promise<Result>): Promise<Result | undefined> {
  problem.value = undefined;
  try {
    return await work;
  } catch (error) {
    problem.value = error;
    return undefined;
  }
}
