import { expect, test } from "vitest";
import { refusal } from "../../src/read/picture/refusal.ts";
import { readMaze } from "../../src/read/read.ts";
import { fromCode, generate, parseText, toCode } from "../../src/index.ts";
import { maskFromWord, planBook } from "../../src/print.ts";
import { parsePosition } from "../../src/maze/position.ts";
import { DEFAULTS } from "../../src/web/studio/design/recipe.ts";
import { explain, REWORDINGS } from "../../src/web/studio/parts/explain.ts";
import { make } from "../../src/web/studio/work/making.ts";
import { mazewright } from "../support/command.ts";

const PICTURE_FAULTS = ["blank", "plain", "unwalled", "uneven", "several", "tilted", "curved"] as const;

const MISTAKES = [
  () => maskFromWord("Łucja"),
  () => maskFromWord("Mia", { font: new Uint8Array(9) }),
  () => maskFromWord("a".repeat(41)),
  () => planBook({ count: 4, size: 2, difficulty: "easy..expert" }),
  () => planBook({ count: 9, size: 2 }),
  () => make({ recipe: { ...DEFAULTS, size: "9000" } }),
  () => make({ recipe: { ...DEFAULTS, size: "0x5" } }),
  () => parsePosition("top"),
  () => fromCode(toCode(generate({ seed: "owl" })).slice(0, -2)),
  () => planBook({ count: 2000 }),
  () => planBook({ size: 500 }),
  () => planBook({ paper: "big" }),
  () => planBook({ binding: "12" }),
  () => planBook({ link: "example.org" }),
  () => parseText("Dear Ariadne,\nthank you for the thread.\n"),
  () => readMaze(mazewright(["generate", "--format", "png"]).bytes.subarray(0, 80)),
  ...PICTURE_FAULTS.map((cause) => () => Promise.reject(refusal(cause))),
];

test("the commonest refusals are said in Chinese, and in English without the command line's flags", async () => {
  const messages: string[] = [];
  for (const mistake of MISTAKES) {
    const attempt = async () => mistake();
    messages.push(await attempt().then(String, (error) => error.message));
  }
  for (const message of messages) {
    expect(explain(message, "zh"), message).toMatch(/^\p{Script=Han}[^$]*。$/u);
    expect(explain(message, "en") ?? message).not.toMatch(/--[a-z]/);
  }
  expect(REWORDINGS.filter(({ when }) => !messages.some((message) => when.test(message)))).toEqual([]);
  expect(explain(messages[0], "zh")).toContain("Ł");
});
