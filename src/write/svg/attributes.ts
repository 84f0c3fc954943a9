import type { Ink } from "../../draw/sketch.ts";

/** In real units, one unit of the paths is one of those. */
export function svgTag(width: number, height: number, unit: "mm" | ""): string {
  const [across, down] = [width, height].map(short);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${across}${unit}" height="${down}${unit}" viewBox="0 0 ${across} ${down}">\n`;
}

export function attributesOf({ fill, stroke, lineWidth, cap, join }: Ink, rounded: typeof short = short): string {
  if (fill) return `fill="${fill}"`;
  return `fill="none" stroke="${stroke}" stroke-width="${rounded(lineWidth)}" stroke-linecap="${cap}" stroke-linejoin="${join}"`;
}

export function short(length: number): number {
  return Number(length.toFixed(3));
}

/** For what a transform multiplies. */
export function precise(length: number): number {
  return Number(length.toPrecision(10));
}
