// Draws mazes as other programs do, through SVG and with none of our own drawing code.

import sharp from "sharp";
import { encode } from "uqr";
import { readMaze } from "../../src/files.ts";
import { generate } from "../../src/generate/generate.ts";
import { Random } from "../../src/maze/random.ts";

/** The grid in a picture. Where the picture shows no ends, they are asked for in the corners. */
export async function readPicture(bytes) {
  const { picture } = await readMaze(bytes).catch((error) => {
    if (error.reason?.key !== "picture.noEnds") throw error;
    return readMaze(bytes, { ends: "corners" });
  });
  return picture;
}

/** A maze as rows of tiles, `#` for wall. With `doors`, its outer wall has an opening at the top and the bottom. */
export function blocksOf(maze, doors?: [number, number]) {
  const tiles = Array.from({ length: 2 * maze.rows + 1 }, () => Array(2 * maze.cols + 1).fill("#"));
  for (let row = 0; row < maze.rows; row++) {
    for (let col = 0; col < maze.cols; col++) {
      if (!maze.has({ row, col })) continue;
      tiles[2 * row + 1][2 * col + 1] = " ";
      for (const exit of maze.exits({ row, col })) tiles[row + exit.row + 1][col + exit.col + 1] = " ";
    }
  }
  if (doors) tiles[0][2 * doors[0] + 1] = tiles[2 * maze.rows][2 * doors[1] + 1] = " ";
  return tiles.map((row) => row.join(""));
}

/** What was read, in the form of `blocksOf`. Openings show only in a maze of tiles. */
export function blocksRead(maze) {
  if (maze.unit === "cell") return blocksOf(maze);
  return Array.from({ length: maze.rows }, (_, row) =>
    Array.from({ length: maze.cols }, (_, col) => (maze.has({ row, col }) ? " " : "#")).join(""),
  );
}

export interface Style {
  /** From one grid line to the next, in pixels. */
  pitch?: number;
  pitchDown?: number;
  wall?: number;
  margin?: number;
  ink?: string;
  /** `none` is transparent. */
  paper?: string;
  isCrisp?: boolean;
  /** SVG below and above the walls, given the middle of each cell and the size of the maze. */
  under?: Decoration;
  over?: Decoration;
}
type Decoration = (at: (row: number, col: number) => [number, number], width: number, height: number) => string;

export function svgOf(blocks: string[], style: Style = {}) {
  const { pitch = 16, pitchDown = pitch, wall = 2, margin = 10, ink = "#000", paper = "#fff" } = style;
  const edge = (index, step) => margin + (index >> 1) * step + (index & 1) * wall;
  const [right, bottom] = [edge(blocks[0].length, pitch), edge(blocks.length, pitchDown)];
  const walls = blocks.flatMap((line, row) =>
    [...line.matchAll(/#+/g)].map(({ index, 0: run }) => {
      const [x, y] = [edge(index, pitch), edge(row, pitchDown)];
      return `M${x} ${y}H${edge(index + run.length, pitch)}V${edge(row + 1, pitchDown)}H${x}z`;
    }),
  );
  const at = (row, col) => [margin + wall / 2 + (col + 0.5) * pitch, margin + wall / 2 + (row + 0.5) * pitchDown];
  const decorate = (decoration) => decoration?.(at, right - margin, bottom - margin) ?? "";
  return picture(
    Math.ceil(right + margin),
    Math.ceil(bottom + margin),
    `${decorate(style.under)}
     <path d="${walls.join("")}" fill="${ink}" shape-rendering="${style.isCrisp ? "crispEdges" : "auto"}"/>
     ${decorate(style.over)}`,
    paper,
  );
}

