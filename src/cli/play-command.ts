import { COMMAND } from "../i18n/en/command.ts";
import { MazeError } from "../maze/error.ts";
import { DEFAULT_GRID } from "../maze/lattices/index.ts";
import { FLAG, wholeNumber } from "../options/kinds.ts";
import { ENDS_OPTIONS, MAZE_OPTIONS } from "../options/maze.ts";
import { refuseFlags, type FlagsOf } from "./flags.ts";
import { FILE_OPTIONS, fromLink, loadMaze, type LoadFlags } from "./load-maze.ts";
import { generateOptionsOf, type MakeFlags } from "./make-flags.ts";
import type { Subcommand } from "./program.ts";
import { hideProgress } from "./progress.ts";

const OWN = {
  level: { kind: wholeNumber(1) },
  daily: { kind: FLAG, default: false },
  puzzle: { kind: FLAG, default: false },
  fog: { kind: FLAG, default: false },
};

/** Those that mean nothing to a maze that is read. */
const MAKING = Object.keys(MAZE_OPTIONS).filter((name) => !(name in ENDS_OPTIONS));

export const PLAY: Subcommand<FlagsOf<typeof OWN> & MakeFlags & LoadFlags> = {
  name: "play",
  argument: "[maze]",
  own: OWN,
  options: { ...MAZE_OPTIONS, ...FILE_OPTIONS },
  examples: {
    campaign: "play",
    daily: "play --daily",
    ownMaze: "play --size 12x20 --floors 2",
    fromPicture: "play screenshot.png",
  },
  async run(flags, source: string | undefined) {
    const { level, daily, puzzle, fog } = flags;
    const isOwn = source !== undefined || fog || Object.keys(flags).some((name) => name in MAZE_OPTIONS);
    if ([isOwn, level, daily, puzzle].filter(Boolean).length > 1) throw new MazeError(COMMAND.playOneThing);
    if (source === undefined) refuseFlags(Object.keys(FILE_OPTIONS), flags, COMMAND.onlyForReading);
    else refuseFlags(MAKING, flags, COMMAND.onlyForMaking);
    if (flags.font !== undefined && flags.text === undefined) throw new MazeError(COMMAND.fontUnused);

    const maze = source === undefined ? undefined : await loadMaze(source, flags);
    // Left open, an age would pick a grid that a terminal cannot show.
    const options = isOwn && !maze ? await generateOptionsOf({ grid: DEFAULT_GRID, ...flags }) : undefined;
    const ghost = source && fromLink(source, "ghost");
    hideProgress();
    await (await import("./play/play.ts")).play({ maze, level, daily, puzzle, options, ghost, fog });
  },
};
