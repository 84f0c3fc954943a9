// The pages that every kind of book has around its puzzles.

import type { Sheet } from "./edition.ts";
import { SOFT_INK, type Item } from "./page.ts";
import { Column, inset, paragraph } from "./pieces.ts";
import { textItem, widthOf } from "./text.ts";

const LEADER_GAP = 6;
const DRAWING_GAP = 28;
/** A longer list of contents goes on over the page. */
export const ENTRIES_A_PAGE = 14;

export function copyrightPage({ design, body }: Sheet): Item[] {
  const { title, author, year, isbn, words, titleFace, font } = design;
  const setting = { size: 9, leading: 1.45, face: design.edition.isForChildren ? "plain" : titleFace, font } as const;
  const lines = [title, words.copyright(year, author), words.rights, isbn && words.isbn(isbn)];
  const fill = (column: Column): Column =>
    lines.reduce((filled, line) => (line ? filled.text(line, setting).skip(7) : filled), column);
  const place = inset(body, Math.max(0, body.width - 300) / 2, 0);
  return fill(new Column(place).skip(place.height - fill(new Column(place)).strip.height)).items;
}

export interface ContentsLine {
  readonly title: string;
  readonly page: number;
}

/** With how to play under it, where there is room. */
export function contentsPage({ design, body }: Sheet, entries: readonly ContentsLine[]): Item[] {
  const { edition, words, titleFace: face, font } = design;
  const place = inset(body, 0.1 * body.width, 0.05 * body.height);
  const size = Math.max(
    9,
    Math.min(place.width / (edition.isForChildren ? 19 : 28), place.height / (2.2 * entries.length + 14)),
  );
  const column = new Column(place);
  const addHeading = (text: string): Column => {
    const { items, height } = edition.heading(design, text, column.rest);
    return column.add(height + size / 2, () => items);
  };
  addHeading(words.contents);
  for (const { title, page } of entries) {
    const { x, width } = place;
    const name = paragraph(title, { ...column.rest, width: width - 3 * size }, { size, face, font, align: "left" });
    column.add(name.height + 0.9 * size, (row) => {
      const last = name.items.findLast((item) => item.kind === "text");
      const y = last?.y ?? row.y + 0.9 * size;
      const from = x + (last ? widthOf(last.text, last.size, { face, font }) : 0) + LEADER_GAP;
      // Counted from the right, so that the dots of all lines stand in columns.
      const length = Math.max(0, LEADER_GAP * Math.floor((x + width - 2.4 * size - from) / LEADER_GAP));
      const leader: Item = {
        kind: "dots",
        x: x + width - 2.4 * size - length,
        y: y - 1,
        width: length,
        height: 0,
        gap: LEADER_GAP,
      };
      return [...name.items, leader, textItem(String(page), { x: x + width, y, size, align: "right", face })];
    });
  }
  const rules = edition.isForChildren ? words.rulesForChildren : words.rulesForAdults;
  if (column.rest.height < 12 * size) return column.items;
  column.skip(Math.min(3 * size, column.rest.height - 12 * size));
  return addHeading(words.howToPlay).text(rules, {
    size: Math.max(9, 0.8 * size),
    face,
    leading: 1.45,
    color: SOFT_INK,
  }).items;
}

/** Dots to draw a maze on. */
export function drawingPage({ design, body }: Sheet, heading: string): Item[] {
  const { items, height } = design.edition.heading(design, heading, body);
  const room = inset(new Column(body).skip(height).rest, 4);
  const grid = inset(room, (room.width % DRAWING_GAP) / 2, (room.height % DRAWING_GAP) / 2);
  return [...items, { kind: "dots", ...grid, gap: DRAWING_GAP }];
}
