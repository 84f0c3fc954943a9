import type { VNode } from "preact";
import { keyLabel } from "../../../game/steering.ts";
import { NO_SIDE } from "../../../maze/sides.ts";
import { Icon } from "../../shell/icons.tsx";
import { focusBoard } from "../panels/actions.tsx";
import type { Session } from "../session.ts";
import { section } from "../words.ts";

const text = section("coach");

/** Which floor is shown, with buttons to look at the others and to take the stairs. */
export function Floors({ session }: { session: Session }): VNode {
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
