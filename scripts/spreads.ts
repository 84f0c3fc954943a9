// Makes the two spreads in docs/printing.md. It needs Poppler's pdftoppm.

import { execFileSync } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { planBook, writeBook, type BookOptions } from "../src/print.ts";

const [WIDTH, HEIGHT, EDGE] = [680, 880, 14];

/** Each with the number of its left page. */
const SPREADS: Record<string, [BookOptions, number]> = {
  children: [{ age: "4..8", count: 60, color: true }, 24],
  adults: [{ difficulty: "medium..expert", count: 18 }, 22],
};

for (const [name, [options, left]] of Object.entries(SPREADS)) {
  const book = planBook({ ...options, title: "Mazes", author: "A. Name", paper: "8.5x11in", seed: "owl" });
  const pdf = await buffer(writeBook({ ...book, pages: book.pages.slice(left - 1, left + 1) }));
  const pages = ["1", "2"].map((page, side) => ({
    input: execFileSync("pdftoppm", ["-png", "-r", "80", "-f", page, "-l", page], { input: pdf }),
    left: EDGE + side * (WIDTH + 1),
    top: EDGE,
  }));
  const create = {
    width: 2 * (WIDTH + EDGE) + 1,
    height: HEIGHT + 2 * EDGE,
    channels: 3,
    background: "#d5d8dd",
  } as const;
  const path = fileURLToPath(new URL(`../docs/images/spread-${name}.png`, import.meta.url));
  await sharp({ create }).composite(pages).png({ palette: true, colors: 64, dither: 0 }).toFile(path);
}
