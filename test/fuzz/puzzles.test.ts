import { expect, test } from "vitest";
import { toFile } from "../../src/files.ts";
import { analyze, fromCode, generate, MazeError, parseText, toCode, toJson, toText } from "../../src/index.ts";
import { Random } from "../../src/maze/random.ts";
import { essenceOf, RULE_NAMES } from "../puzzles/support.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000);
const SIGNS = 'abcdABCDM/<>^vSG #|-+.0123489"';

test(
  "a damaged puzzle gives a clear refusal, or a puzzle that its code holds",
  { timeout: 60_000 + 20 * RUNS },
  async () => {
    const random = new Random("fuzz");
    const mazes = RULE_NAMES.map((rules) => generate({ rules, size: 6, seed: 1 }).with({}));
    const graphs = await Promise.all(mazes.map(async (maze) => new TextDecoder().decode(await toFile(maze, "graph"))));
    const blocks = toText(mazes[0], { format: "blocks" });
    const texts = [...graphs, blocks, ...mazes.flatMap((maze) => [toJson(maze), toText(maze)])];
    let opened = 0;
    for (let run = 0; run < RUNS; run++) {
      const letters = texts[random.below(texts.length)].split("");
      for (let edits = 1 + random.below(3); edits > 0; edits--) {
        letters[random.below(letters.length)] = SIGNS[random.below(SIGNS.length)];
      }
      const text = letters.join("");
      let maze;
      try {
        maze = parseText(text);
        analyze(maze);
      } catch (error) {
        if (error instanceof MazeError) continue;
        throw new Error(`${text} crashed`, { cause: error });
      }
      expect(essenceOf(fromCode(toCode(maze))), text).toEqual(essenceOf(maze));
      opened++;
    }
    expect(opened).toBeGreaterThan(RUNS / 20);
    expect(opened).toBeLessThan(RUNS);
  },
);
