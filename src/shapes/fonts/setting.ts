// Sets a line of text: cuts it into runs of one font and one direction, and places their glyphs from left to right.
// The PDF, its preview and mazes in the shape of a word all take their letters from here.

import type { Font, Glyph } from "fontkit";
import { SHAPE_SOURCES } from "../../i18n/en/shapes.ts";
import { MazeError, quote } from "../../maze/error.ts";
import type { PackedFont } from "./faces.ts";
import { fontTools, ownFont, packedFont, readingFont } from "./loading.ts";

/** A character with its accents, or an emoji with all that is joined to it. Firefox 121 has no `Intl.Segmenter`. */
const LETTER =
  /\p{RI}{2}|.(?:\u200d\p{Extended_Pictographic}|[\p{M}\p{Emoji_Modifier}\p{Join_Control}\u{e0020}-\u{e007f}])*/gsu;
/** Spaces, joiners and the like, which rightly leave no ink. */
const INKLESS = /[\s\p{Default_Ignorable_Code_Point}]/u;
const MOST_NAMED = 5;

export interface FontOptions {
  /** The bytes of a TTF, OTF or WOFF file. The packed fonts supply the letters that it lacks. */
  readonly font?: Uint8Array;
}

export interface Setting extends FontOptions {
  readonly fonts: readonly PackedFont[];
  /** Extra room between letters, in ems. */
  readonly spacing?: number;
  /** Keeps f and i apart, say. */
  readonly withoutLigatures?: boolean;
}

/** Letters in one font and one direction. */
export interface Run {
  /** Laid out in `font` with `features`, it gives the glyphs. */
  readonly text: string;
  readonly font: Font;
  readonly features: Record<string, boolean>;
  /** Left out for the user's own font. */
  readonly packed?: PackedFont;
  /** Its left end, and its font's size, in ems of the line. */
  readonly x: number;
  readonly size: number;
  readonly glyphs: readonly PlacedGlyph[];
}

/** In the font's units, from the run's left end. `y` runs up. */
export interface PlacedGlyph {
  readonly glyph: Glyph;
  readonly x: number;
  readonly y: number;
  readonly advance: number;
}

export interface Line {
  readonly runs: readonly Run[];
  /** In ems. */
  readonly width: number;
}

interface Stretch extends Pick<Run, "font" | "packed"> {
  readonly letters: string[];
  readonly isRightToLeft: boolean;
}

/** Users' text as it is set: accents joined to their letters, and any run of white space as one space. */
export function tidyText(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\u00ad|\u200b|\p{Variation_Selector}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function lettersOf(text: string): string[] {
  return text.match(LETTER) ?? [];
}

/** @throws {MazeError} If no font has one of the letters, or the user's font is damaged. */
export function setText(text: string, setting: Setting): Line {
  const { spacing = 0, withoutLigatures = spacing > 0 } = setting;
  const features: Run["features"] = withoutLigatures ? { liga: false } : {};
  let width = 0;
  const runOf = ({ letters, font, packed, isRightToLeft }: Stretch): Run => {
    // fontkit takes the direction from the script, which says nothing for a row of digits or brackets.
    const typed = font.layout(letters.join(""), { ...features });
    const isTurned = (typed.direction === "rtl") !== isRightToLeft;
    const laidOut = (isTurned ? letters.toReversed() : letters).join("");
    const { glyphs, positions } = isTurned ? font.layout(laidOut, { ...features }) : typed;
    const size = packed?.scale ?? 1;
    let pen = 0;
    const placed = glyphs.map((glyph, index) => {
      const { xAdvance, xOffset, yOffset } = positions[index];
      const x = pen + xOffset;
      pen += xAdvance + (spacing * font.unitsPerEm) / size;
      return { glyph, x, y: yOffset, advance: xAdvance };
    });
    const x = width;
    width += (size * pen) / font.unitsPerEm;
    return { text: laidOut, font, features, packed, x, size, glyphs: placed };
  };
  const runs = readingFont(() => stretchesOf(text, setting).map(runOf));
  return { runs, width: Math.max(0, width - spacing) };
}

/** From left to right, each with its letters in the order in which they were typed. */
function stretchesOf(text: string, setting: Setting): Stretch[] {
  const { bidi } = fontTools();
  const embedding = bidi.getEmbeddingLevels(text);
  const stretches: Stretch[] = [];
  /** Per UTF-16 unit of the text. */
  const owners: Stretch[] = [];
  const missing = new Set<string>();
  for (const typed of lettersOf(text)) {
    const level = embedding.levels[owners.length];
    const isRightToLeft = level % 2 === 1;
    const letter = (isRightToLeft && bidi.getMirroredCharacter(typed)) || typed;
    const last = stretches.at(-1);
    const found = fontFor(letter, setting);
    if (!found) missing.add(letter);
    else if (found.font === last?.font && level === embedding.levels[owners.length - 1]) last.letters.push(letter);
    else stretches.push({ ...found, letters: [letter], isRightToLeft });
    for (let unit = 0; unit < typed.length; unit++) owners.push(stretches[stretches.length - 1]);
  }
  if (missing.size === 0) return [...new Set(bidi.getReorderedIndices(text, embedding).map((unit) => owners[unit]))];
  const named = [...missing].slice(0, MOST_NAMED).map(describeLetter);
  throw new MazeError(
    SHAPE_SOURCES.missingLetters(setting.font !== undefined, named, missing.size - named.length),
    "unsupported",
  );
}

function fontFor(letter: string, { font, fonts }: Setting): Pick<Run, "font" | "packed"> | undefined {
  if (font && hasLetter(ownFont(font), letter)) return { font: ownFont(font) };
  const packed = fonts.find((other) => other.serves.test(letter) && hasLetter(packedFont(other), letter));
  return packed && { font: packedFont(packed), packed };
}

function hasLetter(font: Font, letter: string): boolean {
  return Array.from(letter).every((character) => {
    const glyph = font.glyphForCodePoint(character.codePointAt(0) ?? 0);
    if (INKLESS.test(character)) return glyph.id !== 0 || character !== " ";
    return glyph.id !== 0 && glyph.path.commands.length > 0;
  });
}

function describeLetter(letter: string): string {
  return `${quote(letter)} (U+${(letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")})`;
}
