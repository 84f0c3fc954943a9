// The game in a terminal.

import { constants } from "node:os";
import type { Game } from "../../game/game.ts";
import { decodeGhost } from "../../game/ghost.ts";
import { levelOf } from "../../game/levels.ts";
import { MODES } from "../../game/modes.ts";
import type { Records } from "../../game/records.ts";
import { windowTitle } from "../../game/status.ts";
import type { RunStore } from "../../game/store.ts";
import { generate } from "../../generate/generate.ts";
import type { GenerateOptions } from "../../generate/options.ts";
import { MazeError } from "../../maze/error.ts";
import type { Maze } from "../../maze/maze.ts";
import { solve } from "../../solve/solve.ts";
import { NoWay } from "../failure.ts";
import { canShow, SHOWN_LEVELS, WORDS } from "./cards.ts";
import { Frame } from "./frame.ts";
import { describeFailure, RecordsFile } from "./records-file.ts";
import { drawScreen } from "./screen.ts";
import { Session } from "./session.ts";
import { Terminal, type EndingSignal } from "./terminal.ts";
import { openRuns } from "./unfinished.ts";

/** With nothing set, the campaign goes on where the player left it. */
export interface PlayRequest {
  readonly maze?: Maze;
  readonly level?: number;
  readonly daily?: boolean;
  /** What to generate for free play, and again for each new maze. */
  readonly options?: GenerateOptions;
  /** Free play by lantern light. */
  readonly fog?: boolean;
  /** A run to race through `maze`: what follows `ghost=` in a link. */
  readonly ghost?: string;
}

/** Milliseconds between looks at the clock and the ghost. A frame that has not changed writes nothing. */
const TICK = { plain: 250, race: 50 };

/** Resolves once the player has quit, the terminal is as it was, and the records are saved. */
export async function play(request: PlayRequest): Promise<void> {
  checkRequest(request);
  const terminal = new Terminal(request.maze !== undefined);
  const warnings = new Set<string>();
  let session: Session | undefined;
  const file = new RecordsFile((warning) => {
    warnings.add(warning);
    if (session) session.notice = warning;
  });
  file.load();
  await file.settled();
  let failure: unknown;
  const runs = openRuns((error) => (failure = error));
  const game = firstGame(request, file.records, runs);

  const signal = await new Promise<EndingSignal | void>((end) => {
    const redraw = (): void => {
      const frame = new Frame(terminal.width, terminal.height);
      drawScreen(frame, current, file.records, performance.now());
      terminal.show(frame, windowTitle(current.game, WORDS));
    };
    const quit = (signal?: EndingSignal): void => {
      clearInterval(ticker);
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
    session = current;
    current.notice = [...warnings].at(-1);
    terminal.open({
      press(key, withShift) {
        current.press(key, withShift);
        redraw();
      },
      redraw,
      suspend: () => current.pause(),
      end: quit,
    });
    redraw();
  });

  const farewell = session ? partingWords(session, runs, () => failure) : [];
  await file.settled();
  // Node aborts if it exits in the usual way once its terminal is gone.
  if (signal === "SIGHUP") process.removeAllListeners(signal).kill(process.pid, signal);
  if (signal) process.exitCode = 128 + constants.signals[signal];
  for (const line of [...warnings, ...farewell]) process.stderr.write(`${line}\n`);
}

function checkRequest({ maze, level, options }: PlayRequest): void {
  const grid = maze?.grid.name ?? options?.grid ?? "square";
  if (grid !== "square") {
    throw new MazeError(
      `A terminal can show only square grids. Play a ${grid} maze in the browser: mazewright web`,
      "unsupported",
    );
  }
  if (maze && !solve(maze)) throw new NoWay("This maze has no way from its start to its goal, so it cannot be played.");
  if (level !== undefined && !canShow(levelOf(level))) {
    const numbers = SHOWN_LEVELS.map(({ number }) => number).join(", ");
    throw new MazeError(
      `Level ${level} needs the browser: mazewright web. A terminal can show levels ${numbers}.`,
      "unsupported",
    );
  }
}

function firstGame({ maze, level, daily, options, fog, ghost }: PlayRequest, records: Records, runs: RunStore): Game {
  if (!maze && !options && !fog) {
    const mode = level !== undefined ? MODES.level(level) : daily ? runs.daily() : runs.campaign(records, canShow);
    return runs.open({ mode }, performance.now());
  }
  const chosen = maze ?? generate(options);
  const rival = ghost === undefined ? undefined : decodeGhost(ghost, chosen);
  const setup = { mode: rival ? MODES.race() : MODES.free(), options, hasFog: fog, ghost: rival };
  const game = runs.open(setup, performance.now(), chosen);
  if (game.isFirstPerson) game.unrank("fromAbove");
  return game;
}

function partingWords({ game, lastResult }: Session, runs: RunStore, failure: () => unknown): string[] {
  const words = lastResult ? [lastResult] : [];
  const { run, mode } = game;
  const isSaved = runs.save(game, performance.now());
  if (run.isSolved || (run.steps === 0 && !game.unranked)) return words;
  if (!isSaved) return [...words, describeFailure("save the unfinished maze", failure())];
  const command = mode.isDaily ? "mazewright play --daily" : "mazewright play";
  return mode.deal ? [...words, `To go on with this maze, run: ${command}`] : words;
}
