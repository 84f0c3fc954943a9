// Makes the pictures of printed pages: the README's, and the two spreads in docs/printing.md. It needs Poppler's pdftoppm.

import { execFileSync } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { planBook, writeBook, type Book, type BookOptions, type Page } from "../src/print.ts";

const DPI = 80;
const [WIDTH, HEIGHT, EDGE] = [8.5 * DPI, 11 * DPI, 14];

const SPREADS: Record<string, BookOptions> = {
  children: { age: "4..8", count: 24, color: true },
  adults: { difficulty: "medium..expert", count: 18 },
};

/** Each is a book of one page. */
const SHOWPIECES: BookOptions[] = [
  { age: 4, startArt: "mouse", goalArt: "cheese", color: true },
  { age: 7, outline: "octopus", color: true },
  { age: 9, outline: "t-rex", color: true },
  { age: 12, outline: "cat", color: true },
];

function plan(options: BookOptions): Book {
  return planBook({ paper: "8.5x11in", seed: "owl", ...options });
}

async function paint(book: Book, page: Page): Promise<Buffer> {
  const input = await buffer(writeBook({ ...book, pages: [page] }));
  return execFileSync("pdftoppm", ["-png", "-r", String(DPI)], { input });
}

/** The two facing pages whose mazes look best. */
function bestSpread({ pages, puzzles }: Book): Page[] {
  const mazeOn = ({ items }: Page): number | undefined => items.find((item) => item.kind === "maze")?.puzzle;
  const appeal = (page: Page): number =>
    page.section === "puzzles" ? (puzzles[Number(mazeOn(page))].appeal ?? 0) : -Infinity;
  // A spread begins on an even page.
  const spreads = pages.flatMap((_, index) => (index % 2 === 1 ? [pages.slice(index, index + 2)] : []));
  const score = (spread: readonly Page[]): number => spread.reduce((sum, page) => sum + appeal(page), 0);
  return spreads.reduce((a, b) => (score(b) > score(a) ? b : a));
}

async function saveSideBySide(name: string, pages: Promise<Buffer>[], gap: number): Promise<void> {
  const placed = (await Promise.all(pages)).map((input, i) => ({ input, left: EDGE + i * (WIDTH + gap), top: EDGE }));
  const [width, height] = [pages.length * (WIDTH + gap) - gap + 2 * EDGE, HEIGHT + 2 * EDGE];
  await sharp({ create: { width, height, channels: 3, background: "#d5d8dd" } })
    .composite(placed)
    .png({ palette: true, colors: 64, dither: 0 })
    .toFile(fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)));
}

for (const [name, options] of Object.entries(SPREADS)) {
  const book = plan({ ...options, title: "Mazes", author: "A. Name" });
  const pages = bestSpread(book).map((page) => paint(book, page));
  await saveSideBySide(`spread-${name}`, pages, 1);
}

const sheets = SHOWPIECES.map((options) => plan({ ...options, count: 1 }));
const firstPages = sheets.map((book) => paint(book, book.pages[0]));
await saveSideBySide("pages", firstPages, EDGE);
