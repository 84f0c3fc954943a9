// Arithmetic on colors, which are `#rrggbb` by now: options.ts reads what users type.

export type Rgb = readonly [red: number, green: number, blue: number];

export function toRgb(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** Channel by channel, as a picture blends its pixels. */
export function mix(from: string, to: string, share: number): string {
  const target = toRgb(to);
  const [r, g, b] = toRgb(from).map((channel, i) => Math.round(channel + (target[i] - channel) * share));
  return `#${((r << 16) | (g << 8) | b).toString(16).padStart(6, "0")}`;
}

/** The color that lies `share` of the way along a scale of evenly spaced colors. */
export function colorOnScale(scale: readonly string[], share: number): string {
  const place = share * (scale.length - 1);
  const index = Math.min(scale.length - 2, Math.floor(place));
  return mix(scale[index], scale[index + 1], place - index);
}
