import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { levelOf, LEVELS, type Level } from "../../../game/levels.ts";
import { MODES } from "../../../game/modes.ts";
import { totalStars } from "../../../game/records.ts";
import { formatTime } from "../../../game/words.ts";
import { WORLDS, type WorldName } from "../../../game/worlds.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icons.tsx";
import { sendFor } from "../opening.ts";
import { StarRow } from "../panels/stars.tsx";
import type { Session } from "../session.ts";
import { playMode } from "../stage.ts";
import { records } from "../store/records.ts";
import { runs } from "../store/runs.ts";
import { gameText } from "../words.ts";
import { Thumbnail } from "./thumbnail.tsx";
import { section } from "./words.ts";
import "./level-map.css";

const text = section("levelMap");

/** Strokes on a 24×24 grid. */
const EMBLEMS: Readonly<Record<WorldName, string>> = {
  labyrinth: "M8 3h13v18H3V3M8 3v13h8V8h-4v4",
  drawn: "M4 12V4l5 3.3a10 10 0 016 0L20 4v8c1 5-3 8.5-8 8.5S3 17 4 12zM9 12v1M15 12v1M10.5 16.5l1.5 1 1.5-1",
  keys: "M8 11a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM11.2 12.3L20 3.5M16.5 7l3 3",
  ice: "M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9.5 3.5L12 6l2.5-2.5M9.5 20.5L12 18l2.5 2.5M3.4 10.1L6.8 9l-.9-3.4M20.6 13.9L17.2 15l.9 3.4M3.4 13.9L6.8 15l-.9 3.4M20.6 10.1L17.2 9l.9-3.4",
  switches: "M3 20h18M7 20a5 5 0 0110 0M13.5 15l3-7.5M17.5 3a2.3 2.3 0 100 4.6 2.3 2.3 0 000-4.6z",
  "no-left-turn": "M7 21v-8a4 4 0 014-4h9M15 4l5 5-5 5",
  minotaur:
    "M7 9C3 9 2 6 3.5 2.5 4 5 6 6 9 6.5h6C18 6 20 5 20.5 2.5 22 6 21 9 17 9v4l-1 3a4 3.5 0 11-8 0l-1-3zM10 11.5v.01M14 11.5v.01M10.5 17.5v.01M13.5 17.5v.01",
};

/** Every world and every level is open. The thread runs through those that are solved. */
export function LevelMap({ session, onClose }: { session?: Session; onClose: () => void }): VNode {
  const playing = session?.game.mode.name === "level" && !session.game.run.isSolved ? session.game.mode : undefined;
  const current = levelOf(Number((playing ?? runs.campaign(records.value)).id));
  const [shown, show] = useState(current.world);
  const { names } = gameText.value.worlds();
  const levelsOf = (name: WorldName): Level[] => LEVELS.filter(({ world }) => world === name);
  const countWon = (levels: readonly Level[]): number =>
    levels.filter(({ number }) => records.value.levels[number]).length;
  const won = countWon(LEVELS);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.querySelector<HTMLElement>("[aria-current]")?.focus(), []);
  const choose = (level: Level): void => {
    onClose();
    if (!playing || level !== current) playMode(MODES.level(level.number));
  };
  return (
    <Dialog title={text.value.title} onClose={onClose} wide>
      <div class="worlds" role="group" aria-label={text.value.worlds}>
        {(Object.keys(WORLDS) as WorldName[]).map((name) => (
          <button key={name} type="button" aria-pressed={name === shown} onClick={() => show(name)}>
            <Icon path={EMBLEMS[name]} />
            <strong>{names[name][0]}</strong>
            <small class={countWon(levelsOf(name)) === WORLDS[name] ? "is-done" : undefined}>
              {countWon(levelsOf(name))}/{WORLDS[name]}
            </small>
          </button>
        ))}
      </div>
      <p class="world-idea">{names[shown][1]}</p>
      <ol ref={list} class="level-map">
        {levelsOf(shown).map((level) => {
          const best = records.value.levels[level.number];
          const mode = MODES.level(level.number);
          const { title, idea } = mode;
          return (
            <li key={level.number} class={best && "is-won"}>
              <button
                type="button"
                aria-current={level === current ? "step" : undefined}
                title={idea?.(gameText.value)}
                onPointerEnter={() => sendFor(mode)}
                onFocus={() => sendFor(mode)}
                onClick={() => choose(level)}
              >
                <Thumbnail level={level} isWon={best !== undefined} />
                <strong>
                  <span>{level.number}</span> {title?.(gameText.value)}
                </strong>
                <StarRow count={best?.stars ?? 0} />
                {best?.time !== undefined && (
                  <small>
                    <span>{formatTime(best.time, true)}</span> <span>{gameText.value.steps(best.steps ?? 0)}</span>
                  </small>
                )}
              </button>
            </li>
          );
        })}
      </ol>
      <label class="field progress">
        <span>{text.value.progress(won, totalStars(records.value), LEVELS.length)}</span>
        <progress value={won} max={LEVELS.length} />
      </label>
    </Dialog>
  );
}
