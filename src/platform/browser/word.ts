import type { shapeWord } from "../../shapes/word/shape.ts";

/** A bundler copies every font that a module in reach refers to, so `generate` must not reach one. */
export const BUNDLED: typeof shapeWord | undefined = undefined;
