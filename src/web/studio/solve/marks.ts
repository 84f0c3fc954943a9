// What the user has added to a picture, as it stands in the address. A stroke is its paint, its width and its points.
//
//     startAt=120_45&goalAt=800_610&paint=w6_310_200_318_240&reached=400_380

import type { Pixel, Stroke } from "../../../options/read.ts";
import type { Pair } from "../address.ts";
import { readEdits, writeEdits } from "../design/edits.ts";
import type { Marks } from "../work/pictures.ts";

export const PLACES = ["startAt", "goalAt", "reached"] as const;

export type Place = (typeof PLACES)[number];

export function writeMarks(marks: Marks): Pair[] {
  return [
    ...PLACES.map((name): Pair => [name, marks[name]?.join("_") ?? ""]),
    ...marks.strokes.map(({ paint, width, points }): Pair => ["paint", paint[0] + [width, ...points.flat()].join("_")]),
    ["edits", writeEdits(marks.edits)],
  ];
}

/** Leaves out a place or a stroke that is garbled. */
export function readMarks(pairs: readonly Pair[]): Marks {
  const values = Object.fromEntries(pairs);
  const [startAt, goalAt, reached] = PLACES.map((name) => pixelsOf(numbersIn(values[name] ?? "")).at(0));
  const strokes = pairs.flatMap(([name, text]): Stroke[] => {
    const [width, ...places] = name === "paint" && /^[wf]/.test(text) ? numbersIn(text.slice(1)) : [];
    const points = pixelsOf(places);
    return width > 0 && points.length > 0 ? [{ paint: text.startsWith("w") ? "wall" : "floor", width, points }] : [];
  });
  return { startAt, goalAt, reached, strokes, edits: readEdits(values.edits ?? "") };
}

function numbersIn(text: string): number[] {
  const parts = text.split("_");
  return parts.every((part) => /^\d{1,6}(\.\d)?$/.test(part)) ? parts.map(Number) : [];
}

function pixelsOf(numbers: readonly number[]): Pixel[] {
  return Array.from({ length: Math.floor(numbers.length / 2) }, (_, at) => [numbers[2 * at], numbers[2 * at + 1]]);
}
