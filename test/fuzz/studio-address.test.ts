import { expect, test } from "vitest";
import { MazeError, parseText, toCode } from "../../src/index.ts";
import { Maze } from "../../src/maze/maze.ts";
import { Random } from "../../src/maze/random.ts";
import { readEdits } from "../../src/web/studio/design/edits.ts";
import { readRecipe } from "../../src/web/studio/design/recipe.ts";
import { make } from "../../src/web/studio/work/making.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000);
const TILES = parseText("#######\n#S    #\n# ### #\n#    G#\n#######\n");
const ADDRESSES = [
  "size=4x5&seed=a&edits=w1.1-1_w2.3-2_s0.2_g3.1",
  "size=3&grid=polar&floors=2&ends=center&seed=a&edits=w1.2.1-2_s2.0.0",
  "size=9x9&tiles=true&weave=1&braid=0.5&terrain=0.2&closed=true&seed=a&edits=w1.1-2",
  "size=4x4&grid=hex&algorithm=growing-tree&pick=oldest&origin=1,1&start=0,1&goal=2,2&seed=a",
  `maze=${toCode(TILES)}&edits=t2.3_s2.3_t1.1_w1.2-1`,
  "size=5&rules=keys&seed=a&edits=r0.0n1_p1.1k0.1_p2.2n0_p3.3k1.1",
];
const PIECES = [
  "",
  "",
  "0",
  "1",
  "7",
  "-",
  ".",
  ",",
  "_",
  "&",
  "=",
  "%",
  "x",
  "t",
  "g",
  "w",
  "k",
  "n",
  "NaN",
  "__proto__",
  "迷",
];

test("a mangled studio address gives a maze or our own refusal", { timeout: 600_000 }, async () => {
  const random = new Random("addresses");
  let made = 0;
  for (let run = 0; run < RUNS; run++) {
    let address = ADDRESSES[run % ADDRESSES.length];
    for (let changes = random.below(3); changes >= 0; changes--) {
      const at = random.below(address.length);
      address = address.slice(0, at) + PIECES[random.below(PIECES.length)] + address.slice(at + random.below(3));
    }
    try {
      const params = new URLSearchParams(address);
      const [recipe, code] = [readRecipe(params), params.get("maze")];
      if (!recipe && !code) continue;
      const { base, edited } = await make(code ? { code } : { recipe }, readEdits(params.get("edits") ?? ""));
      const maze = Maze.fromData(edited ?? base);
      expect(maze.has(maze.start) && maze.has(maze.goal), address).toBe(true);
      made++;
    } catch (error) {
      if (!(error instanceof MazeError)) throw new Error(`The address ${address} broke.`, { cause: error });
    }
  }
  expect(made).toBeGreaterThan(RUNS / 10);
});
