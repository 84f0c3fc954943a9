// Lines of styled text, and ways to fit them in a width.

import { padEnd, widthOf, wrap } from "../text-width.ts";
import type { Style } from "./palette.ts";

/** Text in one style, and a line of such pieces. */
export type Span = readonly [text: string, style?: Style];
export type Line = readonly Span[];

export const SOFT: Style = { color: "soft" };
export const GOLD: Style = { color: "gold" };
export const BOLD: Style = { isBold: true };

export function lineWidth(line: Line): number {
  return line.reduce((sum, [text]) => sum + widthOf(text), 0);
}

/** A line that is too wide becomes several, in the style of its last piece. */
export function wrapLine(line: Line, width: number): Line[] {
  if (lineWidth(line) <= width) return [line];
  return wrap(line.map(([text]) => text).join(""), width).map((text) => [[text, line.at(-1)?.[1]]]);
}

/** Items side by side with a gap between them, as many to a line as fit. */
export function flow(items: readonly Line[], width: number, gap: number): Line[] {
  const lines: Line[] = [];
  for (const item of items) {
    const joined: Line = [...(lines.at(-1) ?? []), [" ".repeat(gap)], ...item];
    if (lines.length > 0 && lineWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(...wrapLine(item, width));
  }
  return lines;
}

/** Each span of a row in a column of its own. Columns after the second are left out where they do not fit. */
export function table(rows: readonly Line[], width: number): Line[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]?.[0] ?? ""))));
  const spaced = (row: Line): Line =>
    widths.map((least, column) => {
      const [text, style] = row[column] ?? [""];
      return [(column > 0 && least > 0 ? "  " : "") + padEnd(text, least), style];
    });
  while (widths.length > 2 && lineWidth(spaced(rows[0])) > width) widths.pop();
  return rows.map(spaced);
}
