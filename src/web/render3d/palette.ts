import { Color } from "three";

function colors<Name extends string>(hexes: Record<Name, number>): Readonly<Record<Name, Color>> {
  const entries = Object.entries<number>(hexes).map(([name, hex]) => [name, new Color(hex)]);
  return Object.fromEntries(entries) as Record<Name, Color>;
}

const DAY_COLORS = colors({
  paper: 0xfaf6ee,
  ink: 0x22252e,
  thread: 0xd1342f,
  start: 0x1f7a5c,
  gold: 0xe0a020,
  ghost: 0x6f63c9,
  stairs: 0x2f6fa8,
  wall: 0xfaf3e3,
  trim: 0x2f3442,
  paving: 0xdcc9a4,
  joint: 0xb5a27e,
  mud: 0x94714a,
  leaf: 0x5d8a58,
  meadow: 0xbcc79a,
  flame: 0xffe9b8,
  sunlight: 0xffeccb,
  skylight: 0xf4f5ff,
  bounce: 0xfff1dc,
  zenith: 0x8fbad6,
  horizon: 0xf7f0e0,
  cloud: 0xfffdf7,
  far: 0xb4c4cf,
  near: 0x66809a,
  pale: 0xfffdf7,
});

export type WorldColors = typeof DAY_COLORS & { readonly isNight: boolean };

export const DAY: WorldColors = { ...DAY_COLORS, isNight: false };

export const NIGHT: WorldColors = {
  ...colors({
    paper: 0x141824,
    ink: 0xe6e1d3,
    thread: 0xff7a66,
    start: 0x5fd0a5,
    gold: 0xffc857,
    ghost: 0xb3a9ff,
    stairs: 0x7db8f0,
    wall: 0xe6e1d3,
    trim: 0x4a5474,
    paving: 0x9b9aa6,
    joint: 0x66697e,
    mud: 0x84613f,
    leaf: 0x5d9a78,
    meadow: 0x39525a,
    flame: 0xffd489,
    sunlight: 0xb4c6ff,
    skylight: 0x93a8e6,
    bounce: 0x6674a8,
    zenith: 0x0b0e1a,
    horizon: 0x28325a,
    cloud: 0x252e52,
    far: 0x323e6a,
    near: 0x475687,
    pale: 0xc3cae2,
  }),
  isNight: true,
};

/** Red, green and gold are left out: they mean the thread, the start and the goal. */
export const BANNER_COLORS = [0x2f6fa8, 0x7a4a8c, 0x1f8496, 0xc2662d, 0x39415c].map((hex) => new Color(hex));
