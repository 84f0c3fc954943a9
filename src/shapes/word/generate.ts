import { CAN_LOAD_FONTS_SYNC } from "#platform/font-sync";
import { SHAPES } from "../../i18n/en/shapes.ts";
import { MazeError } from "../../maze/error.ts";
import type { Mask } from "../../maze/mask.ts";
import type { FontOptions } from "../fonts/setting.ts";
import { shapeWord } from "./shape.ts";

interface WordOptions extends FontOptions {
  readonly text?: string;
  readonly mask?: Mask;
}

/** The same options, with their `text` turned into a `mask`. */
export function withWord<Options extends WordOptions>(options: Options): Options {
  if (options.text === undefined) return options;
  if (!CAN_LOAD_FONTS_SYNC) {
    throw new MazeError(SHAPES.wordInBrowser, "unsupported");
  }
  return { ...options, text: undefined, mask: shapeWord(options.text, options.font) };
}
