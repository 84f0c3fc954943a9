// The game in a terminal.

import { constants } from "node:os";
import type { Game } from "../../game/game.ts";
import { decodeGhost } from "../../game/ghost.ts";
import { levelOf, LEVELS } from "../../game/levels.ts";
import { MODES } from "../../game/modes.ts";
import type { Records } from "../../game/records.ts";
import { windowTitle } from "../../game/status.ts";
import type { RunStore } from "../../game/store.ts";
import { loadWorlds } from "../../game/worlds.ts";
import { generate } from "../../generate/generate.ts";
import { SESSION } from "../../i18n/en/terminal.ts";
import { MazeError } from "../../maze/error.ts";
import { DEFAULT_GRID, GRIDS } from "../../maze/lattices/index.ts";
import type { Maze } from "../../maze/maze.ts";
import type { GenerateOptions } from "../../options/maze.ts";
import { bestWay } from "../../solve/states.ts";
import { noWayThrough } from "../failure.ts";
import { inWords } from "../voice.ts";
import { Frame } from "./frame.ts";
import { RecordsFile } from "./records-file.ts";
import { openRuns } from "./runs-folder.ts";
import { drawScreen } from "./screen.ts";
import { canShow, Session } from "./session.ts";
import { Terminal, type EndingSignal } from "./terminal.ts";
import { WORDS } from "./words.ts";

/** With nothing set, the campaign goes on where the player left it. */
export interface PlayRequest {
  readonly maze?: Maze;
  readonly level?: number;
  readonly daily?: boolean;
  readonly puzzle?: boolean;
  /** What to generate for free play, and again for each new maze. */
  readonly options?: GenerateOptions;
  /** Free play by lantern light. */
  readonly fog?: boolean;
  /** A run to race through `maze`: what follows `ghost=` in a link. */
  readonly ghost?: string;
}

/** Milliseconds between looks at the clock and the ghost. A frame that has not changed writes nothing. */
const TICK = { plain: 250, race: 50 };
/** Milliseconds between saves: the most that a game which is killed can lose. */
const SAVE_INTERVAL = 2000;

/** Resolves once the player has quit, the terminal is as it was, and the records are saved. */
export async function play(request: PlayRequest): Promise<void> {
  await loadWorlds();
  checkRequest(request);
  const terminal = new Terminal(request.maze !== undefined);
  const warnings = new Set<string>();
  let session: Session | undefined;
  const warn = (warning: string): void => {
    warnings.add(warning);
    if (session) session.notice = warning;
  };
  const file = new RecordsFile(warn);
  file.load();
  await file.settled();
  // A run is saved again and again, so its trouble is told once.
  const runs = openRuns((warning) => warnings.has(warning) || warn(warning));
  const game = firstGame(request, file.records, runs);

  const signal = await new Promise<EndingSignal | void>((end) => {
    let due: NodeJS.Immediate | undefined;
    const redraw = (): void => {
      due = undefined;
      const frame = new Frame(terminal.width, terminal.height);
      drawScreen(frame, current, file.records, performance.now());
      terminal.show(frame, windowTitle(current.game, WORDS));
    };
    const quit = (signal?: EndingSignal): void => {
      clearInterval(ticker);
      clearInterval(saver);
      current.pause();
      terminal.close();
      end(signal);
    };
    const current = new Session(game, {
      hasColor: terminal.colorDepth >= 8,
      file,
      runs,
      redraw,
      quit,
      copy: (text) => terminal.copy(text),
    });
    const ticker = setInterval(redraw, game.setup.ghost ? TICK.race : TICK.plain);
    const saver = setInterval(() => current.sync(), SAVE_INTERVAL);
    session = current;
    current.notice = [...warnings].at(-1);
    terminal.open({
      press(key, withShift) {
        current.press(key, withShift);
        // Keys that arrive together, as over a slow link, share one frame.
        due ??= setImmediate(redraw);
      },
      redraw,
      suspend: () => current.pause(),
      end: quit,
    });
    redraw();
  });

  const farewell = session ? partingWords(session, runs) : [];
  await file.settled();
  // Node aborts if it exits in the usual way once its terminal is gone.
  if (signal === "SIGHUP") process.removeAllListeners(signal).kill(process.pid, signal);
  if (signal) process.exitCode = 128 + constants.signals[signal];
  for (const line of [...warnings, ...farewell]) process.stderr.write(`${line}\n`);
}

function checkRequest({ maze, level, options }: PlayRequest): void {
  const grid = maze?.grid.name ?? options?.grid ?? DEFAULT_GRID;
  if (!GRIDS[grid].supports.tiles) throw new MazeError(SESSION.onlySquare(grid), "unsupported");
  if (maze && !bestWay(maze)) throw noWayThrough(maze);
  if (level !== undefined && !canShow(levelOf(level))) {
    const others = LEVELS.filter(canShow).map(({ number }) => number);
    throw new MazeError(SESSION.needsBrowser(level, asRanges(others)), "unsupported");
  }
}

/** 1, 2, 3 and 5 are "1–3" and "5". */
function asRanges(numbers: readonly number[]): string[] {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts.map((first, at) => (first === lasts[at] ? `${first}` : `${first}–${lasts[at]}`));
}

function firstGame(
  { maze, level, daily, puzzle, options, fog, ghost }: PlayRequest,
  records: Records,
  runs: RunStore,
): Game {
  if (!maze && !options) {
    const usual = daily || puzzle ? runs.daily(daily ? "daily" : "puzzle") : runs.campaign(records, canShow);
    const mode = level === undefined ? usual : MODES.level(level);
    return runs.open({ mode }, performance.now());
  }
  const chosen = maze ?? generate(options);
  const rival = ghost === undefined ? undefined : decodeGhost(ghost, chosen);
  const setup = { mode: rival ? MODES.race() : MODES.free(), options, hasFog: fog, ghost: rival };
  return runs.open(setup, performance.now(), chosen);
}

function partingWords({ game, lastResult }: Session, runs: RunStore): string[] {
  const { run, mode, code, setup } = game;
  const words = lastResult ? [lastResult] : [];
  if (!runs.save(game, performance.now()) || run.isSolved || (run.steps === 0 && !game.unranked)) return words;
  // A race, or a maze with no code, goes on when the same link or file is given again.
  if (!mode.deal && (setup.ghost || !code)) return words;
  const flags = mode.isDaily ? ` --${mode.name}` : mode.deal ? "" : ` ${code}${setup.hasFog ? " --fog" : ""}`;
  return [...words, inWords(SESSION.toGoOn(`mazewright play${flags}`))];
}
