import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { drawingOf } from "../../../draw/drawing.ts";
import { paintDrawing } from "../../../draw/paint.ts";
import { levelOf, LEVELS, type Level } from "../../../game/levels.ts";
import { MODES } from "../../../game/modes.ts";
import { totalStars } from "../../../game/records.ts";
import { formatTime } from "../../../game/words.ts";
import { generate } from "../../../generate/generate.ts";
import { solve } from "../../../solve/solve.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icons.tsx";
import { palette } from "../board/palette.ts";
import { StarRow } from "../panels/stars.tsx";
import type { Session } from "../session.ts";
import { playMode } from "../stage.ts";
import { records } from "../store/records.ts";
import { runs } from "../store/runs.ts";
import { gameText, section } from "../words.ts";

const THUMBNAIL_PIXELS = 240;

const text = section("levelMap");

/** Every level is open. The thread runs through those that are solved. */
export function LevelMap({ session, onClose }: { session?: Session; onClose: () => void }): VNode {
  const playing = session?.game.mode.name === "level" && !session.game.run.isSolved ? session.game.mode : undefined;
  const current = levelOf(Number((playing ?? runs.campaign(records.value)).id));
  const won = LEVELS.filter(({ number }) => records.value.levels[number]).length;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.querySelector<HTMLElement>("[aria-current]")?.focus(), []);
  const choose = (level: Level): void => {
    onClose();
    if (!playing || level !== current) playMode(MODES.level(level.number));
  };
  return (
    <Dialog title={text.value.title} onClose={onClose} wide>
      <label class="field progress">
        <span>{text.value.progress(won, totalStars(records.value), LEVELS.length)}</span>
        <progress value={won} max={LEVELS.length} />
      </label>
      <ol ref={list} class="level-map">
        {LEVELS.map((level) => {
          const best = records.value.levels[level.number];
          const [name, idea] = gameText.value.levels[level.key];
          return (
            <li key={level.number} class={best && "is-won"}>
              <button
                type="button"
                aria-current={level === current ? "step" : undefined}
                title={idea}
                onClick={() => choose(level)}
              >
                <Thumbnail level={level} isWon={best !== undefined} />
                <strong>
                  <span>{level.number}</span> {name}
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
    </Dialog>
  );
}

/** A maze of the level's kind. It is not one that will be dealt, so it gives nothing away. */
function Thumbnail({ level, isWon }: { level: Level; isWon: boolean }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { theme } = palette.value;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const maze = generate({ ...level.options, floors: 1, seed: "map" });
    const { width, height } = maze.grid.lattice;
    const cell = (0.96 * THUMBNAIL_PIXELS) / Math.max(width, height);
    const solution = isWon ? solve(maze)?.path : undefined;
    const wall = Math.min(4, cell / 4.5);
    const drawing = drawingOf(maze, {
      cell,
      wall,
      margin: 0,
      theme,
      solution,
      marks: false,
      background: "transparent",
    });
    context.reset();
    context.translate((THUMBNAIL_PIXELS - drawing.width) / 2, (THUMBNAIL_PIXELS - drawing.height) / 2);
    paintDrawing(context, drawing);
  }, [theme, isWon]);
  const badge = level.isFirstPerson ? "cube" : level.options.floors ? "layers" : level.hasFog && "moon";
  return (
    <span class={level.hasFog ? "thumbnail in-fog" : "thumbnail"} aria-hidden="true">
      <canvas ref={canvas} width={THUMBNAIL_PIXELS} height={THUMBNAIL_PIXELS} />
      {badge && <Icon name={badge} />}
    </span>
  );
}
