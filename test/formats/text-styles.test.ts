import { expect, test } from "vitest";
import { parseText, toTiles } from "../../src/index.ts";
import { dice, dressed, expectedOf, randomPlan, refusalOf, STYLES } from "./text-support.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000) / 10;

function readingOf(text) {
  const maze = parseText(text);
  const tiles = toTiles(maze).tiles.map((row) => row.join(""));
  return { unit: maze.unit, endsFrom: maze.endsFrom, ends: [maze.start, maze.goal], tiles };
}

test.each(Object.keys(STYLES))("random mazes spelled as %s read back with their walls and ends", (style) => {
  for (let seed = 0; seed < RUNS; seed++) {
    const roll = dice(seed);
    const plan = randomPlan(roll);
    const spelling = STYLES[style](plan, roll);
    if (!spelling) continue;
    const text = dressed(spelling, roll);
    const shown = `seed ${seed}\n${text.replace(/\r\n?/g, "\n")}\n`;
    expect(
      refusalOf(() => parseText(text)),
      shown,
    ).toBe("(it was accepted)");
    expect(readingOf(text), shown).toEqual(expectedOf(plan, spelling.unit));
  }
});
