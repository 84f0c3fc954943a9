import { shapeWord } from "../../shapes/word/shape.ts";

/** Node can read a font in the middle of `generate`. */
export const BUNDLED: typeof shapeWord | undefined = shapeWord;
