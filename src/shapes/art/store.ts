// Pictures are drawn synchronously, so the figure of any art has to be at hand.

import { BUNDLED } from "#platform/art";
import { ART_ERRORS } from "../../i18n/en/art.ts";
import type { Art, TracedArt } from "../../maze/art.ts";
import { MazeError } from "../../maze/error.ts";
import { curveThrough, parseOutline } from "../../maze/outline.ts";
import { fitFigure, type Figure } from "./figure.ts";

/** By name or emoji. A browser fills it with `loadArt`. */
export const NAMED_FIGURES = new Map<string, Figure>();
const tracedFigures = new WeakMap<TracedArt, Figure>();

/** @throws {MazeError} If there is no such art or, in a browser, if it has not been loaded. */
export function figureOf(art: Art): Figure {
  if (typeof art === "string") {
    const figure = NAMED_FIGURES.get(art) ?? BUNDLED?.(art);
    if (!figure) throw new MazeError(ART_ERRORS.notLoaded, "unsupported");
    NAMED_FIGURES.set(art, figure);
    return figure;
  }
  const figure = tracedFigures.get(art) ?? figureOfOutline(art.outline);
  tracedFigures.set(art, figure);
  return figure;
}

function figureOfOutline(outline: string): Figure {
  const loops = parseOutline(outline).map(({ points }) => curveThrough(points, true).map((point) => [point]));
  return fitFigure(loops, 0);
}
