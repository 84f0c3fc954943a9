// Makes the two spreads in docs/printing.md. It needs Poppler's pdftoppm.

import { execFileSync } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { planBook, writeBook, type BookOptions, type Page } from "../src/print.ts";

const [WIDTH, HEIGHT, EDGE] = [680, 880, 14];

const SPREADS: Record<string, BookOptions> = {
  children: { age: "4..8", count: 24, color: true },
  adults: { difficulty: "medium..expert", count: 18 },
};

for (const [name, options] of Object.entries(SPREADS)) {
  const book = planBook({ ...options, title: "Mazes", author: "A. Name", paper: "8.5x11in", seed: "owl" });
  const mazeOn = ({ items }: Page): number | undefined => items.find((item) => item.kind === "maze")?.puzzle;
  const appeal = (page: Page): number =>
    page.section === "puzzles" ? (book.puzzles[Number(mazeOn(page))].appeal ?? 0) : -Infinity;
  // A spread begins on an even page.
  const spreads = book.pages.flatMap((_, index) => (index % 2 === 1 ? [book.pages.slice(index, index + 2)] : []));
  const score = (spread: readonly Page[]): number => spread.reduce((sum, page) => sum + appeal(page), 0);
  const best = spreads.reduce((a, b) => (score(b) > score(a) ? b : a));
  const pdf = await buffer(writeBook({ ...book, pages: best }));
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
