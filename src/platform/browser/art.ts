import type { builtInFigure } from "../../shapes/art/built-in.ts";

/** Names and their font come with `loadArt`. */
export const BUNDLED: typeof builtInFigure | undefined = undefined;
