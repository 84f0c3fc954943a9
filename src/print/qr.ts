import { encode } from "uqr";
import { traceRectangle, type Pen } from "../draw/pen.ts";
import type { QrItem } from "./page.ts";

/** A phone reads squares of about half a millimeter at arm's length, and a third of one from close up. */
const USUAL_MODULE = 1.5;
const SMALLEST_MODULE = 1;
/** Scanners want this many blank modules on every side. */
const QUIET_MODULES = 4;
/** Past this, a code gives up some of its error correction to stay small. */
const LONGEST_STURDY_URL = 120;

function modulesOf(url: string, maskPattern = -1): boolean[][] {
  return encode(url, { ecc: url.length > LONGEST_STURDY_URL ? "L" : "M", border: 0, maskPattern }).data;
}

/** The side of a URL's QR code in points, up to `wanted` where it still scans, and the blank that it needs around it. */
export function sizeQr(url: string, wanted: number): { side: number; quiet: number } {
  // Choosing the best mask is most of the work, and does not change the size.
  const count = modulesOf(url, 0).length;
  const module = Math.max(SMALLEST_MODULE, Math.min(USUAL_MODULE, wanted / count));
  return { side: count * module, quiet: QUIET_MODULES * module };
}

export function traceQr(pen: Pen, { x, y, width, url }: QrItem): void {
  const rows = modulesOf(url);
  const module = width / rows.length;
  rows.forEach((row, index) => {
    for (let start = row.indexOf(true); start >= 0;) {
      let end = start;
      while (row[end]) end++;
      traceRectangle(pen, x + start * module, y + index * module, x + end * module, y + (index + 1) * module);
      start = row.indexOf(true, end);
    }
  });
}
