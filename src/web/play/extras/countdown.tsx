import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Run } from "../../../game/run.ts";
import { section } from "../words.ts";

const TICK_MS = 16;

const text = section("page");

/** Covers the maze until a race starts: the ghost had no early look at it either. */
export function Countdown({ run }: { run: Run }): VNode | null {
  const secondsLeft = (): number => Math.ceil(run.countdown(performance.now()) / 1000);
  const seconds = useSignal(secondsLeft());
  useLayoutEffect(() => {
    const timer = setInterval(() => {
      seconds.value = secondsLeft();
      if (run.steps > 0) clearInterval(timer);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [run]);
  if (seconds.value === 0) return null;
  return (
    <div class="paused countdown" role="timer" aria-live="assertive">
      <p class="muted">{text.value.getReady}</p>
      <strong>{seconds}</strong>
    </div>
  );
}
