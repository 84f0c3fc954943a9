// The strip under the maze: it teaches the controls as they are needed, and holds the ones for floors.

import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { isTouch } from "../../shell/appearance.ts";
import { extras } from "../extras/loading.ts";
import type { Session } from "../session.ts";
import { stride } from "../settings.ts";
import { section } from "../words.ts";

const text = section("coach");

/** The first tip gives way to the second after this many steps. */
const STEPS_TO_LEARN = 8;

/** Text in which each `[key]` becomes a key cap. */
export function withKeys(words: string): ComponentChildren {
  return words.split(/\[(.\w*)\]/).map((part, index) => (index % 2 === 1 ? <kbd key={index}>{part}</kbd> : part));
}

export function Coach({ session }: { session: Session }): VNode {
  const { maze } = session.game;
  const tip = useComputed(() => {
    const { run } = session.watched;
    const view = session.view.value;
    if (run.isSolved) return undefined;
    if (isTouch.value) return view === "2d" ? "swipe" : view === "3d" ? "touchWalk" : "touchStack";
    if (view !== "2d") return view === "3d" ? "walk" : "stack";
    if (run.steps < STEPS_TO_LEARN) return maze.grid.kind.keyCount === 6 ? "hex" : "move";
    return stride.current.value === "run" ? "step" : "run";
  }).value;
  const { Floors, PuzzleTip } = extras.value ?? {};
  return (
    <div class="coach">
      {maze.floors > 1 && Floors && <Floors session={session} />}
      {tip &&
        (maze.rules && PuzzleTip ? (
          <PuzzleTip session={session} usual={text.value[tip]} />
        ) : (
          <p>{withKeys(text.value[tip])}</p>
        ))}
    </div>
  );
}
