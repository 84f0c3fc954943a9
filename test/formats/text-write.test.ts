import { describe, expect, test } from "vitest";
import { streamRows } from "../../src/generate/stream.ts";
import { generate, parseText, solve, withEnds, toText } from "../../src/index.ts";
import { TEXT_WRITERS } from "../../src/write/text/text.ts";
import { drawn, refusalOf, textOf, writeAscii, writeBlocks, writeBox } from "./text-support.ts";

const PLAIN = drawn`
  +   +---+---+
  | S     |   |
  +---+   +   +
  |         G |
  +---+---+   +
`;
const maze = parseText(PLAIN);
const solved = { solution: solve(maze).path };

describe("walls as lines", () => {
  test("ascii marks the ends and opens the wall at them", () => {
    expect(textOf(writeAscii(maze))).toBe(PLAIN);
  });

  test("box joins its lines, and draws the solution through the gaps", () => {
    expect(textOf(writeBox(maze, solved))).toBe(drawn`
      ╷   ╶───┬───┐
      │ S • • │   │
      ├───╴ • ╵   │
      │     • • G │
      └───────╴   ╵
    `);
  });

  test("floors stand side by side, with their stairs labelled", () => {
    const text = drawn`
      Floor 1      Floor 2
      +   +---+    +---+---+
      | S   U |    |     D |
      +   +---+    +   +---+
      |       |    |     G |
      +---+---+    +---+   +

      U: stairs up   D: stairs down
    `;
    expect(solve(parseText(text)).steps).toBe(5);
    expect(textOf(writeAscii(parseText(text)))).toBe(text);
  });
});

describe("walls as blocks", () => {
  test("openings show the ends without letters", () => {
    expect(textOf(writeBlocks(maze, solved))).toBe(drawn`
      █•█████
      █•••█ █
      ███•█ █
      █  •••█
      █████•█
    `);
  });

  test("letters show ends that are shut in, or whose openings come in the other order", () => {
    expect(textOf(writeBlocks(withEnds(maze, { closed: true })))).toBe("███████\n█S  █ █\n███ █ █\n█    G█\n███████\n");
    const reversed = withEnds(maze, { start: maze.goal, goal: maze.start });
    expect(textOf(writeBlocks(reversed))).toBe("███████\nG   █ █\n███ █ █\n█     S\n███████\n");
  });

  test("a tile maze stays one in ascii", () => {
    expect(textOf(writeAscii(parseText("[[0,0,1],[1,0,1],[1,0,0]]")))).toBe("S.#\n#.#\n#.G\n");
  });
});

test.each(Object.keys(TEXT_WRITERS))(
  "%s gives the same bytes for a maze that is streamed, across many chunks",
  (format) => {
    const { write, stream } = TEXT_WRITERS[format];
    for (const closed of [false, true]) {
      const large = generate({ rows: 250, cols: 300, algorithm: "eller", seed: "rows", closed });
      expect([...write(large, {})].length).toBeGreaterThan(1);
      expect(textOf(stream(streamRows(large.spec))) === textOf(write(large, {}))).toBe(true);
    }
  },
);

test("another grid and a weave are refused before anything is written", () => {
  expect(refusalOf(() => toText(generate({ grid: "hex", seed: "a" })))).toMatch(/hex grid/);
  expect(refusalOf(() => toText(generate({ weave: 1, seed: "a" }), { format: "blocks" }))).toMatch(/weave/);
});
