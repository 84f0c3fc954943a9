// Fonts for words and titles: the built-in one, or the user's own for other scripts.

import type { Font } from "fontkit";
import { SHAPES } from "../../i18n/en/shapes.ts";
import { MazeError, quote } from "../../maze/error.ts";
import type { FontTools } from "../../platform/font.ts";

/** Spaces, joiners and the like, which rightly leave no ink. */
const INKLESS = /[\s\p{Default_Ignorable_Code_Point}]/u;
const MOST_NAMED = 5;

export interface FontOptions {
  /** The bytes of a TTF, OTF or WOFF file, for letters that are neither Latin nor Chinese. */
  readonly font?: Uint8Array;
}

/** Users' text as it is set: accents joined to their letters, and any run of white space as one space. */
export function tidyText(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\u00ad|\u200b|\p{Variation_Selector}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** The font that will show `text`. A letter that would come out blank is refused by name. */
export function fontFor(text: string, tools: FontTools, own?: Uint8Array): Font {
  const { font, missing } = readingFont(() => {
    const opened = tools.create(own ?? tools.builtIn);
    const first = "fonts" in opened ? opened.fonts[0] : opened;
    return { font: first, missing: [...new Set(text)].filter((letter) => !hasLetter(first, letter)) };
  });
  if (missing.length === 0) return font;
  const named = missing.slice(0, MOST_NAMED).map(describeLetter);
  throw new MazeError(SHAPES.missingLetters(own !== undefined, named, missing.length - named.length), "unsupported");
}

/** fontkit reads a file's tables only as they are needed, so damage can come to light at any use. */
export function readingFont<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof MazeError) throw error;
    throw new MazeError(SHAPES.damagedFont());
  }
}

function hasLetter(font: Font, letter: string): boolean {
  const glyph = font.glyphForCodePoint(letter.codePointAt(0) ?? 0);
  return INKLESS.test(letter) ? glyph.id !== 0 || letter !== " " : glyph.id !== 0 && glyph.path.commands.length > 0;
}

function describeLetter(letter: string): string {
  return `${quote(letter)} (U+${(letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")})`;
}
