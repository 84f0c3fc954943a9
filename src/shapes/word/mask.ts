import { loadFontTools } from "#platform/font";
import type { Mask } from "../../maze/mask.ts";
import { BYTES, TEXT } from "../../options/kinds.ts";
import { checkOptions } from "../../options/option.ts";
import type { FontOptions } from "./font.ts";
import { shapeWord } from "./shape.ts";

/**
 * A word in Latin or Chinese letters, as a `mask` for `generate`.
 *
 * @throws {MazeError} If the text is empty or too long, or the font lacks one of its letters.
 */
export async function maskFromWord(text: string, options: FontOptions = {}): Promise<Mask> {
  const { font } = checkOptions({ font: { kind: BYTES } }, options);
  return shapeWord(TEXT.check(text, "text"), await loadFontTools(), font);
}
