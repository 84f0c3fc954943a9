// The four landmarks on the horizon. Their points are degrees to the right and degrees up.

import type { Color } from "three";
import type { WorldColors } from "./palette.ts";

export type Outline = readonly (readonly [right: number, up: number])[];

/** Lays a flat shape on the sky, over those before it. */
export type PaintShape = (color: Color, outline: Outline) => void;

/** An outline from its points in a row: right, up, right, up … */
function shape(...numbers: number[]): Outline {
  return Array.from({ length: numbers.length / 2 }, (_, i) => [numbers[2 * i], numbers[2 * i + 1]]);
}

/** A shape that is the same on both sides, from the points of its right half. */
function mirrored(...numbers: number[]): Outline {
  const half = shape(...numbers);
  return [...half, ...half.map(([right, up]) => [-right, up] as const).reverse()];
}

function drawKnoll(paint: PaintShape, { near, far }: WorldColors): void {
  paint(near.clone().lerp(far, 0.55), mirrored(20, -1, 16, 3, 12, 6.5, 8, 9, 5, 10.2, 2, 10.7));
}

export function drawMountain(paint: PaintShape, { near, far, pale }: WorldColors): void {
  paint(
    near.clone().lerp(far, 0.5),
    shape(-32, -1, -22, 9, -15, 17.5, -12, 16, -6.5, 21, 0, 28, 4, 24.5, 7, 20, 13, 15, 17, 16, 24, 7, 32, -1),
  );
  paint(near, shape(0, 28, -0.8, 23, 1, 18, -2, 11, 1, -1, -32, -1, -22, 9, -15, 17.5, -12, 16, -6.5, 21));
  paint(pale, shape(0, 28, 4, 24.5, 7, 20, 4.4, 21, 3, 18.6, 1.2, 21, -1.4, 19, -3, 21.6, -6.5, 21));
  paint(pale.clone().lerp(far, 0.6), shape(0, 28, -0.8, 23, 0, 20.1, -1.4, 19, -3, 21.6, -6.5, 21));
}

export function drawLighthouse(paint: PaintShape, palette: WorldColors): void {
  const { near, pale, flame, horizon, isNight } = palette;
  if (isNight) {
    for (const way of [-1, 1]) paint(horizon.clone().lerp(pale, 0.07), shape(0, 24.8, 17 * way, 26.6, 17 * way, 23));
  }
  drawKnoll(paint, palette);
  const halfWidth = (up: number): number => 2.6 - 0.085 * (up - 10);
  for (let band = 0, up = 10; band < 5; band++, up += 2.6) {
    paint(band % 2 === 0 ? near : pale, mirrored(halfWidth(up), up, halfWidth(up + 2.6), up + 2.6));
  }
  paint(near, mirrored(1.5, 22.6, 2.3, 23.2, 2.3, 23.7, 1.3, 23.7, 1.3, 25.8, 1.9, 25.8, 0.2, 27.6, 0.1, 28.6));
  paint(flame, mirrored(0.95, 23.9, 0.95, 25.6));
}

export function drawPagoda(paint: PaintShape, palette: WorldColors): void {
  const { near, pale, far, flame, isNight } = palette;
  drawKnoll(paint, palette);
  for (let story = 0; story < 5; story++) {
    const up = 10 + 3.1 * story;
    const half = 2.7 - 0.33 * story;
    paint(isNight ? far : pale, mirrored(half, up, half, up + 2));
    paint(isNight ? flame : near, mirrored(0.4, up + 0.3, 0.4, up + 1.3));
    paint(near, mirrored(half + 1.5, up + 1.7, half + 2.5, up + 2.6, half + 1, up + 2.4, half - 0.6, up + 3.2));
  }
  paint(near, mirrored(0.9, 25.5, 0.25, 26.2, 0.05, 29));
}

export function drawWindmill(paint: PaintShape, palette: WorldColors): void {
  const { near, pale, flame, isNight } = palette;
  drawKnoll(paint, palette);
  paint(near, mirrored(3, 10, 1.8, 20.5, 2.2, 20.5, 1.5, 22.2, 0.1, 23));
  paint(isNight ? flame : pale, mirrored(0.45, 15, 0.45, 16.5));
  for (let sail = 0; sail < 4; sail++) {
    const [cos, sin] = [Math.cos(0.7 + (sail * Math.PI) / 2), Math.sin(0.7 + (sail * Math.PI) / 2)];
    const turned = (outline: Outline): Outline => outline.map(([x, y]) => [x * cos - y * sin, 21 + x * sin + y * cos]);
    paint(near, turned(shape(0, -0.2, 8.4, -0.2, 8.4, 2.1, 2, 1.7, 2, 0.2, 0, 0.2)));
    paint(pale, turned(shape(2.3, 0.2, 8.1, 0.2, 8.1, 1.8, 2.3, 1.45)));
  }
}
