import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test } from "vitest";
import { mazewright, scratchFolder } from "../support/command.ts";

const MARKED = `
+---+---+---+
| S     |   |
+---+   +   +
|         G |
+---+---+---+
`;
const SHUT = `
+---+---+
| S | G |
+---+---+
`;

const run = (line: string, input?: string | Uint8Array, cwd?: string) => mazewright(line.split(" "), { input, cwd });

test("--json describes the way", () => {
  expect(JSON.parse(run("solve - --json", MARKED).stdout)).toEqual({
    rows: 2,
    cols: 3,
    unit: "cell",
    start: [0, 0],
    goal: [1, 2],
    endsFrom: "marks",
    moves: "RDR",
    solver: "bfs",
    steps: 3,
    cost: 3,
    visited: 4,
    path: [
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 2],
    ],
  });
});

test("it says how long the way is and how the ends were chosen", () => {
  expect(run("solve -", MARKED).stderr).toMatch(/^3 steps from 0,0 to 1,2 .* as marked/);
  expect(JSON.parse(run("solve - --json --goal 0,2", MARKED).stdout)).toMatchObject({ steps: 4, endsFrom: "options" });
});

test("no way is status 1, still with its JSON, and with no file", () => {
  const folder = scratchFolder();
  const { status, stdout, stderr } = run("solve - --json -o out.svg", SHUT, folder);
  expect([status, existsSync(join(folder, "out.svg"))]).toEqual([1, false]);
  expect(JSON.parse(stdout)).toMatchObject({ steps: null, cost: null, path: null, visited: 1 });
  expect(stderr).toMatch(/no way from 0,0 to 0,1/);
});

test("a path of many thousand steps is whole", () => {
  const { steps, path } = JSON.parse(run("solve - --json", run("generate --size 1x25000").stdout).stdout);
  expect([steps, path.length, path[10_000]]).toEqual([24_999, 25_000, [0, 10_000]]);
});

test("text saved as UTF-16, as Windows PowerShell does, reads the same", () => {
  const saved = Buffer.from(`\ufeff${MARKED.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(run("solve - --json", saved).stdout).toBe(run("solve - --json", MARKED).stdout);
});

test("a picture is solved on the picture itself", async () => {
  const folder = scratchFolder();
  const picture = await sharp(run("generate --size 8 --seed 1 --format png").bytes)
    .extend({ right: 77, background: "white" })
    .jpeg()
    .toBuffer();
  writeFileSync(join(folder, "in.jpg"), picture);
  expect(run("solve in.jpg -o out.png", undefined, folder).status).toBe(0);
  const [before, after] = await Promise.all(
    [picture, readFileSync(join(folder, "out.png"))].map((bytes) => sharp(bytes).metadata()),
  );
  expect([after.format, after.width, after.height]).toEqual(["png", before.width, before.height]);
  const { unit, pixels } = JSON.parse(run("solve in.jpg --json", undefined, folder).stdout);
  expect([unit, pixels[0][0] < pixels.at(-1)[0]]).toEqual(["cell", true]);
});

test("a maze on no square grid is solved in pixels, and a picture with no ends asks for them", async () => {
  const folder = scratchFolder();
  const round = run("generate --grid polar --size 5 --seed 1 --closed --no-marks --format png").bytes;
  writeFileSync(join(folder, "in.png"), round);
  const alone = run("solve in.png", undefined, folder);
  expect([alone.status, alone.stderr]).toEqual([2, expect.stringMatching(/--start-at and --goal-at/)]);

  const { width } = await sharp(round).metadata();
  const [middle, aside] = [width >> 1, Math.round(0.22 * width)];
  const ends = `--start-at ${aside},${aside + 9} --goal-at ${middle},${middle}`;
  const found = JSON.parse(run(`solve in.png ${ends} --json -o out.png`, undefined, folder).stdout);
  expect(found).toMatchObject({ unit: "pixel", endsFrom: "options", width, goal: [middle, middle] });
  expect([found.pixels.length > 4, existsSync(join(folder, "out.png"))]).toEqual([true, true]);
  expect(run(`solve in.png ${ends} -o out.svg`, undefined, folder).stderr).toMatch(/only be drawn on the picture/);
  expect(run("solve - --start-at 1,1", MARKED).stderr).toMatch(/--start-at is for pictures/);
});

test("analyze counts, as a table or as JSON", () => {
  expect(JSON.parse(run("analyze - --json", MARKED).stdout)).toMatchObject({
    cells: 6,
    passages: 5,
    deadEnds: 3,
    perfect: true,
    steps: 3,
  });
  expect(run("analyze -", MARKED).stdout).toMatch(/Dead ends +3 \(50.0%\)/);
});

test("blocks read back as tiles, with 2n+2 steps", () => {
  const { stdout: text } = run("generate --size 6x7 --seed 1");
  const stepsOf = (maze: string) => JSON.parse(run("solve - --json", maze).stdout).steps;
  expect(stepsOf(run("convert - --format blocks", text).stdout)).toBe(2 * stepsOf(text) + 2);
});
