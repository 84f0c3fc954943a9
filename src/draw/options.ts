import { DRAW } from "../i18n/en/draw.ts";
import { MazeError } from "../maze/error.ts";
import type { Area } from "../maze/lattices/lattice.ts";
import type { DrawOptions } from "../options/draw.ts";
import { checkColor, isDark } from "./color.ts";
import { THEMES, type Theme } from "./themes.ts";

export type { DrawOptions };

export type StyleName = NonNullable<DrawOptions["style"]>;

export interface PartOptions extends DrawOptions {
  /** In pixels. The picture keeps its size, but its layers trace little more than this part. */
  readonly area?: Area;
}

/** A theme with the user's own colors in it. */
export interface Palette extends Theme {
  /** `background` is then not painted, but other colors are still mixed with it. */
  readonly isTransparent: boolean;
}

export function paletteOf({ theme, wallColor, background, solutionColor }: DrawOptions): Palette {
  const isTransparent = /^\s*(transparent|none)\s*$/i.test(String(background));
  const paper = background === undefined || isTransparent ? undefined : checkColor(background, "background");
  const base = THEMES[theme ?? (paper && isDark(paper) ? "night" : "classic")];
  const palette = {
    ...base,
    isTransparent,
    background: paper ?? base.background,
    wall: wallColor === undefined ? base.wall : checkColor(wallColor, "wallColor"),
    solution: solutionColor === undefined ? base.solution : checkColor(solutionColor, "solutionColor"),
  };
  if (palette.wall === (palette.floor ?? palette.background) && !isTransparent) {
    throw new MazeError(DRAW.wallsLikeBackground(palette.wall));
  }
  return palette;
}
