import { colord, extend } from "colord";
import names from "colord/plugins/names";
import { DRAW } from "../i18n/en/draw.ts";
import { MazeError, quote } from "../maze/error.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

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

export function toRgb(hex: string): Rgb {
  const { r, g, b } = colord(hex).toRgb();
  return [r, g, b];
}

/** Channel by channel, as a picture blends its pixels. */
export function mix(from: string, to: string, share: number): string {
  const target = toRgb(to);
  const [r, g, b] = toRgb(from).map((channel, i) => channel + (target[i] - channel) * share);
  return colord({ r, g, b }).toHex();
}

/** The color that lies `share` of the way along a scale of evenly spaced colors. */
export function colorOnScale(scale: readonly string[], share: number): string {
  const place = share * (scale.length - 1);
  const index = Math.min(scale.length - 2, Math.floor(place));
  return mix(scale[index], scale[index + 1], place - index);
}

export function isDark(hex: string): boolean {
  return colord(hex).brightness() <= 0.43;
}
