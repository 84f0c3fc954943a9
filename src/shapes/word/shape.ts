// A word as a mask. Printed strokes are too thin to hold a maze, so each is thickened as far as the gaps
// inside the letters allow: a lot for ANNA, a little for 迷宫. Cells are then made small enough for both.

import { SHAPE_SOURCES } from "../../i18n/en/shapes.ts";
import { MazeError, quote } from "../../maze/error.ts";
import type { Mask } from "../../maze/mask.ts";
import { EMOJI, WORD_FACE } from "../fonts/faces.ts";
import { readingFont } from "../fonts/loading.ts";
import { setText, tidyText, type Run } from "../fonts/setting.ts";
import { drawLetter, measure, thicken, type Axis } from "./letters.ts";
import { corridorOut, join, setLine, type SetLetter } from "./line.ts";
import { outlineOfWord } from "./outline.ts";

const LONGEST_WORD = 40;
/** Words share a line up to this many letters: a long, low maze prints small. */
const LINE_LETTERS = 9;

/** The font's size in pixels. The lengths below are in pixels too. */
const EM = 200;
/** Letters are drawn a little wide, which leaves more room between their stems. */
const STRETCH = 1.15;
const BOLDEST_STROKE = 48;
const TUCK = 14;
const LARGEST_GLYPH = 10 * EM;
/** The share of a narrow gap that the strokes on both sides may take. */
const GAP_GIVEN = 0.36;
/** The fewest cells across a thin stroke and across a narrow gap. */
const STROKE_CELLS = 3.5;
const GAP_CELLS = 1.9;
const SMALLEST_CELL = 3.5;
const LARGEST_CELL = 8;
const CELLS_BETWEEN_LETTERS = 2;
/** Between the letters of an outline, in strokes. */
const OUTLINE_GAP = 0.85;

type PlainLetter = Omit<SetLetter, "bold">;

export function shapeWord(text: string, font?: Uint8Array): Mask {
  const lines = breakLines(text).map((line) => setText(line, { fonts: WORD_FACE, font, withoutLigatures: true }));
  const drawn = readingFont(() => lines.map(({ runs }) => drawLine(runs))).filter((line) => line.length > 0);
  const masks = drawn.flat().map(({ plain }) => plain.mask);
  if (!masks.some(({ inside }) => inside.includes(1))) {
    throw new MazeError(SHAPE_SOURCES.emptyWord);
  }

  const across = weigh(masks, "x");
  const down = weigh(masks, "y");
  const cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, across.cell, down.cell));
  const gap = Math.round(CELLS_BETWEEN_LETTERS * cell);
  const embolden = (letter: PlainLetter): SetLetter => ({
    ...letter,
    bold: thicken(thicken(letter.plain.mask, "x", across.growth), "y", down.growth),
  });
  const bold = drawn.map((line) => line.map(embolden));
  const set = bold.map((line) => setLine(line, gap, TUCK));
  const [first, last] = [set[0], set[set.length - 1]];
  const [entrance, exit] = [corridorOut(first, "start", cell), corridorOut(last, "goal", cell)];
  first.push(...entrance);
  last.push(...exit);
  const mask = stack(set.map(join), gap);
  let outline: string | undefined;
  return {
    ...mask,
    rows: Math.ceil(mask.height / cell),
    // Only the organic grid asks for it.
    get outline(): string {
      return (outline ??= outlineOfLines(bold, across.stroke + 2 * across.growth, down.growth));
    },
  };
}

function outlineOfLines(lines: readonly SetLetter[][], stroke: number, baseline: number): string {
  const gap = Math.round(OUTLINE_GAP * stroke);
  return outlineOfWord(
    lines.map((line) => setLine(line, gap, TUCK)),
    { stroke, baseline, gap },
  );
}

function breakLines(text: string): string[] {
  const tidy = tidyText(text);
  if (tidy.length > LONGEST_WORD) {
    throw new MazeError(SHAPE_SOURCES.longWord(quote(tidy), LONGEST_WORD), "limit");
  }
  const given = text.trim().split(/[\r\n]+/);
  if (given.length > 1) return given.map(tidyText).filter((line) => line !== "");
  const words = tidy.split(" ");
  const longest = Math.max(LINE_LETTERS, ...words.map((word) => word.length));
  const lines = [words[0]];
  for (const word of words.slice(1)) {
    const joined = `${lines[lines.length - 1]} ${word}`;
    if (joined.length <= longest) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

function drawLine(runs: readonly Run[]): PlainLetter[] {
  const letters: PlainLetter[] = [];
  let followsSpace = true;
  for (const run of runs) {
    const size = run.size * EM;
    const scale = { x: (STRETCH * size) / run.font.unitsPerEm, y: size / run.font.unitsPerEm };
    for (const { glyph, x, y, advance } of run.glyphs) {
      const isBlank = glyph.path.commands.length === 0;
      if (!isBlank) {
        const { minX, minY, maxX, maxY } = glyph.path.cbox;
        const reach = Math.max(...[minX, minY, maxX, maxY, advance, x / LONGEST_WORD, y].map(Math.abs)) * scale.x;
        if (!(reach < LARGEST_GLYPH)) throw new RangeError("A glyph is far larger than its font.");
        // An emoji's lines are far too thin to hold a maze.
        const { mask, left, top } = drawLetter(glyph, scale, BOLDEST_STROKE / 2, run.packed === EMOJI);
        const shift = Math.round(STRETCH * EM * run.x + x * scale.x);
        letters.push({
          plain: { mask, left: left + shift, top: top - Math.round(y * scale.y) },
          keepsPlace: followsSpace || advance === 0,
        });
      }
      followsSpace = isBlank;
    }
  }
  return letters;
}

/** Along one axis: how much each side of a stroke grows, and the largest cell that then shows the letters. */
function weigh(masks: readonly Mask[], axis: Axis): { stroke: number; growth: number; cell: number } {
  const { stroke, gap } = measure(masks, axis);
  const growth = Math.max(0, Math.floor(Math.min(BOLDEST_STROKE - stroke, GAP_GIVEN * gap) / 2));
  return { stroke, growth, cell: Math.min((stroke + 2 * growth) / STROKE_CELLS, (gap - 2 * growth) / GAP_CELLS) };
}

/** Lines under one another, centered. */
function stack(lines: readonly Mask[], gap: number): Mask {
  let top = 0;
  return join(
    lines.map((mask) => {
      const placed = { mask, left: -(mask.width >> 1), top };
      top += mask.height + gap;
      return placed;
    }),
  );
}
