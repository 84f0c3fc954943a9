// The strip under the maze: it teaches the controls as they are needed, and holds the ones for floors.

import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { keyLabel } from "../../../game/steering.ts";
import { NO_SIDE } from "../../../maze/sides.ts";
import { isTouch } from "../../shell/appearance.ts";
import { Icon } from "../../shell/icons.tsx";
import { extras } from "../extras/loading.ts";
import type { Session } from "../session.ts";
import { stride } from "../settings.ts";
import { focusBoard } from "./actions.tsx";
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
  const PuzzleTip = maze.rules && extras.value?.PuzzleTip;
  return (
    <div class="coach">
      {maze.floors > 1 && <Floors session={session} />}
      {tip &&
        (PuzzleTip ? <PuzzleTip session={session} usual={text.value[tip]} /> : <p>{withKeys(text.value[tip])}</p>)}
    </div>
  );
}

function Floors({ session }: { session: Session }): VNode {
  const { maze, run } = session.watched;
  const words = text.value;
  const floor = session.peekedFloor.value ?? maze.grid.floorOf(run.cell);
  const canPeek = session.view.value === "2d" || run.isSolved;
  const peek = (by: 1 | -1): VNode => (
    <button
      type="button"
      class="button quiet square"
      aria-label={by > 0 ? words.above : words.below}
      onClick={() => session.peek(by)}
    >
      <Icon name={by > 0 ? "forward" : "back"} />
    </button>
  );
  const stairs = (["upstairs", "downstairs"] as const).filter((way) => session.sideToward(way) !== NO_SIDE);
  const climb = (way: (typeof stairs)[number]): void => {
    focusBoard();
    session.steer(way);
  };
  return (
    <>
      <div class="floors">
        {canPeek && peek(-1)}
        <span>{words.floor(floor + 1, maze.floors)}</span>
        {canPeek && peek(1)}
      </div>
      {!run.isSolved &&
        stairs.map((way) => (
          <button key={way} type="button" class="button primary stairs" onClick={() => climb(way)}>
            <Icon name={way === "upstairs" ? "up" : "down"} />
            {words[way]}
            <kbd aria-hidden="true">{keyLabel(way, maze.grid.name)}</kbd>
          </button>
        ))}
    </>
  );
}
