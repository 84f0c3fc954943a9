import { expect, test } from "vitest";
import { maskFromPicture } from "../../src/shapes/picture.ts";
import { generate } from "../../src/generate/generate.ts";
import { solve } from "../../src/solve/solve.ts";
import { dot, picture } from "./picture-support.ts";

const maskOf = async (image) => maskFromPicture(await image.toBuffer());
const shareOf = ({ inside }) => inside.reduce((sum, value) => sum + value, 0) / inside.length;
const ring = (width) =>
  `<circle cx="130" cy="100" r="${60 - width / 2}" fill="none" stroke="#000" stroke-width="${width}"/>`;
const shade = (left, right) =>
  `<linearGradient id="s"><stop stop-opacity="${left}"/><stop offset="1" stop-opacity="${right}"/></linearGradient><rect width="300" height="220" fill="url(#s)"/>`;
const SHADOW =
  '<filter id="b"><feGaussianBlur stdDeviation="4"/></filter><path d="M170-20H320V240H100z" opacity="0.35" filter="url(#b)"/>';
const disc = (color) => dot([130, 100], 60, color);

test.each([
  ["dark on light", picture(300, 220, disc("#000")).png()],
  ["light on dark", picture(300, 220, disc("#fff"), "#123").png()],
  ["pale on white", picture(300, 220, disc("#fe8")).png()],
  ["white on a clear ground", picture(300, 220, disc("#fff"), "none").png()],
  ["of two colors", picture(300, 220, disc("#fc0") + dot([130, 100], 40, "#000")).png()],
  ["an outline", picture(300, 220, ring(3)).png()],
  ["an outline on a clear ground", picture(300, 220, ring(3), "none").png()],
  ["a noisy scan with dust", picture(300, 220, disc("#333") + dot([280, 9], 1, "#000"), "#eee").jpeg({ quality: 30 })],
  ["drawn on paper that darkens to one side", picture(300, 220, ring(3) + shade(0, 0.6), "#f2ead8").jpeg()],
  [
    "in pencil, under a shadow with an edge",
    picture(300, 220, ring(3).replace("#000", "#888") + shade(0, 0.3) + SHADOW).jpeg(),
  ],
  ["touching every side", picture(120, 120, dot([60, 60], 60, "#000")).png()],
])("a disc that is %s becomes a cropped disc", async (_, image) => {
  const mask = await maskOf(image);
  expect(Math.abs(mask.width - 120) + Math.abs(mask.height - 120)).toBeLessThan(5);
  expect(shareOf(mask)).toBeCloseTo(Math.PI / 4, 1);
});

test("a solid shape in a photo stays solid", async () => {
  const photo = picture(900, 660, `<g transform="scale(3)">${disc("#111") + shade(0.5, 0)}</g>`).jpeg();
  expect(shareOf(await maskOf(photo))).toBeCloseTo(Math.PI / 4, 1);
});

test("a bold shape keeps its hole", async () => {
  const mask = await maskOf(picture(300, 220, ring(25)).png());
  expect(mask.inside[(mask.height >> 1) * mask.width + (mask.width >> 1)]).toBe(0);
});

test("a large picture gives a mask of bounded size with the same proportions, and a maze", async () => {
  const mask = await maskOf(picture(3200, 1100, dot([550, 550], 500, "#000") + dot([2550, 550], 500, "#000")).png());
  expect(mask.width).toBeLessThanOrEqual(1024);
  expect(mask.width / mask.height).toBeCloseTo(3, 1);
  expect(solve(generate({ mask, seed: "discs" }))).not.toBeNull();
});

test.each(["#fff", "#000", "none"])("a picture that is all %s is a clear error", async (paper) => {
  await expect(maskOf(picture(40, 40, "", paper).png())).rejects.toThrow(/blank: it has no shape/);
});
