// The night look, in as many colors as the terminal has. Every mark also has a shape of its own.

/** Each color in 24 bits, among the 256, and among the first 16, where null is the terminal's own. */
const COLORS = {
  night: [0x141824, 234, null],
  card: [0x1f2536, 236, null],
  glow: [0x332e2b, 236, null],
  mud: [0x4a3826, 58, null],
  silt: [0x97744a, 137, 3],
  ink: [0xe6e1d3, 253, null],
  wall: [0xc4c1b8, 250, 7],
  soft: [0x9399ab, 246, null],
  stone: [0x646d8a, 60, 7],
  faint: [0x4c536b, 240, 8],
  shadow: [0x343b52, 238, 8],
  thread: [0xff7a66, 209, 1],
  worn: [0x9c5650, 131, 1],
  start: [0x5fd0a5, 79, 2],
  gold: [0xffc857, 221, 3],
  sky: [0x7fb8ff, 111, 6],
  violet: [0xd2a2ff, 183, 5],
  ice: [0x1d3a55, 24, null],
  player: [0xffffff, 231, null],
} as const;

export type Color = keyof typeof COLORS;

export interface Style {
  readonly color?: Color;
  readonly on?: Color;
  readonly isBold?: boolean;
}

/** The escape sequence that sets a style, at a depth from `getColorDepth`. With no color it is empty. */
export function styleCode({ color = "ink", on = "night", isBold }: Style, depth: number): string {
  if (depth < 4) return "";

  return `\x1b[0${isBold ? ";1" : ""}${colorCode(color, 30, depth)}${colorCode(on, 40, depth)}m`;
}

function colorCode(color: Color, base: 30 | 40, depth: number): string {
  const [rgb, index, basic] = COLORS[color];
  if (depth >= 24) return `;${base + 8};2;${rgb >> 16};${(rgb >> 8) & 255};${rgb & 255}`;
  if (depth >= 8) return `;${base + 8};5;${index}`;
  return basic === null ? "" : `;${base + (basic < 8 ? basic : basic + 52)}`;
}
