// The few characters that labels need, as strokes, so that no output needs a font. A catalog brings its own letters.

import type { Catalog } from "../i18n/languages.ts";
import type { Point } from "../maze/lattices/lattice.ts";
import type { Pen } from "./pen.ts";

const WIDTH = 6;
const HEIGHT = 10;
const SPACING = 3;

/** As in an SVG path, in a box of `HEIGHT` that is at least `WIDTH` wide. */
type Glyphs = Readonly<Record<string, string>>;

const DIGITS: Glyphs = {
  " ": "",
  0: "M3 0Q6 0 6 5Q6 10 3 10Q0 10 0 5Q0 0 3 0",
  1: "M1 2L3.6 0L3.6 10",
  2: "M.2 2.4Q.6 0 3 0Q5.8 0 5.8 2.7Q5.8 4.2 4 6L0 10L6 10",
  3: "M.6 0L5.6 0L2.4 4Q6 4 6 7Q6 10 3 10Q.7 10 0 8.2",
  4: "M4.6 10L4.6 0L0 7.2L6.2 7.2",
  5: "M5.4 0L1 0L.5 4.4Q1.6 3.7 3 3.7Q6 3.7 6 6.9Q6 10 2.9 10Q.8 10 0 8.4",
  6: "M4.6 0Q0 1.6 0 6.8Q0 10 3 10Q6 10 6 7Q6 4 3 4Q.6 4 0 6.8",
  7: "M0 0L6 0L2.2 10",
  8: "M3 4.5Q.4 4.5 .4 2.2Q.4 0 3 0Q5.6 0 5.6 2.2Q5.6 4.5 3 4.5Q0 4.5 0 7.2Q0 10 3 10Q6 10 6 7.2Q6 4.5 3 4.5",
  9: "M1.4 10Q6 8.4 6 3.2Q6 0 3 0Q0 0 0 3Q0 6 3 6Q5.4 6 6 3.2",
};

/** The caption of a floor, counted from 1. Where a language lacks the strokes of its letters, the number stands alone. */
export function traceCaption(pen: Pen, words: Catalog["draw"], floor: number, center: Point, height: number): void {
  const letters = words.captionLetters.split(";").map((entry) => entry.split("="));
  const glyphs: Glyphs = { ...DIGITS, ...Object.fromEntries(letters) };
  const text = words.floorCaption(floor);
  traceLabel(pen, Array.from(text).every((letter) => letter in glyphs) ? text : String(floor), center, height, glyphs);
}

/** A label centered on a point. Stroke it with round caps, about a seventh of `height` wide. */
export function traceLabel(pen: Pen, text: string, center: Point, height: number, glyphs: Glyphs = DIGITS): void {
  const scale = height / HEIGHT;
  const letters = Array.from(text, (letter) => strokesOf(glyphs[letter]));
  const widths = letters.map((strokes) => Math.floor(Math.max(WIDTH, ...strokes.map(({ numbers }) => numbers[0]))));
  const top = center.y - height / 2;
  let left = center.x - (scale * widths.reduce((sum, width) => sum + width + SPACING, -SPACING)) / 2;
  letters.forEach((strokes, index) => {
    for (const { command, numbers } of strokes) {
      const [x, y, endX, endY] = numbers.map((number, i) => (i % 2 ? top : left) + number * scale);
      if (command === "M") pen.moveTo(x, y);
      else if (command === "L") pen.lineTo(x, y);
      else pen.quadraticCurveTo(x, y, endX, endY);
    }
    left += scale * (widths[index] + SPACING);
  });
}

/** The commands of an SVG path that has only M, L and Q, with single spaces between their numbers. */
export function strokesOf(path: string): { command: string; numbers: number[] }[] {
  return Array.from(path.matchAll(/([MLQ])([^MLQ]+)/g), ([, command, rest]) => ({
    command,
    numbers: rest.split(" ").map(Number),
  }));
}
