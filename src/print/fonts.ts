import { PRINT } from "../i18n/en/print.ts";
import { MazeError } from "../maze/error.ts";
import { loadArt } from "../shapes/art/loading.ts";
import { FACES, type FaceName } from "../shapes/fonts/faces.ts";
import { readingFont, withFonts } from "../shapes/fonts/loading.ts";
import { lettersOf, tidyText, type Run } from "../shapes/fonts/setting.ts";
import { BOOK, type Book } from "./page.ts";
import { fitText, setStyled } from "./text.ts";

/**
 * For a browser, which has to download fonts. Given a book, it loads all that `paintPage` needs, art included. Given the text
 * that a book will hold, it lets `planBook` measure that text. Node needs no call.
 *
 * @throws {MazeError} If a book has a letter that no font has, or a font of its own that cannot be embedded.
 */
export async function loadFonts(source: Book | string): Promise<void> {
  if (typeof source === "string") return loadLetters(source);
  for (const { maze } of BOOK.check(source, "book").puzzles) await loadArt(maze);
  for (const { items } of source.pages) {
    for (const item of items) {
      if (item.kind === "art") await loadArt(item.art);
      if (item.kind !== "text") continue;
      const { runs } = await withFonts(() => fitText(item, source));
      for (const run of runs) if (!run.packed) checkEmbeds(run);
    }
  }
}

async function loadLetters(text: string): Promise<void> {
  for (const face of Object.keys(FACES) as FaceName[]) {
    for (const letter of new Set(lettersOf(`A${tidyText(text)}`))) {
      // The user's own font may have a letter that these lack. If not, the book is refused for it.
      await withFonts(() => setStyled(letter, { face })).catch((error: unknown) => {
        if (!(error instanceof MazeError)) throw error;
      });
    }
  }
}

/** Does to a font all that pdfkit will, so that damage shows here and not halfway through the file. */
function checkEmbeds({ font, glyphs }: Run): void {
  if (font.type === "WOFF2") throw new MazeError(PRINT.woff2(), "unsupported");
  readingFont(() => {
    const subset = font.createSubset();
    for (const { glyph } of glyphs) subset.includeGlyph(glyph);
    subset.encode();
    if (!Number.isFinite(font.italicAngle + font.bbox.width + font.ascent / font.unitsPerEm))
      throw new RangeError("No metrics.");
  });
}
