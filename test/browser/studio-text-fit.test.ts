import { expect, test } from "vitest";
import { generate, parseText, toJson, toText } from "../../src/index.ts";
import { fitText } from "../../src/web/studio/solve/fit-text.ts";

const owl = generate({ size: "6x8", seed: "owl" });
const blocks = toText(owl, { format: "blocks" });
const fitOf = (text: string) =>
  fitText(
    text.split("\n").map((line) => Array.from(line)),
    parseText(text),
  );

test.each([
  ["lines", toText(owl), { left: 0.5, top: 0.5, across: 4, down: 2 }],
  ["blocks", blocks, { left: 0, top: 0, across: 1, down: 1 }],
  ["double blocks", blocks.replace(/[SG]/g, " ").replace(/./g, "$&$&"), { left: 0, top: 0, across: 2, down: 1 }],
  ["underscores", " _ _ _ _\n  |_  | |\n|  _|   |\n| |  _| |\n|_ _|_ _ \n", { left: 0.5, top: 1, across: 2, down: 1 }],
])("a maze drawn in %s is found in its text, also below a sentence and in a reply", (_, text, fit) => {
  expect(fitOf(text)).toEqual(fit);
  expect(fitOf(`Can anyone solve this one for me, please?\n\n${text}`)).toEqual({ ...fit, top: fit.top + 2 });
  expect(fitOf(text.replace(/^(?=.)/gm, "> "))).toEqual({ ...fit, left: fit.left + 2 });
});

test("a text that does not draw its maze is not laid under it", () => {
  expect(fitOf(toJson(owl))).toBeUndefined();
});
