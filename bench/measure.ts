/** One side of a race. `run` is timed, and the check that it returns is called after the clock has stopped. */
export interface Contender {
  readonly name: string;
  run(round: number): Check | Promise<Check>;
}

export type Check = () => void;

/** One line of the table. `value` is what the target speaks of: a ratio, milliseconds or megabytes. */
export interface Result {
  readonly job: string;
  readonly measured: string;
  readonly value?: { readonly amount: number; readonly unit: string };
  readonly target?: { readonly atLeast: number } | { readonly atMost: number };
}

export type Suite = () => AsyncIterable<Result>;

/** The median milliseconds of each, taking turns so that a noisy machine is as noisy for all. The first round only warms up. */
export async function race(contenders: readonly Contender[], rounds = 5): Promise<number[]> {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      const startedAt = performance.now();
      const check = await contender.run(round);
      const elapsed = performance.now() - startedAt;
      check();
      if (round > 0) times[index].push(elapsed);
    }
  }
  return times.map(median);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** A time in milliseconds, and the most that it should be. */
export function took(job: string, time: number, atMost?: number, measured = ""): Result {
  return { job, measured, value: { amount: time, unit: " ms" }, target: atMost === undefined ? undefined : { atMost } };
}

export function ms(time: number): string {
  return `${time.toLocaleString("en", { maximumSignificantDigits: 3 })} ms`;
}

/** How many times as fast as a peer we are. */
export async function versus(
  job: string,
  ours: Contender,
  peer: Contender,
  atLeast: number | undefined,
  rounds?: number,
): Promise<Result> {
  const [ourTime, peerTime] = await race([ours, peer], rounds);
  const measured = `${ms(ourTime)}; ${peer.name} ${ms(peerTime)}`;
  const value = { amount: peerTime / ourTime, unit: "× as fast" };
  return { job, measured, value, target: atLeast === undefined ? undefined : { atLeast } };
}

export function tableRow({ job, measured, value, target }: Result): string {
  const figure = value ? `${value.amount.toLocaleString("en", { maximumSignificantDigits: 3 })}${value.unit}` : "";
  if (!value || !target) return `| ${job} | ${measured} | ${figure} | |`;
  const [bound, isMet] =
    "atLeast" in target
      ? [`≥ ${target.atLeast}`, value.amount >= target.atLeast]
      : [`≤ ${target.atMost}`, value.amount <= target.atMost];
  return `| ${job} | ${measured} | ${figure} | ${bound}${isMet ? "" : " **missed**"} |`;
}
