import { isNarrowerThan } from "../draw/ground.ts";
import { layOut, WALLS_IN_A_CROSSING, type Extent, type Layout } from "../draw/layout.ts";
import { paletteOf } from "../draw/options.ts";
import { DRAW } from "../i18n/en/draw.ts";
import { PUZZLE } from "../i18n/en/puzzle.ts";
import { MazeError } from "../maze/error.ts";
import type { DrawOptions } from "../options/draw.ts";

/** In passages of fewer pixels, one key looks like another. */
const LEAST_ROOM_FOR_PIECES = 10;

/** The layout of an SVG or a PNG, once its colors and sizes have proved fit for a file, which cannot be zoomed to show more. */
export function checkedLayout(extent: Extent, options: DrawOptions, longestSide?: number): Layout {
  paletteOf(options);
  const layout = layOut(extent, options, longestSide);
  if (extent.hasPieces && isNarrowerThan(layout, LEAST_ROOM_FOR_PIECES)) {
    throw new MazeError(PUZZLE.piecesTooSmall(LEAST_ROOM_FOR_PIECES), "unsupported");
  }
  const least = WALLS_IN_A_CROSSING * layout.wall;
  if (!extent.hasWeave || layout.scale >= least) return layout;
  throw new MazeError(DRAW.crossingsTooSmall(layout.scale, layout.wall, least), "unsupported");
}