export function picture(width: number, height: number, body: string, paper = "#fff") {
  return sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
      <rect width="100%" height="100%" fill="${paper}"/>${body}</svg>`),
  );
}

export const dot = ([x, y], radius, color) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${color}"/>`;

export const label = ([x, y], size, text, color = "#000") =>
  `<text x="${x}" y="${y + 0.36 * size}" font-size="${size}" font-family="sans-serif" text-anchor="middle" fill="${color}">${text}</text>`;

export const line = (points, width, color) =>
  `<polyline points="${points.join(" ")}" fill="none" stroke="${color}" stroke-width="${width}"/>`;

const COLORS = [
  ["#000", "#fff"],
  ["#000", "#fff"],
  ["#444", "#f3efe0"],
  ["#eee", "#16161e"],
  ["#1a3faa", "#fff"],
  ["#fff", "#24508f"],
  ["#6b3410", "#ffe9b0"],
  ["#35e0ff", "#000"],
  ["#888", "#fff"],
];
const ALGORITHMS = ["backtracker", "prim", "kruskal", "wilson", "eller", "division", "sidewinder", "binary-tree"];

/** A random maze in a random style, with the blocks that it should read as. */
export async function randomPicture(seed: number) {
  const random = new Random(String(seed));
  const between = (least, most) => least + ((most - least) * random.below(10_000)) / 10_000;
  const oneOf = (list) => list[random.below(list.length)];
  const [rows, cols] = [3 + random.below(22), 3 + random.below(22)];
  const maze = generate({ rows, cols, seed, algorithm: oneOf(ALGORITHMS), braid: oneOf([0, 0, 0, 0.5]) });
  const doors = oneOf([true, true, false]) ? [random.below(cols), random.below(cols)] : undefined;
  const format = oneOf(["png", "png", "jpeg", "jpeg", "webp", "gif"]);
  const isLossy = format === "jpeg" || format === "webp";
  const round = oneOf([Math.round, (value) => value]);
  const unit = oneOf(["cell", "cell", "tile"]);
  const pitch = unit === "tile" ? 2 * round(between(3, 14)) : round(between(isLossy ? 9 : 6, 32));
  const wall = unit === "tile" ? pitch / 2 : Math.max(1, round(pitch * oneOf([0.05, 0.1, 0.15, 0.25, 0.33])));
  const [ink, paper] = oneOf(COLORS);
  const margin = oneOf([0, round(between(1, 40)), round(between(1, 40))]);
  const hasDots = pitch - wall >= 8 && random.below(3) === 0;
  const style = {
    pitch,
    pitchDown: unit === "cell" ? oneOf([pitch, pitch, pitch, round(pitch * between(1, 1.6))]) : pitch,
    wall,
    margin,
    ink,
    paper: format === "png" ? oneOf([paper, paper, "none"]) : paper,
    // Snapped to pixels, a small tile with a fraction can truly give walls that are thinner than the passages.
    isCrisp: oneOf([true, false]) && (unit === "cell" || wall > 8),
    over: (at) =>
      hasDots
        ? dot(at(rows - 1, 0), 0.35 * (pitch - wall), "#18a030") +
          dot(at(0, cols - 1), 0.35 * (pitch - wall), "#e02020")
        : "",
  };
  const options = isLossy ? { quality: 40 + random.below(56) } : {};
  const bytes = await svgOf(blocksOf(maze, doors), style)
    .toFormat(format, { ...options, effort: 1 })
    .toBuffer();
  const cell = (row, col) => (unit === "tile" ? { row: 2 * row + 1, col: 2 * col + 1 } : { row, col });
  return {
    bytes,
    unit,
    blocks: blocksOf(maze, unit === "tile" ? doors : undefined),
    ends: hasDots ? { start: cell(rows - 1, 0), goal: cell(0, cols - 1) } : {},
    endsFrom: hasDots ? "marks" : doors ? "openings" : "options",
    summary: JSON.stringify({ seed, rows, cols, format, ...options, ...style, doors, hasDots }),
  };
}

/** The squares of a table of truth values, as SVG. */
export function squares(rows: boolean[][], left: number, top: number, size: number) {
  const dark = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${left + x * size} ${top + y * size}h${size}v${size}h${-size}z` : "")),
  );
  return `<path d="${dark.join("")}"/>`;
}

export const qrCode = (text, left, top, size) => squares(encode(text, { border: 0 }).data, left, top, size);

/** The key of the refusal that an attempt ends in. */
export const refusalOf = (attempt) =>
  Promise.resolve()
    .then(attempt)
    .then(
      () => "no refusal",
      (error) => error.reason?.key ?? Promise.reject(error),
    );
