// Plain pages for a class. Bound as a book, they borrow the other pages of the elegant edition.

import type { Design } from "../design.ts";
import type { Edition } from "../edition.ts";
import { SOFT_INK, type Item, type Puzzle, type Rect } from "../page.ts";
import { Column, type Strip } from "../pieces.ts";
import { textItem } from "../text.ts";
import { ELEGANT } from "./elegant.ts";

export const WORKSHEET: Edition = {
  ...ELEGANT,
  isPlain: true,
  titleFace: "friendly",
  margin: 0.075,
  caption,
  wall: undefined,
  pageNumber: (_design, number, { x, y, width, height }) => [
    textItem(String(number), { x: x + width / 2, y: y + height, size: 9, align: "center", color: SOFT_INK }),
  ],
  heading: ({ titleFace: face }, text, body) =>
    new Column(body).text(text, { size: Math.min(24, Math.max(14, body.width / 20)), face }).skip(8).strip,
};

function caption(design: Design, puzzle: Puzzle, frame: Rect, number: number | undefined): Strip {
  const { labels, titleFace: face, font } = design;
  const { grade, title = "", note = "" } = puzzle;
  const size = Math.max(10, Math.min(17, Math.min(frame.width, frame.height) / 24));
  const column = new Column(frame);
  if (number !== undefined || grade) {
    column.add(2.2 * size, ({ x, y: top, width }) => {
      const y = top + size;
      const items: Item[] = [{ kind: "rule", x, y: top + 1.4 * size, width }];
      if (number !== undefined) items.push(textItem(labels.maze(number), { x, y, size }));
      if (!grade) return items;
      const small = Math.max(8, 0.62 * size);
      const dots = { x: x + width - 3.6 * small, y: y - 0.68 * small, width: 3.6 * small, height: 0.68 * small };
      const name = textItem(labels[grade], {
        x: dots.x - 0.6 * small,
        y,
        size: small,
        align: "right",
        color: SOFT_INK,
      });
      return [...items, name, { kind: "grade", grade, ...dots }];
    });
  }
  column.text(title, { size: 1.2 * size, lines: 2, face, font }).text(note, { size: Math.max(8, 0.7 * size), font });
  return column.skip(title || note ? 0.5 * size : 0).strip;
}
