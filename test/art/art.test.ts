import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { readArt, toFile } from "../../src/files.ts";
import { fromCode, generate, Maze, MazeError, parseText, toCode, toJson, toSvg, withEnds } from "../../src/index.ts";
import { ART } from "../../src/shapes/art/names.ts";
import { figureOf } from "../../src/shapes/art/store.ts";
import { mazewright, ROOT, scratchFolder } from "../support/command.ts";

const MOUSE = { startArt: "mouse", goalArt: "🧀", seed: "owl", size: 6 };
const artOf = ({ startArt, goalArt }) => [startArt, goalArt];
const pictureOf = (body, ground = "white") =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><rect width="400" height="300" fill="${ground}"/>${body}</svg>`,
  );
const face = (color) =>
  `<g fill="none" stroke="${color}" stroke-width="5"><circle cx="150" cy="120" r="70"/><path d="M120 140q30 30 60 0M130 95v15M170 95v15"/></g>`;

describe("built-in art", () => {
  test("keeps every released name, in each language, for the same emoji", () => {
    const [, ...rows] = readFileSync(join(ROOT, "test/fixtures/frozen/art.tsv"), "utf8").trim().split("\n");
    for (const [name, emoji, chinese] of rows.map((row) => row.split("\t"))) {
      const figures = [name, emoji, chinese].map((text) => JSON.stringify(figureOf(text)));
      expect([name, new Set(figures).size]).toEqual([name, 1]);
    }
  });

  test("has over 120 pictures, no two alike", () => {
    const figures = Object.keys(ART).map((name) => JSON.stringify(figureOf(name).loops));
    expect(new Set(figures).size).toBe(figures.length);
    expect(figures.length).toBeGreaterThan(120);
  });

  test.each(["👩‍🚀", "❤️", "🏴‍☠️", "👍🏽", "🇫🇷", "1️⃣", "Ice Cream"])("includes %s", (startArt) => {
    expect(toSvg(generate({ size: 3, seed: 1, startArt }))).toMatch(/<g id="start-art" [^>]+>\n<path d="[^"]{50}/);
  });

  test.each([
    ["mousse", /no art called "mousse"\. Did you mean mouse/],
    ["🐭🧀", /no single picture/],
    ["", /must be a name, an emoji/],
    [7, /must be a name, an emoji/],
  ])("refuses %j with the cause", (startArt, message) => {
    expect(() => generate({ startArt })).toThrow(message);
  });
});

describe("a maze's art", () => {
  test("moves no wall", () => {
    expect(generate(MOUSE).open).toEqual(generate({ seed: "owl", size: 6 }).open);
  });

  test("is in its code, its JSON and its data, also once a wall has been edited", async () => {
    const made = generate(MOUSE);
    for (const maze of [made, made.openWall({ row: 0, col: 0 }, { row: 0, col: 1 })]) {
      const graph = Buffer.from(await toFile(maze, "graph")).toString();
      const copies = [fromCode(toCode(maze)), parseText(toJson(maze)), parseText(graph), Maze.fromData(maze.toData())];
      for (const copy of copies) expect(artOf(copy)).toEqual(["mouse", "🧀"]);
    }
  });

  test("can be given later, and leaves the code short", () => {
    const plain = generate({ seed: "owl", size: 6 });
    expect(toCode(withEnds(plain, { startArt: "mouse", goalArt: "🧀" }))).toBe(toCode(generate(MOUSE)));
    expect(toCode(generate(MOUSE).withArt({ startArt: undefined, goalArt: undefined }))).toBe(toCode(plain));
  });

  test("in a browser's bundle asks to be loaded before it is drawn", () => {
    const built = createRequire(import.meta.url)(join(ROOT, "dist/browser/index.js"));
    expect(() => built.toSvg(built.generate(MOUSE))).toThrow(/await loadArt\(maze\)/);
  });
});

describe("a picture of one's own", () => {
  const shadow = `<linearGradient id="s"><stop stop-color="#eed"/><stop offset="1" stop-color="#776"/></linearGradient>`;

  test.each([
    ["ink on white", pictureOf(face("black"))],
    ["pencil on unevenly lit paper", pictureOf(shadow + face("#666"), "url(#s)")],
    ["chalk on black", pictureOf(face("white"), "black")],
    ["white on nothing", pictureOf(face("white"), "none")],
    ["yellow on nothing", pictureOf(face("gold"), "none")],
  ])("is traced to its lines: %s", async (_, svg) => {
    const { outline } = await readArt(await sharp(svg).png().toBuffer());
    // The head with its hole, a mouth and two eyes.
    expect(outline.match(/[a-z]+/g)).toEqual(["floor", "paper", "floor", "floor", "floor"]);
  });

  test("is kept in JSON but not in a code, and a damaged one is refused", async () => {
    const goalArt = await readArt(pictureOf(face("black")));
    const maze = generate({ ...MOUSE, goalArt });
    expect(toSvg(parseText(toJson(maze)))).toBe(toSvg(maze));
    expect(artOf(fromCode(toCode(maze)))).toEqual(["mouse", undefined]);
    expect(() => parseText(toJson(maze).replace("paper", "<b>"))).toThrow(MazeError);
  });

  test("that is blank, or no picture, is refused", async () => {
    await expect(readArt(pictureOf(""))).rejects.toThrow(/blank/);
    // Ten pixels, whose soft edge shows from afar and not from close up.
    const blur =
      "iVBORw0KGgoAAAANSUhEUgAAAAIAAAAFCAYAAABvsz2cAAAAAklEQVR4nGKkkSsAAAAgSURBVB2JgQkAAAyCtP9/bjRBEExLZ3hKFFXSDeDX+gBYew4D7HNQbgAAAABJRU5ErkJggg==";
    await expect(readArt(Buffer.from(blur, "base64"))).rejects.toThrow(/blank/);
    await expect(readArt(Buffer.from("hello"))).rejects.toThrow(MazeError);
  });
});

describe("the command", () => {
  test("draws a name and a picture file as vectors, on a maze that it makes or reads", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "face.svg"), pictureOf(face("black")));
    const art = ["--start-art", "老鼠", "--goal-art", "face.svg"];
    for (const command of [
      ["generate", "--seed", "1"],
      ["convert", toCode(generate({ seed: 1 }))],
    ]) {
      const { stdout } = mazewright([...command, ...art, "--format", "svg"], { cwd });
      expect(stdout).toMatch(/id="start-arrow".*id="start-art".*id="goal-arrow".*id="goal-art"/s);
      expect(stdout).not.toMatch(/<image|<text/);
    }
    const { status, bytes } = mazewright(["book", "--seed", "1", "--size", "4", ...art], { cwd });
    expect([status, bytes.includes("/Subtype /Image")]).toEqual([0, false]);
  });

  test("lists the names, one a line", () => {
    expect(mazewright(["list", "art"]).stdout).toBe(`${Object.keys(ART).sort().join("\n")}\n`);
  });

  test("names art that it does not know, and a file that is missing", () => {
    for (const [art, message] of [
      ["mousse", /Did you mean mouse/],
      ["none.png", /none\.png/],
    ]) {
      const { status, stderr } = mazewright(["generate", "--start-art", art]);
      expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    }
  });
});
