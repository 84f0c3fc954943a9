// Paper sizes and lengths as people write them. Everything on a page is measured in points, 72 to the inch.

import { PRINT } from "../i18n/en/print.ts";
import { MazeError, quote } from "../maze/error.ts";
import { AMOUNT, compact, POINTS_IN, pointsOf, UNIT, type LengthUnit } from "../options/lengths.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const PAPERS = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
  a5: { width: 419.53, height: 595.28 },
  a3: { width: 841.89, height: 1190.55 },
  legal: { width: 612, height: 1008 },
} as const satisfies Record<string, Size>;

type PaperName = keyof typeof PAPERS;

const SHORTEST_SIDE = 3 * POINTS_IN.in;
const LONGEST_SIDE = 50 * POINTS_IN.in;
const TRIM_SIZE = new RegExp(`^${AMOUNT}${UNIT}?[x×*]${AMOUNT}${UNIT}?$`);

export function isPaperName(paper: string): boolean {
  return Object.hasOwn(PAPERS, compact(paper));
}

/** A named paper, or a trim size as WIDTHxHEIGHT. Printers give those in inches unless they say otherwise. */
export function parsePaper(paper: string): Size {
  if (isPaperName(paper)) return PAPERS[compact(paper) as PaperName];
  const match = TRIM_SIZE.exec(compact(paper));
  if (!match) throw new MazeError(PRINT.unknownPaper(quote(paper), Object.keys(PAPERS)));
  const unit = (match[4] ?? match[2] ?? "in") as LengthUnit;
  const width = Number(match[1]) * POINTS_IN[(match[2] ?? unit) as LengthUnit];
  const height = Number(match[3]) * POINTS_IN[unit];
  if (Math.min(width, height) >= SHORTEST_SIDE && Math.max(width, height) <= LONGEST_SIDE) return { width, height };
  throw new MazeError(PRINT.paperOutOfRange(quote(paper)), "limit");
}

export function parseBinding(length: string): number {
  const points = compact(length) === "0" ? 0 : pointsOf(length);
  if (points !== undefined) return points;
  throw new MazeError(PRINT.badBinding(quote(length)));
}
