import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../../game/game.ts";
import { worldOf } from "../../../game/modes.ts";
import type { Outcome } from "../../../game/outcome.ts";
import type { Review } from "../../../game/review.ts";
import { ghostTime, resultText } from "../../../game/status.ts";
import { formatTime } from "../../../game/words.ts";
import { Icon } from "../../shell/icons.tsx";
import type { Session } from "../session.ts";
import { another, goOn, retry } from "../stage.ts";
import { isOfAnotherDay } from "../today.ts";
import { copyRace, copyResult } from "./sharing.ts";
import { StarRow } from "./stars.tsx";
import { gameText, section } from "../words.ts";

const text = section("win");

interface WinProps {
  readonly session: Session;
  readonly outcome: Outcome;
  readonly review: Review;
}

/** It stands beside the maze, which now shows the review. */
export function Win({ session, outcome, review }: WinProps): VNode {
  const { game } = session;
  const words = text.value;
  const { time, steps, cost, cheapest, previous, isBestTime, isFewestSteps } = outcome;
  const hasMud = Boolean(game.maze.costs);
  const hasNext = game.mode.next?.() !== undefined;
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current?.focus({ preventScroll: true }), []);

  const bestTime = previous?.time === undefined ? undefined : formatTime(previous.time, true);
  return (
    <section class="win" role="dialog" aria-labelledby="win-title" aria-describedby="win-facts">
      <div class="win-head">
        <h2 id="win-title">{words.solved}</h2>
        <StarRow count={outcome.stars} />
      </div>
      <div id="win-facts" class="win-facts">
        <dl class="figures">
          <Figure name={words.time} value={formatTime(time, true)} isRecord={isBestTime} best={bestTime} />
          <Figure name={words.steps} value={steps} isRecord={isFewestSteps} best={previous?.steps} />
          {hasMud && <Figure name={words.cost} value={cost} />}
          <Figure name={hasMud ? words.cheapest : words.shortest} value={cheapest} />
        </dl>
        <p>{words.sentences(remarks(game, outcome, review))}</p>
      </div>
      <p class="legend" aria-hidden="true">
        <span>{words.yours}</span>
        <span class="best">{words.bestWay}</span>
      </p>
      <button ref={next} type="button" class="button primary" onClick={() => goOn(session)}>
        {hasNext ? words.next : isOfAnotherDay(game.mode) ? words.today : words.another}
        <kbd aria-hidden="true">Enter</kbd>
      </button>
      <div class="win-more">
        <button type="button" class="button quiet" onClick={() => retry(session)}>
          <Icon name="retry" />
          {words.again}
        </button>
        {hasNext && !game.mode.isSet && (
          <button type="button" class="button quiet" onClick={() => another(session)}>
            <Icon name="shuffle" />
            {words.another}
          </button>
        )}
        <button
          type="button"
          class="button quiet"
          title={words.raceHelp}
          onClick={() => copyRace(game, session.view.value)}
        >
          <Icon name="link" />
          {words.race}
        </button>
        <button
          type="button"
          class="button quiet"
          onClick={() => copyResult(game, resultText(game, outcome, gameText.value))}
        >
          <Icon name="copy" />
          {words.result}
        </button>
      </div>
    </section>
  );
}

function Figure(props: { name: string; value: string | number; isRecord?: boolean; best?: string | number }): VNode {
  const { name, value, isRecord, best } = props;
  const note = isRecord ? text.value.record : best !== undefined && text.value.best(best);
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {value} {note && <small class={isRecord ? "is-record" : undefined}>{note}</small>}
      </dd>
    </div>
  );
}

function remarks(game: Game, { unranked, streak, lead }: Outcome, { detours }: Review): string[] {
  const words = text.value;
  const span = (time: number): string => (time < 60_000 ? words.seconds((time / 1000).toFixed(1)) : formatTime(time));
  const loss = (lost: number): string => (game.maze.costs ? words.costOf(lost) : gameText.value.steps(lost));
  const worst = detours.at(0);
  const {
    mode,
    setup: { ghost },
  } = game;
  const next = mode.next?.();
  return [
    lead !== undefined && (lead === 0 ? words.tied : words[lead > 0 ? "won" : "lost"](span(Math.abs(lead)))),
    ghost?.unranked && words.ghostTook(ghostTime(ghost, gameText.value)),
    unranked && words[unranked],
    worst ? words.detour(loss(worst.lost), span(worst.time)) : words.perfect,
    worst && game.maze.floors > 1 && words.onFloor(game.maze.grid.floorOf(worst.cells[0]) + 1),
    streak > 0 && words.streak(streak),
    mode.isDaily && !isOfAnotherDay(mode) && words.comeBack,
    mode.next && !next && words.finished,
    next && worldOf(next) !== worldOf(mode) && words.worldDone,
  ].filter((remark) => typeof remark === "string");
}
