// The game in a terminal. What it shares with the browser is in game.ts, and in play.ts's `win`.

import { messages } from "../message.ts";
import { withArticle } from "./article.ts";

export const terminal = {
  tooSmall: "Window too small",
  floor: (number: number) => `Floor ${number}`,
  floorOf: (number: number, count: number) => `floor ${number}/${count}`,
  costSoFar: (cost: number) => `cost ${cost}`,

  // Under the maze
  upstairs: "▲ Press < to go up.",
  downstairs: "▼ Press > to go down.",
  canTakeBack: "O goes back to your old run.",
  solvedBefore: "You have solved this one. C copies your result.",
  unranked: (why: string) => `${why[0].toUpperCase()}${why.slice(1)}: one star, no record.`,
  copied: "Copied, if this terminal allows it. The result is also printed when you quit.",
  otherLevels: "The other levels need a browser: mazewright web",
  bestWay: "best way",
  worstDetour: "worst detour",
  otherDetours: "other detours",

  /** A word for each key, in the line at the bottom. */
  keys: {
    move: "move",
    wait: "wait",
    run: "run",
    world: "world",
    way: "way",
    new: "new",
    floors: "floors",
    hint: "hint",
    zoom: "zoom",
    levels: "levels",
    undo: "undo",
    retry: "retry",
    pause: "pause",
    keys: "keys",
    quit: "quit",
    choose: "choose",
    play: "play",
    back: "back",
    review: "review",
    result: "result",
    copy: "copy",
    newMaze: "new maze",
  },

  // Cards
  getReady: "Get ready",
  clockStopped: "The clock has stopped.",
  howToGoOn: "Move, or press P, to go on.",
  levelsTitle: "Levels",
  dailyMaze: "Daily maze",
  dailyPuzzle: "Daily puzzle",
  keysTitle: "Keys",
  keysInFull: [
    ["Arrows WASD HJKL", "move one cell"],
    ["with Shift", "run to the next junction"],
    ["< > PgUp PgDn", "take the stairs ▲ ▼"],
    ["U  Backspace", "undo; it counts as a step"],
    ["I", "hint; again for more"],
    ["B", "show or hide the whole way"],
    ["R", "a new maze"],
    ["T", "try this maze again"],
    ["O", "take back R or T"],
    ["P  Space", "pause; Space waits for the Minotaur"],
    ["M", "levels and the daily games"],
    ["F  Tab", "look at the next floor"],
    ["Z", "zoom in or out"],
    ["Q", "quit"],
  ],
  helpCosts: "A hint earns one star and no record; up to level 30, so does a retry.",
  ghostsTime: "Ghost",
  best: (best: string | number) => `best ${best}`,
  dailyStreak: (days: number) => `Daily streak: ${days} ${days === 1 ? "day" : "days"}.`,
  detourCost: (lost: string | number) => `Your worst detour cost ${lost}.`,
  ghostWon: (lead: string) => `The ghost won by ${lead}.`,
};

/** Its refusals and warnings. */
export const session = {
  noTerminal: "Playing needs a terminal, and none is attached. Run it in one, or use: mazewright web",
  dumbTerminal: "This terminal cannot move its cursor (TERM=dumb). Use another, or: mazewright web",
  onlySquare: (grid: string) =>
    `A terminal can show only square grids. Play ${withArticle(grid)} maze in the browser: mazewright web`,
  needsBrowser: (level: number, others: readonly string[]) =>
    `Level ${level} needs the browser: mazewright web. A terminal can show levels ${others.join(", ")}.`,
  toGoOn: (command: string) => `To go on with this maze, run: ${command}`,
  readRecords: (path: string) => `read or save records in ${path}`,
  saveRecords: (path: string) => `save records in ${path}`,
  saveRun: "save the unfinished maze",
  cannot: (action: string, sentence: string) => `Cannot ${action}. ${sentence}`,
  recordsDamaged: (path: string) => `The records file was damaged. It is kept as ${path}, and a new one is begun.`,
};

export const SESSION = /* @__PURE__ */ messages("session", session);
