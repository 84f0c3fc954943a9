import { expect, test } from "vitest";
import { maskFromPicture } from "../../src/shapes/picture.ts";
import { MazePicture } from "../../src/read/picture/read.ts";
import { generate } from "../../src/generate/generate.ts";
import { MazeError } from "../../src/maze/error.ts";
import { Random } from "../../src/maze/random.ts";
import { blocksOf, svgOf, readPicture } from "../formats/picture-support.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 200);
const TIMEOUT = 60_000 + 50 * RUNS;

/** A small maze, a grid of random tiles or noise, then painted over, speckled and cropped. */
function mangledPixels(random) {
  const color = () => [
    random.below(256),
    random.below(256),
    random.below(256),
    random.below(8) ? 255 : random.below(256),
  ];
  const [ink, paper] = random.below(2)
    ? [color(), color()]
    : [
        [0, 0, 0, 255],
        [255, 255, 255, 255],
      ];
  const maze = generate({ rows: 1 + random.below(8), cols: 1 + random.below(8), seed: random.bits() });
  const blocks = blocksOf(maze, [random.below(maze.cols), random.below(maze.cols)]);
  const flips = [0, 0, 2, 50][random.below(4)];
  const tiles = blocks.map((row) => Array.from(row, (tile) => (tile === "#") !== random.below(100) < flips));
  const wall = 1 + random.below(3);
  const pitch = wall + 1 + random.below(50) / (random.below(2) ? 10 : 50);
  const margin = random.below(9) - 2;
  const [width, height] = [maze.cols, maze.rows].map((cells) =>
    Math.max(1, Math.round(cells * pitch + wall + 2 * margin)),
  );
  const tileAt = (place) => 2 * Math.floor((place - margin) / pitch) + Number((place - margin) % pitch >= wall);
  const rgba = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) rgba.set(tiles[tileAt(y)]?.[tileAt(x)] ? ink : paper, 4 * (y * width + x));
  }
  for (let patches = random.below(5); patches > 0; patches--) {
    const [left, top, size, paint] = [
      random.below(width),
      random.below(height),
      1 + random.below(7),
      random.below(3) ? color() : ink,
    ];
    for (let y = top; y < Math.min(height, top + size); y++) {
      for (let x = left; x < Math.min(width, left + size); x++) rgba.set(paint, 4 * (y * width + x));
    }
  }
  for (let specks = [0, 0, 5, 300][random.below(4)]; specks > 0; specks--)
    rgba[random.below(rgba.length)] = random.below(256);
  return { width, height, rgba };
}

async function outcomeOf(attempt, run) {
  try {
    await attempt();
    return "result";
  } catch (error) {
    if (error instanceof MazeError) return "refusal";
    throw new Error(`Input ${run} gave a foreign error.`, { cause: error });
  }
}

test("any pixels give a sound reading or our own error", { timeout: TIMEOUT }, async () => {
  const outcomes = new Set();
  // The last two have a mark on a tile that the picture cuts thin.
  for (const run of [...Array(RUNS).keys(), 35_144, 59_265]) {
    const attempt = () => {
      const picture = new MazePicture(mangledPixels(new Random(String(run))));
      if (!picture.hasGrid) {
        const ends =
          run % 2
            ? {}
            : {
                startAt: [0.2 * picture.width, 0.2 * picture.height],
                goalAt: [0.8 * picture.width, 0.8 * picture.height],
              };
        return expect(picture.solve(ends).pixels.flat().every(Number.isFinite)).toBe(true);
      }
      const { maze, xs, ys } = picture.read({ ends: "corners" });
      expect([xs.length, ys.length]).toEqual([maze.cols + 1, maze.rows + 1]);
      expect([...xs, ...ys].every(Number.isFinite) && maze.has(maze.start) && maze.has(maze.goal)).toBe(true);
    };
    outcomes.add(await outcomeOf(attempt, run));
  }
  expect(outcomes).toEqual(new Set(["result", "refusal"]));
});

test("a damaged file gives a reading, a mask or our own error", { timeout: TIMEOUT }, async () => {
  const blocks = blocksOf(generate({ size: 4, seed: "damage" }), [0, 3]);
  const files = await Promise.all(
    ["png", "jpeg", "gif", "webp"].map((format) => svgOf(blocks, { pitch: 8, margin: 2 }).toFormat(format).toBuffer()),
  );
  const outcomes = new Set();
  for (let run = 0; run < RUNS / 5; run++) {
    const random = new Random(String(run));
    const file = files[run % files.length];
    const bytes = Uint8Array.from(random.below(4) ? file : file.subarray(0, random.below(file.length)));
    for (let flips = random.below(4); flips > 0; flips--) bytes[random.below(bytes.length + 1)] ^= 1 << random.below(8);
    outcomes.add(await outcomeOf(() => (random.below(4) ? readPicture(bytes) : maskFromPicture(bytes)), run));
  }
  expect(outcomes).toEqual(new Set(["result", "refusal"]));
});
