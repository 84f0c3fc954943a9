// Play, pause, step, reverse, scrub and speed, for all the runs on screen at once.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { reducedMotion } from "../../shell/appearance.ts";
import { formatNumber } from "../words.ts";
import { Button } from "../parts/fields.tsx";
import { text } from "./words.ts";

/** In beats a second. */
const SPEEDS = [1, 2, 5, 10, 20, 40, 80, 200, 500, 2000, 10_000];
/** A tab that was hidden goes on from where it was. */
const LONGEST_FRAME_MS = 100;

const ICONS = {
  first: { path: "M6 5v14M19 5.5v13L9.5 12z" },
  reverse: { path: "M17 4.5v15L4.5 12z" },
  last: { path: "M18 5v14M5 5.5v13l9.5-6.5z" },
};

const speed = signal(SPEEDS.indexOf(40));

export class Clock {
  readonly length: number;
  readonly beat = signal(0);
  /** 1 plays forward, −1 back, and 0 is paused. */
  readonly direction = signal(reducedMotion.peek() ? 0 : 1);
  /** The part of a beat that has gone by. */
  private carried = 0;

  constructor(length: number) {
    this.length = length;
  }

  pauseAt(beat: number): void {
    this.direction.value = 0;
    this.moveTo(beat);
  }

  /** Plays in that direction, from the other end if it is at this one, or pauses. */
  toggle(direction: 1 | -1): void {
    if (this.direction.value === direction) return this.pauseAt(this.beat.value);
    if (this.isAtEnd(direction)) this.moveTo(this.length - this.beat.value);
    this.direction.value = direction;
  }

  advance(beats: number): void {
    const direction = this.direction.value;
    const whole = Math.floor((this.carried += beats));
    this.carried -= whole;
    this.moveTo(this.beat.value + direction * whole);
    if (this.isAtEnd(direction)) this.direction.value = 0;
  }

  private isAtEnd(direction: number): boolean {
    return this.beat.value === (direction > 0 ? this.length : 0);
  }

  private moveTo(beat: number): void {
    this.beat.value = Math.max(0, Math.min(this.length, beat));
  }
}

export function Transport({ clock }: { clock: Clock }): VNode {
  const words = text.value;
  const beat = clock.beat.value;
  const direction = clock.direction.value;

  useEffect(() => {
    if (direction === 0) return undefined;
    let last = performance.now();
    const tick = (now: number): void => {
      frame = requestAnimationFrame(tick);
      clock.advance((SPEEDS[speed.value] * Math.max(0, Math.min(LONGEST_FRAME_MS, now - last))) / 1000);
      last = now;
    };
    let frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  }, [clock, direction]);

  const position = words.position(formatNumber(beat), formatNumber(clock.length));
  const pace = words.pace(formatNumber(SPEEDS[speed.value]));
  return (
    <div class="transport" role="group" aria-label={words.playback}>
      <label class="scrub">
        <span class="visually-hidden">{words.step}</span>
        <input
          type="range"
          min={0}
          max={clock.length}
          value={beat}
          aria-valuetext={position}
          onInput={(event) => clock.pauseAt(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{position}</span>
      </label>
      <div class="keys">
        <Button look="square quiet" icon={ICONS.first} label={words.first} onClick={() => clock.pauseAt(0)} />
        <Button
          look="square quiet"
          icon="back"
          label={words.stepBack}
          onClick={() => clock.pauseAt(clock.beat.value - 1)}
        />
        <Button
          look="square"
          icon={ICONS.reverse}
          label={words.reverse}
          pressed={direction < 0}
          onClick={() => clock.toggle(-1)}
        />
        <Button
          look="square primary"
          icon={direction > 0 ? "pause" : "play"}
          label={direction > 0 ? words.pause : words.play}
          onClick={() => clock.toggle(1)}
        />
        <Button
          look="square quiet"
          icon="forward"
          label={words.stepOn}
          onClick={() => clock.pauseAt(clock.beat.value + 1)}
        />
        <Button look="square quiet" icon={ICONS.last} label={words.last} onClick={() => clock.pauseAt(clock.length)} />
      </div>
      <label>
        <span>{words.speed}</span>
        <input
          type="range"
          min={0}
          max={SPEEDS.length - 1}
          value={speed.value}
          aria-valuetext={pace}
          onInput={(event) => (speed.value = event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{pace}</span>
      </label>
    </div>
  );
}
