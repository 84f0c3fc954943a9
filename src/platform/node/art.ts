import { builtInFigure } from "../../shapes/art/built-in.ts";

/** Node can read the art font in the middle of a call. */
export const BUNDLED: typeof builtInFigure | undefined = builtInFigure;
