import { SHAPE_SOURCES } from "../i18n/en/shapes.ts";
import { MazeError } from "../maze/error.ts";
import type { Mask } from "../maze/mask.ts";
import { isProse } from "../read/text/find/captions.ts";
import { BLANK, boundsOf, countGlyphs, cut, type Glyph } from "../read/text/char-grid.ts";
import { checkText, cleanText } from "../read/text/clean.ts";
import { charGridOf } from "../read/text/columns.ts";
import { withoutSpacing } from "../read/text/tiles/layout.ts";
import { GROUND } from "../read/text/meanings.ts";
import { splitLines } from "../read/text/find/blocks.ts";
import { findSeparator, tableGrid } from "../read/text/tiles/table.ts";

/** The share of a drawing that may be lines of words, such as a signature. */
const MOST_WORDS = 0.25;

/**
 * A shape drawn in text, a character for each cell. Ink is inside it; spaces are outside, and so are dots and
 * zeros where there is other ink.
 *
 * @example generate({ mask: maskFromText("#####\n#   #\n#####"), size: "12x20" })
 * @throws {MazeError} If nothing is drawn, or the text is writing.
 */
export function maskFromText(text: string): Mask {
  checkText(text);
  if (text.trim() === "") throw new MazeError(SHAPE_SOURCES.emptyDrawing);
  const lines = linesOfShape(cleanText(text));
  const separator = findSeparator(lines);
  const drawn = separator === undefined ? charGridOf(lines) : tableGrid(lines, separator);
  const counts = countGlyphs(drawn);
  const isInk = drawn.names.map((name, glyph) => glyph !== BLANK && counts[glyph] > 0 && !GROUND.has(name));
  // Dots are ink too if they are all there is, and spaces give them a shape.
  const hasInk = isInk.includes(true);
  if (!hasInk && !lines.some((line) => /^\s+\S|\S\s+\S/.test(line))) throw new MazeError(SHAPE_SOURCES.emptyDrawing);
  const isInside = (glyph: Glyph): boolean => (hasInk ? isInk[glyph] : glyph !== BLANK);

  const shape = withoutSpacing(
    cut(
      drawn,
      boundsOf(drawn, (glyph) => glyph !== BLANK),
    ),
  );
  const { rows, cols, glyphs } = cut(shape, boundsOf(shape, isInside));
  if (rows === 0) throw new MazeError(SHAPE_SOURCES.emptyDrawing);
  return { width: cols, height: rows, inside: glyphs.map((glyph) => Number(isInside(glyph))), rows };
}

/** From the first block of drawing to the last: a title is left out, but the dot of an i is not. */
function linesOfShape(text: string): string[] {
  const lines = splitLines(text).map((line) => line.replace(/\r$/, ""));
  const isDrawn = (line: string): boolean => line.trim() !== "" && !/^\s*```/.test(line) && !isProse(line);
  const shape = lines.slice(lines.findIndex(isDrawn), lines.findLastIndex(isDrawn) + 1);
  // Writing has a rule, a number or a bracket here and there, and those are no shape.
  const lengthOf = (some: readonly string[]): number => some.join("").replace(/\s/g, "").length;
  const isMostlyWords =
    lines.filter(isWriting).length > lines.filter((line) => isDrawn(line) && !isWriting(line)).length ||
    lengthOf(shape.filter(isWriting)) >= MOST_WORDS * lengthOf(shape);
  if (isMostlyWords) throw new MazeError(SHAPE_SOURCES.prose());
  return shape;
}

/** Art that is shaded with letters has runs of them that are longer than any word. */
function isWriting(line: string): boolean {
  const words = new Set(line.match(/\b(?!(.)\1)[a-z]{2,}\b/gi));
  return !/[a-z]{20}/i.test(line) && (isProse(line) || words.size > 3);
}
