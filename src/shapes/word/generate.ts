import { BUNDLED as shapeWord } from "#platform/word";
import { SHAPES } from "../../i18n/en/shapes.ts";
import { MazeError } from "../../maze/error.ts";
import type { Mask } from "../../maze/mask.ts";
import type { FontOptions } from "../fonts/setting.ts";

interface WordOptions extends FontOptions {
  readonly text?: string;
  readonly mask?: Mask;
}

/** The same options, with their `text` turned into a `mask`. */
export function withWord<Options extends WordOptions>(options: Options): Options {
  if (options.text === undefined) return options;
  if (!shapeWord) {
    throw new MazeError(SHAPES.wordInBrowser, "unsupported");
  }
  return { ...options, text: undefined, mask: shapeWord(options.text, options.font) };
}
