import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import sharp from "sharp";
import { test } from "vitest";
import { planBook, writeBook } from "../../src/print.ts";
import { ROOT } from "../support/command.ts";

const FONTS = join(ROOT, "node_modules/@fontsource/noto-sans-sc/files");
export const CYRILLIC_FONT = join(FONTS, "noto-sans-sc-cyrillic-400-normal.woff");
export const DEVANAGARI_FONT = join(FONTS, "../../noto-sans/files/noto-sans-devanagari-500-normal.woff");
export const CYRILLIC_WOFF2 = join(FONTS, "noto-sans-sc-cyrillic-400-normal.woff2");

const NO_POPPLER = "pdftoppm is not installed. Install Poppler: apt install poppler-utils, or brew install poppler.";
const hasPoppler = spawnSync("pdftoppm", ["-v"]).error === undefined;

/** A test that reads a PDF with Poppler. Without it, the test fails in CI and is loudly skipped elsewhere. */
export function printTest(name, body) {
  test(name, (context) => {
    if (hasPoppler) return body();
    if (process.env.CI) throw new Error(NO_POPPLER);
    process.stderr.write(`\nNOT TESTED: ${name}\n${NO_POPPLER}\n`);
    context.skip(NO_POPPLER);
  });
}

export async function bytesOf(chunks) {
  const all = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}

export async function printed(options) {
  const book = planBook({ seed: "owl", ...options });
  return { book, pdf: await bytesOf(writeBook(book)) };
}

function poppler(tool, args, pdf) {
  return execFileSync(tool, args, { input: pdf, maxBuffer: 1 << 28 });
}

/** A page, or a box of it given in points, as a PNG. */
export function rasterize(pdf, { page = 1, dpi = 100, box, gray = false } = {}) {
  const pixels = (points) => String(Math.round((points * dpi) / 72));
  const crop = box ? ["-x", pixels(box.x), "-y", pixels(box.y), "-W", pixels(box.width), "-H", pixels(box.height)] : [];
  const args = ["-png", "-r", `${dpi}`, "-f", `${page}`, "-l", `${page}`, ...crop, ...(gray ? ["-gray"] : [])];
  return poppler("pdftoppm", args, pdf);
}

export async function pixelsOf(png) {
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data: new Uint8ClampedArray(data), width: info.width, height: info.height };
}

/** How many pixels are dark, and how far the outermost ones are from each edge. */
export async function inkOf(png) {
  const { data, width, height } = await pixelsOf(png);
  const ink = { count: 0, left: width, right: width, top: height, bottom: height };
  for (let i = 0; i < width * height; i++) {
    if (data[4 * i + 1] > 160) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    ink.count++;
    ink.left = Math.min(ink.left, x);
    ink.right = Math.min(ink.right, width - 1 - x);
    ink.top = Math.min(ink.top, y);
    ink.bottom = Math.min(ink.bottom, height - 1 - y);
  }
  return ink;
}

/** The text of each page. */
export function textsOf(pdf) {
  return poppler("pdftotext", ["-raw", "-", "-"], pdf).toString().split("\f").slice(0, -1);
}

export function describePdf(tool, pdf) {
  return poppler(tool, ["-"], pdf).toString();
}

function contentOf(pdf) {
  const streams = [...pdf.toString("latin1").matchAll(/\nstream\n(.*?)\nendstream/gs)];
  return streams.map(([, data]) => inflateSync(Buffer.from(data, "latin1")).toString("latin1")).join("\n");
}

/** Every width that a page sets for its lines. */
export function lineWidthsOf(pdf) {
  return [...contentOf(pdf).matchAll(/^([\d.]+) w$/gm)].map(([, width]) => Number(width));
}

export function textSizesOf(pdf) {
  return [...contentOf(pdf).matchAll(/^\/F\d+ ([\d.]+) Tf$/gm)].map(([, size]) => Number(size));
}

/** Every color that a page sets, as red, green and blue from 0 to 1. */
export function colorsOf(pdf) {
  return [...contentOf(pdf).matchAll(/^([\d.]+) ([\d.]+) ([\d.]+) scn$/gim)].map((match) => match.slice(1).map(Number));
}

/** Pages as gray pixels, with no smoothing. */
export function graysOf(pdf, { dpi, first = 1, last = 0 }) {
  const args = ["-gray", "-aa", "no", "-aaVector", "no", "-r", `${dpi}`, "-f", `${first}`, "-l", `${last}`];
  const bytes = poppler("pdftoppm", args, pdf);
  const pages = [];
  for (let at = 0; at < bytes.length;) {
    const [header, ...size] = /^P5\n(\d+) (\d+)\n255\n/.exec(bytes.toString("latin1", at, at + 30));
    const [width, height] = size.map(Number);
    at += header.length + width * height;
    pages.push({ width, height, pixels: bytes.subarray(at - width * height, at) });
  }
  return pages;
}

export function itemsOf(page, kind) {
  return page.items.filter((item) => item.kind === kind);
}
