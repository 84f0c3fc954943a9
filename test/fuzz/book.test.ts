import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { BOOK_FIELDS, ENTRY_FIELDS, SECTION_FIELDS } from "../../src/book/contents.ts";
import { generate, MazeError, toCode, toJson, toText } from "../../src/index.ts";
import { dealBook, planBook, readBook, saveBook } from "../../src/print.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 200);
const maze = generate({ size: 3, seed: 1 });
const WHOLE = JSON.stringify({
  format: "mazewright-book",
  version: 1,
  title: "Mazes",
  answers: false,
  sections: [
    { title: "One", count: 1, size: 3, seed: 1 },
    { puzzles: [{ maze: toCode(maze), scene: "mouse" }, { maze: "own.txt" }, { maze: JSON.parse(toJson(maze)) }] },
  ],
});
const readFile = () => new TextEncoder().encode(toText(maze));

const value = fc.oneof(
  fc.constantFrom(
    null,
    true,
    -1,
    0,
    1,
    2,
    4,
    1e9,
    0.5,
    "",
    "a4",
    "easy",
    "4..5",
    "story",
    "mouse",
    "\u001b",
    "data:;base64,*",
  ),
  fc.constantFrom([], {}, [[]], [null], [{}], { outline: "x" }, { row: 0, col: 0 }, { toString: 1 }, [{ toString: 1 }]),
  fc.jsonValue({ maxDepth: 1 }).filter((json) => typeof json !== "number"),
);
const change = (table, partOf) =>
  fc.tuple(fc.constantFrom(...Object.keys(table), "__proto__"), value).map(([name, given]) => {
    const file = JSON.parse(WHOLE);
    Object.defineProperty(partOf(file), name, { value: given, enumerable: true });
    return JSON.stringify(file);
  });
const damaged = fc.oneof(
  change(BOOK_FIELDS, (file) => file),
  change(SECTION_FIELDS, (file) => file.sections[0]),
  change(ENTRY_FIELDS, (file) => file.sections[1].puzzles[0]),
  fc
    .tuple(fc.nat(WHOLE.length), fc.nat(3), fc.string({ unit: "binary", maxLength: 2 }))
    .map(([at, cut, added]) => WHOLE.slice(0, at) + added + WHOLE.slice(at + cut)),
);

test("any book file gives pages and saves as itself, or is refused", { timeout: 60_000 + 50 * RUNS }, async () => {
  // A damaged file may have lost its seed.
  const random = vi.spyOn(Math, "random").mockReturnValue(0.5);
  onTestFinished(() => random.mockRestore());
  const outcomes = new Set();
  const laidOut = new Set();
  const property = fc.asyncProperty(damaged, async (text) => {
    let saved;
    try {
      const dealt = dealBook(await readBook(text, { readFile }));
      const file = saveBook(dealt);
      // Many changes leave the same book.
      if (laidOut.size === laidOut.add(file).size) return;
      // JSON writes NaN and Infinity as null.
      expect(JSON.stringify(planBook(dealt).pages)).not.toContain(":null");
      saved = file;
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      expect(error.message).not.toMatch(/\p{Cc}/u);
    }
    outcomes.add(saved === undefined);
    if (saved) expect(JSON.parse(saveBook(await readBook(saved)))).toEqual(JSON.parse(saved));
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
  expect(outcomes.size).toBe(2);
});
