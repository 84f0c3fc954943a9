import fc from "fast-check";
import { expect, test } from "vitest";
import * as english from "../../src/i18n/en/index.ts";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import { say } from "../../src/i18n/message.ts";
import { fromCode, generate, toCode } from "../../src/index.ts";
import { DRAW_OPTIONS, MODEL_OPTIONS } from "../../src/options/draw.ts";
import { SHARE } from "../../src/options/kinds.ts";
import { MAZE_OPTIONS, TAGGED_OPTIONS, VARIATIONS } from "../../src/options/maze.ts";
import { amendOptions, formatOptions, parseOptions } from "../../src/options/option.ts";
import { BOOK_OPTIONS } from "../../src/options/print.ts";
import { READ_OPTIONS } from "../../src/options/read.ts";
import { SOLVE_OPTIONS } from "../../src/options/solve.ts";

const ALL = { ...SOLVE_OPTIONS, ...READ_OPTIONS, ...MODEL_OPTIONS, ...DRAW_OPTIONS, ...BOOK_OPTIONS, ...MAZE_OPTIONS };

function refusalOf(slip) {
  try {
    slip();
  } catch (error) {
    return error;
  }
  throw new Error("It was not refused.");
}

test.each(Object.keys(LANGUAGES))("every option and choice has its words in %s", async (language) => {
  const { options = english.options } = await LANGUAGES[language].load();
  for (const [name, { group, kind }] of Object.entries(ALL)) {
    if (!group) continue;
    expect(options[name], name).toMatchObject({ label: expect.any(String), help: expect.any(String) });
    // Languages go by their own names.
    const named = name === "language" ? [] : (kind.choices ?? []).filter((choice) => typeof choice === "string");
    for (const choice of named) expect(options[name].choices, name).toHaveProperty([choice]);
  }
});

test("a refusal is data that each front end puts in its own language, with its own names for options", async () => {
  const error = refusalOf(() => generate({ size: 5, tiles: 5 }));
  const reason = structuredClone(error.reason);
  const catalog = await LANGUAGES.zh.load();
  expect(error.message).toBe("Give only one of size and tiles.");
  expect(say(reason, { nameOption: (name) => `--${name}` })).toBe("Give only one of --size and --tiles.");
  expect(say(reason, { catalog, nameOption: (name) => `“${name}”` })).toBe("“size” 和 “tiles” 只能选一个。");
});

test("users' text cannot pass for an option's name in a message", () => {
  const { reason } = refusalOf(() => generate({ grid: "\0size=\0" }));
  expect(say(reason, { nameOption: () => "OPTION" })).not.toContain("OPTION");
});

const anyChange = fc.record(
  {
    grid: fc.constantFrom(...MAZE_OPTIONS.grid.kind.choices),
    algorithm: fc.constantFrom(...MAZE_OPTIONS.algorithm.kind.choices),
    pick: fc.constantFrom(...MAZE_OPTIONS.pick.kind.choices),
    floors: fc.integer({ min: 1, max: 2 }),
    weave: fc.constantFrom(0, 0.5),
    closed: fc.boolean(),
    seed: fc.string(),
  },
  { requiredKeys: [] },
);

test("a form that is amended in any order still makes a maze, and the same one after a trip through an address", () => {
  fc.assert(
    fc.property(fc.array(anyChange, { maxLength: 4 }), (changes) => {
      const form = changes.reduce((values, change) => amendOptions(MAZE_OPTIONS, values, change), { seed: "owl" });
      const address = new URLSearchParams(formatOptions(MAZE_OPTIONS, form)).toString();
      expect(toCode(generate(parseOptions(MAZE_OPTIONS, new URLSearchParams(address))))).toBe(toCode(generate(form)));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("in a form, the latest of two rival options wins", () => {
  expect(amendOptions(MAZE_OPTIONS, { outline: "cat", seed: "a" }, { text: "Mia" })).toEqual({
    text: "Mia",
    seed: "a",
  });
  expect(amendOptions(MAZE_OPTIONS, { text: "Mia" }, { outline: "cat" })).toEqual({ outline: "cat" });
});

test("a choice may be typed with capitals, and with spaces for its dashes", () => {
  const typed = [
    ["outline", "Ice cream"],
    ["difficulty", "EASY"],
  ];
  expect(parseOptions(MAZE_OPTIONS, typed)).toEqual({ outline: "ice-cream", difficulty: "easy" });
});

test("an option with a tag travels in a code, and a version that lacks it says that the code is newer", () => {
  const option = { kind: SHARE, default: 0, tag: 999, vary: ({ open }) => void open.fill(0) };
  const plain = toCode(generate({ size: 4, seed: "owl" }));
  MAZE_OPTIONS.shut = TAGGED_OPTIONS.shut = option;
  VARIATIONS.push(["shut", option]);
  let code;
  try {
    code = toCode(generate({ size: 4, seed: "owl", shut: 0.5 }));
    expect(fromCode(code).spec.shut).toBe(0.5);
    expect(Math.max(...fromCode(code).open)).toBe(0);
    expect(toCode(generate({ size: 4, seed: "owl", shut: 0 }))).toBe(plain);
  } finally {
    delete MAZE_OPTIONS.shut;
    delete TAGGED_OPTIONS.shut;
    VARIATIONS.pop();
  }
  expect(refusalOf(() => fromCode(code)).kind).toBe("version");
});
