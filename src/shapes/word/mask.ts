import type { Mask } from "../../maze/mask.ts";
import { BYTES, TEXT } from "../../options/kinds.ts";
import { checkOptions } from "../../options/option.ts";
import { withFonts } from "../fonts/loading.ts";
import type { FontOptions } from "../fonts/setting.ts";
import { shapeWord } from "./shape.ts";

/**
 * A word, as a `mask` for `generate`.
 *
 * @throws {MazeError} If the text is empty or too long, or no font has one of its letters.
 */
export async function maskFromWord(text: string, options: FontOptions = {}): Promise<Mask> {
  const { font } = checkOptions({ font: { kind: BYTES } }, options);
  return withFonts(() => shapeWord(TEXT.check(text, "text"), font));
}
