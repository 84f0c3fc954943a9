import { colord, extend } from "colord";
import names from "colord/plugins/names";
import { DRAW } from "../i18n/en/draw.ts";
import { MazeError, quote } from "../maze/error.ts";
import type { Area } from "../maze/lattices/lattice.ts";
import type { DrawOptions } from "../options/draw.ts";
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
  /** Left out where arrows have the walls' color. */
  readonly arrow?: string;
}

/** The color that a user typed for an option, turned into `#rrggbb`. Nothing else ever reaches a file. */
export function checkColor(typed: string, name: string): string {
  extend([names]);
  const text = typed.trim().toLowerCase();
  // A shell takes `#` for a comment, so it may be left out.
  const color = colord(text.replace(/^(?=[\da-f]+$)/, "#"));
  // CSS would take 300 for 255, but it is more likely a slip.
  const isTooBright = text.startsWith("rgb") && text.match(/[\d.]+/g)?.some((channel) => Number(channel) > 255);
  if (color.isValid() && color.alpha() === 1 && !isTooBright) return color.toHex();
  throw new MazeError(DRAW.notAColor(name, quote(typed)));
}

export function isDark(hex: string): boolean {
  return colord(hex).brightness() <= 0.43;
}

export function paletteOf({
  theme,
  wallColor,
  floorColor,
  background,
  solutionColor,
  arrowColor,
}: DrawOptions): Palette {
  const isTransparent = /^\s*(transparent|none)\s*$/i.test(String(background));
  const paper = background === undefined || isTransparent ? undefined : checkColor(background, "background");
  const base = THEMES[theme ?? (paper && isDark(paper) ? "night" : "classic")];
  const palette = {
    ...base,
    isTransparent,
    background: paper ?? base.background,
    floor: floorColor === undefined ? base.floor : checkColor(floorColor, "floorColor"),
    wall: wallColor === undefined ? base.wall : checkColor(wallColor, "wallColor"),
    arrow: arrowColor === undefined ? undefined : checkColor(arrowColor, "arrowColor"),
    solution: solutionColor === undefined ? base.solution : checkColor(solutionColor, "solutionColor"),
  };
  if (palette.wall === (palette.floor ?? palette.background) && !isTransparent) {
    throw new MazeError(DRAW.wallsLikeBackground(palette.wall));
  }
  return palette;
}
