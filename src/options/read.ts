import { PICTURE } from "../i18n/en/picture.ts";
import { kindOf, TEXT, wholeNumber, type Kind } from "./kinds.ts";
import { ENDS_OPTIONS } from "./maze.ts";
import type { Table, ValuesOf } from "./option.ts";

export const READ_OPTIONS = {
  /** The characters that are wall. Each character is then one tile, even in a drawing made of lines. */
  wallChars: { kind: TEXT, group: "reading", placeholder: "characters" },
  /** Characters that are plain floor: neither wall nor a mark. */
  floorChars: { kind: TEXT, group: "reading", placeholder: "characters" },
  /** The character that marks the start. */
  startChar: { kind: TEXT, group: "reading", placeholder: "character" },
  /** The character that marks the goal, or several goals. */
  goalChar: { kind: TEXT, group: "reading", placeholder: "character" },
  /** Which maze to read where the text holds several, counted from 1. */
  nth: { kind: wholeNumber(1), group: "reading" },
} satisfies Table;

/** Settles what a text leaves open; most texts need none of it. For a table, give values with commas between. */
export interface ReadOptions extends ValuesOf<typeof READ_OPTIONS> {}

/** A place in a picture that is turned upright: x and y, counted from 0 at the top left. */
export type Pixel = readonly [x: number, y: number];

/** A line that is painted on a picture, to shut a leak in a wall or to clear a blot. */
export interface Stroke {
  readonly paint: "wall" | "floor";
  readonly points: readonly Pixel[];
  /** In pixels. */
  readonly width: number;
}

export function isPixel(value: unknown): value is Pixel {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
}

const PIXEL: Kind<Pixel> = {
  ...kindOf("text", PICTURE.aPixel, isPixel),
  fromText(text) {
    const parts = /^\s*(\d+(?:\.\d+)?)\s*,\s*(\d+(?:\.\d+)?)\s*$/.exec(text.normalize("NFKC"));
    return parts ? parts.slice(1).map(Number) : text;
  },
};

function isStroke(value: unknown): boolean {
  const { paint, points, width = 0 }: Partial<Stroke> = Object(value);
  return (paint === "wall" || paint === "floor") && Array.isArray(points) && points.every(isPixel) && width > 0;
}

export const POINTING_OPTIONS = {
  /** The start, as a pixel of the picture. */
  startAt: { kind: PIXEL, group: "ends", placeholder: "X,Y", excludes: ["start"] },
  /** The goal, as a pixel of the picture. */
  goalAt: { kind: PIXEL, group: "ends", placeholder: "X,Y", excludes: ["goal"] },
} satisfies Table;

export const PICTURE_OPTIONS = {
  ...ENDS_OPTIONS,
  ...POINTING_OPTIONS,
  /** Painted in this order. The way is then traced over the floor, even on a square grid. */
  strokes: {
    kind: kindOf<readonly Stroke[]>(
      "code",
      PICTURE.someStrokes,
      (value) => Array.isArray(value) && value.every(isStroke),
    ),
  },
} satisfies Table;

/** `start`, `goal`, `ends` and `closed` count cells, so they need a square grid. */
export interface PictureOptions extends ValuesOf<typeof PICTURE_OPTIONS> {}
