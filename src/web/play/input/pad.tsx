import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Icon } from "../../shell/icons.tsx";
import { section } from "../dialogs/words.ts";
import type { Session } from "../session.ts";
import { Held } from "./held.ts";
import { padButtons } from "./pad-buttons.ts";
import "./pad.css";

const text = section("pad");

const ARROW = "M6 11l6-6 6 6M12 5v14";

/** Arrow keys on screen, which repeat while held. */
export function Pad({ session }: { session: Session }): VNode {
  const held = useMemo(() => new Held(session), [session]);
  useLayoutEffect(() => () => held.releaseAll(), [held]);
  const buttons = padButtons(session.game.maze.grid, session.view.value === "3d");
  return (
    <div class={buttons.length > 4 ? "pad has-diagonals" : "pad"}>
      {buttons.map(({ direction, name, angle }) => (
        <button
          key={direction}
          type="button"
          class="button square"
          style={{ gridArea: direction, "--angle": `${angle}deg` }}
          aria-label={text.value[name]}
          onPointerDown={() => held.press(direction, direction)}
          onPointerUp={() => held.release(direction)}
          onPointerLeave={() => held.release(direction)}
          onContextMenu={(event) => event.preventDefault()}
          // A click with no pointer comes from a keyboard or a screen reader.
          onClick={({ detail: clicks }) => clicks === 0 && session.steer(direction)}
        >
          <Icon path={ARROW} />
        </button>
      ))}
    </div>
  );
}
