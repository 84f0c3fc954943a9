// Small sounds, each a few notes from an oscillator, in time with the beats that the board shows.

import { BEAT_MS, beatsOf } from "../../../game/beats.ts";
import type { Game } from "../../../game/game.ts";
import { UNDO } from "../../../game/run.ts";
import { extras } from "../extras/loading.ts";

interface Sound {
  /** In hertz, one after the other. */
  readonly notes: readonly number[];
  /** Of each note, in milliseconds. */
  readonly length: number;
  readonly volume: number;
  /** Where a note's pitch ends, as a multiple of where it began. */
  readonly bend?: number;
  /** The milliseconds of vibration that go with it. */
  readonly tick?: number;
}

const SOUNDS: Readonly<Record<string, Sound | undefined>> = {
  step: { notes: [520], length: 35, volume: 0.03 },
  undo: { notes: [440], length: 80, volume: 0.05, bend: 0.7 },
  bump: { notes: [150], length: 70, volume: 0.14, bend: 0.6, tick: 8 },
  slide: { notes: [1320], length: 60, volume: 0.02, bend: 1.2 },
  chase: { notes: [110], length: 130, volume: 0.22, bend: 0.5 },
  key: { notes: [988, 1319], length: 130, volume: 0.08, tick: 15 },
  door: { notes: [196], length: 180, volume: 0.08, bend: 1.5 },
  switch: { notes: [660, 440], length: 60, volume: 0.09, tick: 15 },
  caught: { notes: [196, 147, 98], length: 240, volume: 0.16, bend: 0.9, tick: 60 },
  win: { notes: [523, 659, 784, 1047], length: 200, volume: 0.09, tick: 30 },
};

/** Moves that come closer together than this, as when a run is cut short, make one sound. */
const LEAST_GAP_MS = 25;

const audio = new AudioContext();
let playedAt = -Infinity;

// Safari lets sound begin only from within a touch or a key press.
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => void audio.resume());

/** Plays the game's latest move, or its refusal. */
export function playMove(game: Game): void {
  const { run, refused, maze } = game;
  if (performance.now() < playedAt + LEAST_GAP_MS && !run.isSolved) return;
  playedAt = performance.now();
  if (refused !== undefined) return play("bump", 0);
  if (run.moves.at(-1) === UNDO) return play("undo", 0);
  let delay = 0;
  for (const { kind } of beatsOf(run, run.steps - 1)) {
    // A hoof is heard as it comes down.
    play(kind, kind === "chase" ? delay + 0.7 * BEAT_MS.chase : delay);
    delay += BEAT_MS[kind];
  }
  play(run.isSolved ? "win" : ((maze.rules && extras.peek()?.newsOf(game)?.what) ?? ""), delay);
}

function play(name: string, delay: number): void {
  const sound = SOUNDS[name];
  if (!sound) return;
  const { notes, length, volume, bend = 1, tick } = sound;
  // Safari and desktop Firefox cannot vibrate.
  if (tick && "vibrate" in navigator) navigator.vibrate([0, delay, tick]);
  if (audio.state !== "running") return;
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + (delay + (index * length) / 2) / 1000;
    const end = start + length / 1000;
    const voice = new OscillatorNode(audio, { type: "triangle" });
    const loudness = new GainNode(audio, { gain: 0 });
    voice.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(frequency * bend, end);
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.005)
      .exponentialRampToValueAtTime(0.001, end);
    voice.connect(loudness).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  });
}
