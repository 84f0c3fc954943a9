import { expect, test } from "vitest";
import { Game } from "../../src/game/game.ts";
import { decodeGhost, encodeGhost } from "../../src/game/ghost.ts";
import { MODES } from "../../src/game/modes.ts";
import { outcomeOf } from "../../src/game/outcome.ts";
import { formatRecords, NO_RECORDS, parseRecords } from "../../src/game/records.ts";
import { UNDO } from "../../src/game/run.ts";
import { formatSaved, parseSaved, restoreGame, saveGame } from "../../src/game/saved.ts";
import { BitReader, BitWriter } from "../../src/code/bits.ts";
import { MazeError } from "../../src/index.ts";
import { Random } from "../../src/maze/random.ts";
import { bestWay } from "../../src/solve/states.ts";
import { daily, finish, FORK, level, must, start, walk } from "../game/player.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000);
const TIMEOUT = 60_000 + 5 * RUNS;
const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  1,
  2,
  8,
  9,
  0.5,
  1e15,
  1e308,
  "",
  "way",
  "puzzle",
  "race",
  "57",
  "mz1-",
  "g1-",
  "2030-02-30",
  "0000-01-01",
  "\x1b[2J",
  [],
  [[]],
  {},
];
const ODD_KEYS = [
  "__proto__",
  "constructor",
  "0",
  "31",
  "9999-12-31",
  "level",
  "date",
  "ghost",
  "hint",
  "previous",
  "replaces",
];

const pick = <Item>(random: Random, items: readonly Item[]) => items[random.below(items.length)];

function mutateText(random: Random, text: string) {
  const at = random.below(text.length + 1);
  const inserted = ["", String.fromCharCode(random.below(200)), text.slice(random.below(text.length)), "9"];
  return text.slice(0, at) + pick(random, inserted) + text.slice(at + pick(random, [0, 1, 1, 5, text.length]));
}

/** Changes, adds or drops one value somewhere, so that the text stays JSON. */
function mutateValue(random: Random, value: unknown): unknown {
  if (typeof value !== "object" || value === null || random.below(12) === 0) return pick(random, ODD_VALUES);
  const entries = Object.entries(value);
  const at = random.below(entries.length + 1);
  if (at === entries.length) entries.push([pick(random, ODD_KEYS), pick(random, [...ODD_VALUES, entries[0]?.[1]])]);
  else if (random.below(6) === 0) entries.splice(at, 1);
  else entries[at][1] = mutateValue(random, entries[at][1]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

const mutateJson = (random: Random, text: string) =>
  random.below(3) === 0 ? mutateText(random, text) : JSON.stringify(mutateValue(random, JSON.parse(text)));

/** Flips bits and then mends the check letters, which would otherwise stop nearly every input at the door. */
function mutateBits(random: Random, ghost: string) {
  const reader = new BitReader(ghost.slice(3), "ghost");
  const writer = new BitWriter();
  const count = 5 * (ghost.length - 7);
  const odds = pick(random, [2, count, count]);
  for (let bit = 0; bit < count; bit++) writer.flag(reader.flag() !== (random.below(odds) === 0));
  return `g2-${writer.toString()}`;
}

function fuzz(name: string, make: (random: Random) => string, read: (input: string) => void) {
  const body = () => {
    const random = new Random(name);
    let refused = 0;
    for (let run = 0; run < RUNS; run++) {
      const input = make(random);
      try {
        read(input);
      } catch (error) {
        if (!(error instanceof MazeError)) throw new Error(`On ${JSON.stringify(input)}`, { cause: error });
        refused++;
      }
    }
    expect(refused).toBeGreaterThan(0);
    expect(refused).toBeLessThan(RUNS);
  };
  test(name, body, TIMEOUT);
}

const wins = [...[1, 10, 17, 23, 41, 58].map((number) => finish(level(number, "fuzz"))), finish(walk(start(), ">v<"))];

for (const game of [wins[1], ...wins.slice(3)]) {
  const { run, maze } = game;
  const ghost = must(encodeGhost(game));
  fuzz(
    `a ghost of ${run.steps} steps, mutated, reaches the goal or is refused`,
    (random) => pick(random, [mutateText, mutateBits, mutateBits])(random, ghost),
    (input) => expect(maze.goalCells).toContain(decodeGhost(input, maze).cell),
  );
}

const day = finish(daily("2030-04-01"));
const puzzle = finish(Game.start({ mode: MODES.puzzle("2030-04-03") }, 0));
const records = formatRecords([...wins, day, puzzle].reduce((all, game) => outcomeOf(game, all).records, NO_RECORDS));
fuzz(
  "mutated records are refused, or survive being written and read again",
  (random) => mutateJson(random, records),
  (input) => expect(parseRecords(formatRecords(parseRecords(input)))).toEqual(parseRecords(input)),
);

const race = walk(start(FORK, { ghost: decodeGhost(encodeGhost(wins.at(-1)), FORK), hasFog: true }), ">v");
race.askHint();
const saved = [...wins, day, puzzle, race, walk(level(38), "v>")].map((game) => formatSaved(saveGame(game, 900)));
fuzz(
  "a mutated saved game is refused, or can be played to its end",
  (random) => mutateJson(random, pick(random, saved)),
  (input) => {
    const game = restoreGame(parseSaved(input), { maxCells: 10_000 });
    // Against the Minotaur, a position can be lost.
    while (!bestWay(game.maze, game.run.state) && game.move(UNDO, 0));
    expect(outcomeOf(finish(game), NO_RECORDS).stars).toBeGreaterThan(0);
  },
);
