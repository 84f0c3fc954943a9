import type { Ink } from "../../draw/sketch.ts";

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
