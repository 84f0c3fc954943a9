import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { dayBefore } from "../../../game/daily.ts";
import type { Game } from "../../../game/game.ts";
import { MODES } from "../../../game/modes.ts";
import { recordOf, streakOf, whyUnranked } from "../../../game/outcome.ts";
import { starRule } from "../../../game/stars.ts";
import { earlierResultText, ideaOf } from "../../../game/status.ts";
import { formatTime } from "../../../game/words.ts";
import { hasCols } from "../../../maze/lattices/kind.ts";
import { locale } from "../../i18n.ts";
import { Icon } from "../../shell/icons.tsx";
import type { Session } from "../session.ts";
import { playMode } from "../stage.ts";
import { records } from "../store/records.ts";
import { runs } from "../store/runs.ts";
import { isOfAnotherDay, today } from "../today.ts";
import { copyResult } from "./sharing.ts";
import { gameText, section } from "../words.ts";

const TICK_MS = 200;

const text = section("status");

/** Which game this is, and how it is going. */
export function Status({ session }: { session: Session }): VNode {
  const { game } = session;
  const { kicker, name, idea } = headingsOf(game);
  return (
    <div class="status">
      <h1>
        <small>{kicker}</small> {name}
      </h1>
      {idea && <p class="idea">{idea}</p>}
      <Figures session={session} />
      {game.mode.isDaily && <OtherDay session={session} />}
    </div>
  );
}

function headingsOf(game: Game): { kicker: string; name: string; idea?: string } {
  const { mode, maze } = game;
  const words = text.value;
  const idea = ideaOf(game, gameText.value);
  if (mode.isDaily) {
    const name = new Date(mode.id).toLocaleDateString(locale.value, { month: "long", day: "numeric", timeZone: "UTC" });
    const kicker = mode.name === "puzzle" ? words.puzzle : words.daily;
    if (isOfAnotherDay(mode)) return { kicker, name, idea: words.dayIsOver };
    const streak = streakOf(game, records.value);
    return { kicker, name, idea: `${idea} ${streak > 0 ? words.streak(streak) : ""}` };
  }
  const { grid, rows, cols, floors } = maze;
  const size = grid.kind.followsOutline
    ? words.cells(grid.cellCount / floors)
    : hasCols(grid.kind)
      ? `${rows} × ${cols}`
      : words.rings(rows);
  const name = mode.title?.(gameText.value) ?? (floors > 1 ? `${size}, ${words.floors(floors)}` : size);
  return { kicker: mode.label(gameText.value), name, idea };
}

/** From an earlier day's maze to today's, and from today's to a run that was left unfinished yesterday. */
function OtherDay({ session }: { session: Session }): VNode | null {
  const { mode } = session.game;
  const isPast = isOfAnotherDay(mode);
  const other = MODES[mode.name](isPast ? today.value : dayBefore(mode.id));
  if (session.win.value || !(isPast || runs.isUnderWay(other))) return null;
  return (
    <button type="button" class="button" onClick={() => playMode(other)}>
      <Icon name="calendar" />
      {isPast ? text.value.today : text.value.yesterday}
    </button>
  );
}

function Figures({ session }: { session: Session }): VNode {
  const game = session.watched;
  const { maze, run, best } = game;
  const words = text.value;
  const record = run.isSolved ? undefined : recordOf(game, records.value);
  const whyNot = run.isSolved ? null : whyUnranked(game, records.value);
  const earlierResult = !run.isSolved && earlierResultText(game, records.value, gameText.value);
  const rule = whyNot ? words[whyNot] : starRule(best.cost, Boolean(maze.costs), gameText.value);
  return (
    <>
      <dl class="figures">
        <div>
          <dt>{words.time}</dt>
          <Clock session={session} />
        </div>
        <div>
          <dt>{words.steps}</dt>
          <dd>{run.steps}</dd>
        </div>
        {maze.costs && (
          <div>
            <dt>{words.cost}</dt>
            <dd>{run.cost}</dd>
          </div>
        )}
      </dl>
      <p class="rule">
        {rule.split(" · ").map((part) => (
          <span key={part}>{part} </span>
        ))}
      </p>
      {record?.time !== undefined && (
        <p class="record">
          {words.best} · {formatTime(record.time, true)} · {gameText.value.steps(record.steps ?? 0)}
        </p>
      )}
      {earlierResult && (
        <button type="button" class="button" onClick={() => copyResult(game, earlierResult)}>
          <Icon name="copy" />
          {words.copy}
        </button>
      )}
    </>
  );
}

function Clock({ session }: { session: Session }): VNode {
  const reading = (): string => formatTime(session.game.run.elapsed(performance.now()));
  const time = useSignal(reading());
  useEffect(() => {
    const timer = setInterval(() => (time.value = reading()), TICK_MS);
    return () => clearInterval(timer);
  }, [session]);
  return <dd>{time}</dd>;
}
