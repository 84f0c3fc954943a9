// A maze drawn by an unsteady hand, and fingers to work on its photo. Places are in cells from its top left corner.

import type { Page } from "playwright-core";
import sharp from "sharp";
import { generate, solve } from "../../src/index.ts";

const [WIDTH, HEIGHT, CELL, MARGIN] = [720, 600, 60, 90];

export const MAZE = generate({ rows: 7, cols: 9, seed: "owl", start: { row: 0, col: 0 }, goal: { row: 6, col: 8 } });
export const CELLS = Array.from({ length: 63 }, (_, index) => ({ row: Math.floor(index / 9), col: index % 9 }));

export const middleOf = (a, b = a) => [(a.col + b.col + 1) / 2, (a.row + b.row + 1) / 2];
export const namesOf = (cells) => Array.from(cells, ({ row, col }) => `${row},${col}`);
export const wayBetween = (start, goal, maze = MAZE) => [...solve(maze, { start, goal }).path];

function pixelAt([x, y]: number[]) {
  return [MARGIN + CELL * x + 22 * Math.sin(0.9 * y + 0.3 * x), MARGIN + CELL * y + 22 * Math.sin(0.8 * x)];
}

/** Both ends of the wall between two cells. */
export function wallBetween(a, b) {
  const [x, y] = middleOf(a, b);
  return [-0.5, 0.5].map((half) => (a.row === b.row ? [x, y + half] : [x + half, y]));
}

export async function photoOf(maze, { closed = false } = {}) {
  const open = new Set(closed ? [] : ["0.5,0", "8.5,7"]);
  const walls = CELLS.flatMap((cell) => {
    for (const next of maze.exits(cell)) open.add(middleOf(cell, next).join());
    const { row, col } = cell;
    const around = [-1, 1].flatMap((step) => [
      { row: row + step, col },
      { row, col: col + step },
    ]);
    return around.filter((next) => !open.has(middleOf(cell, next).join())).map((next) => wallBetween(cell, next));
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <linearGradient id="shade"><stop stop-color="#eee8da"/><stop offset="1" stop-color="#b5ae9f"/></linearGradient>
    <rect width="100%" height="100%" fill="url(#shade)"/>
    <path d="${walls.map((wall) => `M${wall.map(pixelAt).join(" ")}`).join("")}" stroke="#223" stroke-width="7" stroke-linecap="round"/>
  </svg>`;
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer: await sharp(Buffer.from(svg)).jpeg().toBuffer() };
}

export async function onPhoto(page: Page, place: number[]) {
  const box = await page.locator(".photo-frame img").boundingBox();
  const [x, y] = pixelAt(place);
  return { x: box.x + (x * box.width) / WIDTH, y: box.y + (y * box.height) / HEIGHT };
}

export async function tap(page: Page, cell) {
  const { x, y } = await onPhoto(page, middleOf(cell));
  await page.touchscreen.tap(x, y);
}

/** Each step lists where the fingers are. */
export async function touch(page: Page, steps: { x: number; y: number }[][]) {
  const device = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...steps, []].entries()) {
    const change = fingers.length - (steps[index - 1]?.length ?? 0);
    const type = change > 0 ? "touchStart" : change < 0 ? "touchEnd" : "touchMove";
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((at, id) => ({ ...at, id })) });
  }
}

export async function swipe(page: Page, places: number[][]) {
  await touch(page, await Promise.all(places.map(async (place) => [await onPhoto(page, place)])));
}

/** The cells that the way on screen runs through, in order. */
export async function shownWay(page: Page) {
  const points = await page.locator(".way:not(.stale) path:last-child").evaluateAll((paths: SVGPathElement[]) =>
    paths.flatMap((path) =>
      Array.from({ length: path.getTotalLength() / 4 }, (_, step) => {
        const { x, y } = path.getPointAtLength(4 * step);
        return [x, y];
      }),
    ),
  );
  return [...new Set(namesOf(points.map(cellUnder).filter((cell) => MAZE.has(cell))))];
}

/** Undoes `pixelAt`, by closing in on the place. */
function cellUnder(pixel: number[]) {
  let place = [0, 0];
  for (let step = 0; step < 12; step++)
    place = pixelAt(place).map((at, axis) => place[axis] + (pixel[axis] - at) / CELL);
  return { row: Math.floor(place[1]), col: Math.floor(place[0]) };
}
