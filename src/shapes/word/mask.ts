import { loadFontTools } from "#platform/font";
import type { Mask } from "../../maze/mask.ts";
import type { FontOptions } from "./font.ts";
import { shapeWord } from "./shape.ts";

/**
 * A word in Latin or Chinese letters, as a `mask` for `generate`.
 *
 * @throws {MazeError} If the text is empty or too long, or the font lacks one of its letters.
 */
export async function maskFromWord(text: string, { font }: FontOptions = {}): Promise<Mask> {
  return shapeWord(text, await loadFontTools(), font);
}
