// Small things that pages are put together from.

import type { Point } from "../maze/lattices/lattice.ts";
import { SMALLEST_TEXT } from "./kdp.ts";
import { INK, type ArtItem, type BoxItem, type Item, type Paint, type PolygonItem, type Rect } from "./page.ts";
import { textItem, widthOf, wrap, type TextStyle } from "./text.ts";

/** A strip of a page: what is in it, and the height that it takes. */
export interface Strip {
  readonly items: Item[];
  readonly height: number;
}

export const EMPTY: Strip = { items: [], height: 0 };

export interface Lettering extends TextStyle {
  readonly size: number;
  /** The text is set smaller until it needs no more lines than this, or is as small as `least`. */
  readonly lines?: number;
  readonly least?: number;
  /** From one line to the next, in ems. */
  readonly leading?: number;
  readonly color?: string;
  readonly align?: "left" | "center";
}

/** Text from the top of a column down. Centered lines are made about equally long. */
export function paragraph(text: string, { x, y, width }: Omit<Rect, "height">, setting: Lettering): Strip {
  if (text === "") return EMPTY;
  const { lines: most = Infinity, least = SMALLEST_TEXT, leading = 1.2, color = INK, align = "center" } = setting;
  const { face, spacing, font } = setting;
  // Chinese has no spaces, and may break anywhere.
  const words = text.split(" ").filter((word) => !/\p{sc=Han}/u.test(word));
  const longest = Math.max(0, ...words.map((word) => widthOf(` ${word}`, 1, setting)));
  let size = Math.max(least, Math.min(setting.size, width / longest));
  while (size > least && wrap(text, size, width, setting).length > most) size = Math.max(least, 0.95 * size);

  let lines = wrap(text, size, width, setting);
  for (let room = 0.94 * width; align === "center" && lines.length > 1 && room > size * longest; room *= 0.94) {
    const evener = wrap(text, size, room, setting);
    if (evener.length > lines.length) break;
    lines = evener;
  }
  const style = { size, align, color, face, spacing, maxWidth: width, ...(font && { isTitle: true }) };
  const items = lines.map((line, index) =>
    textItem(line, { ...style, x: align === "left" ? x : x + width / 2, y: y + size * (0.9 + index * leading) }),
  );
  return { items, height: size * (1.2 + (lines.length - 1) * leading) };
}

/** Fills a column from the top down. */
export class Column {
  readonly items: Item[] = [];
  readonly #box: Rect;
  #y: number;

  constructor(box: Rect) {
    this.#box = box;
    this.#y = box.y;
  }

  /** What is still empty. */
  get rest(): Rect {
    return { ...this.#box, y: this.#y, height: this.#box.y + this.#box.height - this.#y };
  }

  get strip(): Strip {
    return { items: this.items, height: this.#y - this.#box.y };
  }

  skip(height: number): this {
    this.#y += height;
    return this;
  }

  text(text: string, setting: Lettering): this {
    const { items, height } = paragraph(text, this.rest, setting);
    this.items.push(...items);
    return this.skip(height);
  }

  /** Whatever `fill` puts into the next `height` points. */
  add(height: number, fill: (box: Rect) => Item | readonly Item[]): this {
    this.items.push(...[fill({ ...this.rest, height })].flat());
    return this.skip(height);
  }

  /** A line across the middle `share` of the column. */
  rule(share: number, color?: string): this {
    return this.add(0, ({ x, y, width }) => ({
      kind: "rule",
      x: x + ((1 - share) * width) / 2,
      y,
      width: share * width,
      color,
    }));
  }
}

export function inset({ x, y, width, height }: Rect, across: number, down: number = across): Rect {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function squareAt({ x, y }: Point, side: number): Rect {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

/** A box cut into equal parts, from left to right. */
export function columnsOf(rect: Rect, count: number): Rect[] {
  const width = rect.width / count;
  return Array.from({ length: count }, (_, index) => ({ ...rect, x: rect.x + index * width, width }));
}

export function box({ x, y, width, height }: Rect, radius: number, paint: Paint): BoxItem {
  return { kind: "box", x, y, width, height, radius: Math.min(radius, width / 2, height / 2), ...paint };
}

export function disc(center: Point, radius: number, paint: Paint): BoxItem {
  return box(squareAt(center, 2 * radius), radius, paint);
}

/** `depth` is how far out the notches lie, as a share of the radius. */
export function star({ x, y }: Point, radius: number, paint: Paint, points = 5, depth = 0.52): PolygonItem {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, reach] = [(Math.PI * index) / points, index % 2 === 0 ? radius : depth * radius];
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  });
  return { kind: "polygon", corners, ...paint };
}

export function picture(art: string, center: Point, size: number, color: string = INK): ArtItem {
  return { kind: "art", art, ...squareAt(center, size), color };
}

/** One short line, with its middle at a point. */
export function label(text: string, { x, y }: Point, { size, face, spacing, color = INK }: Lettering): Item {
  const legible = Math.max(SMALLEST_TEXT, size);
  return textItem(text, { x, y: y + 0.35 * legible, size: legible, align: "center", face, spacing, color });
}

/** A label, and a line to write on. */
export function blank(text: string, { x, y }: Point, width: number, { size, face, color = INK }: Lettering): Item[] {
  const indent = widthOf(text, size, { face }) + 9;
  return [
    textItem(text, { x, y, size, face, color, maxWidth: indent - 2 }),
    { kind: "rule", x: x + indent, y: y + 1.5, width: width - indent },
  ];
}
