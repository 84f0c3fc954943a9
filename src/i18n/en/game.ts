// The game's own words, shared by the terminal and the browser.

import { messages } from "../message.ts";

export const game = {
  level: (number: number) => `Level ${number}`,
  daily: (date: string) => `Daily maze ${date}`,
  puzzle: (date: string) => `Daily puzzle ${date}`,
  race: "Race",
  free: "Free play",
  solved: "Solved",
  paused: "Paused",
  steps: (count: number) => `${count} ${count === 1 ? "step" : "steps"}`,
  starsBySteps: (three: number, two: number) => `★★★ up to ${three} steps · ★★ up to ${two}`,
  starsByCost: (three: number, two: number) => `★★★ up to a cost of ${three} · ★★ up to ${two}`,
  sameForAll: "The same maze for everyone today.",
  streak: (days: number) => `${days}-day streak`,

  helped: "with hints",
  fromAbove: "seen from above",
  retry: "on a retry",
  noted: (what: string, note: string) => `${what} (${note})`,
  beatGhost: (time: string) => `Beat the ghost’s ${time}.`,
  raceWon: (lead: string, ghost: string) => `I won by ${lead}, against the ghost’s ${ghost}`,
  raceLost: (lead: string, ghost: string) => `The ghost won by ${lead}, in ${ghost}`,
  raceTied: (ghost: string) => `A dead heat with the ghost’s ${ghost}`,
  noWayOn: (turns: number) => `There is no way on from here. Undo ${turns} ${turns === 1 ? "move" : "moves"}.`,

  noWay: "This maze has no way from its start to its goal, so it cannot be played.",
  noLevel: (given: string, count: number) => `There is no level ${given}. Choose one from 1 to ${count}.`,
  noDeal: (level: number) => `No maze of level ${level}'s length turned up.`,
  worldsNotLoaded: "The levels past the campaign are not loaded.",
  notADate: (given: string) => `${given} is not a date. One looks like 2030-12-31.`,
  ghost: "ghost",
  ghostTooLong: "This ghost is too long to be a real run.",
  ghostIsNewer: "This ghost comes from a newer Mazewright. Update to race it.",
  ghostMisfits: "This ghost's run does not fit the maze in its link. Ask for the link again.",
  recordsFile: "records file",
  savedGame: "saved game",
  savedGameMisfits: "This saved game does not fit its maze.",
  tooLarge: (what: string) => `This is too large to be a ${what}.`,
  notJson: (what: string) => `This ${what} is damaged: it is not whole JSON.`,
  notOurs: (what: string) => `This is not a Mazewright ${what}.`,
  isNewer: (what: string) => `This ${what} comes from a newer Mazewright. Update to use it.`,
  impossible: (what: string) => `This ${what} is damaged: a value in it is missing or impossible.`,
};

export const GAME = /* @__PURE__ */ messages("game", game);
