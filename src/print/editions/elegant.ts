// A book for adults: a serif in spaced capitals, fine lines and plenty of white.

import { mix } from "../../draw/color.ts";
import type { Design } from "../design.ts";
import type { Chapter, Edition, CoverParts, Sheet } from "../edition.ts";
import { drawingPage } from "../matter.ts";
import { INK, SOFT_INK, type Item, type Puzzle, type Rect } from "../page.ts";
import { box, Column, columnsOf, inset, middleOf, star, type Lettering, type Strip } from "../pieces.ts";
import { showMaze, showpieces } from "../showpiece.ts";
import { textItem } from "../text.ts";

const GOLD = "#e0bd72";
const PALE = "#e2e2e2";

export const ELEGANT: Edition = {
  titleFace: "quiet",
  margin: 0.07,
  caption,
  wall: (cell) => Math.min(2.2, 0.15 + 0.125 * cell),
  pageNumber: ({ titleFace: face }, number, { x, y, width, height }) => [
    textItem(String(number), { x: x + width / 2, y: y + height, size: 9.5, align: "center", color: SOFT_INK, face }),
  ],
  heading: (design, text, body) =>
    new Column(body).text(text.toUpperCase(), capitals(design, Math.min(16, body.width / 24))).skip(16).strip,
  titlePage,
  opener,
  filler: (sheet) => drawingPage(sheet, sheet.design.words.yourOwn),
  fillsGaps: false,
  coverColor: "#17293f",
  cover,
};

function capitals({ titleFace: face, font }: Design, size: number, color: string = INK): Lettering {
  return { size, face, font, color, spacing: 0.2, lines: 3, leading: 1.4 };
}

function small({ titleFace: face, font }: Design, size: number, color: string = SOFT_INK): Lettering {
  return { size: Math.max(8, size), face, font, color, leading: 1.5 };
}

/** A diamond between two short lines. */
function ornament(place: Rect, color: string): Item[] {
  const { x, y } = middleOf(place);
  const [reach, gap] = [0.11 * place.width, 0.022 * place.width];
  const rules = [x - gap - reach, x + gap].map((left): Item => ({ kind: "rule", x: left, y, width: reach, color }));
  return [...rules, star({ x, y }, 0.5 * gap, { fill: color }, 2, 0.8)];
}

function caption(design: Design, { title, note = "", grade }: Puzzle, frame: Rect, number: number | undefined): Strip {
  const size = Math.max(9, Math.min(21, Math.min(frame.width, frame.height) / 21));
  const numbered = number === undefined ? undefined : design.words.number(number);
  const facts = [title && numbered, grade && design.labels[grade]].filter(Boolean).join("  ·  ");
  const column = new Column(frame).skip(0.4 * size);
  column.text((title || numbered || "").toUpperCase(), { ...capitals(design, size), lines: 2 }).skip(0.3 * size);
  return column
    .text(facts, small(design, 0.52 * size))
    .text(note, small(design, 0.55 * size, INK))
    .skip(0.7 * size).strip;
}

function titlePage({ design, puzzles, body }: Sheet): Item[] {
  const { title, subtitle, author, words } = design;
  const unit = Math.min(body.width, 0.75 * body.height) / 100;
  const column = new Column(body)
    .skip(0.12 * body.height)
    .text((title || words.untitled).toUpperCase(), capitals(design, 7.5 * unit))
    .add(9 * unit, (place) => ornament(place, INK))
    .text(subtitle ?? words.forAdults(puzzles.length), small(design, 3 * unit))
    .skip(9 * unit);
  return column
    .add(column.rest.height - 22 * unit, (place) =>
      showMaze(design, puzzles, showpieces(puzzles, place)[0], inset(place, 14 * unit, 0)),
    )
    .skip(11 * unit)
    .text(author.toUpperCase(), capitals(design, 3 * unit)).items;
}

function opener({ design, puzzles, body, ground }: Sheet, { number, title, note, puzzles: own }: Chapter): Item[] {
  const { words, bleed } = design;
  const unit = Math.min(body.width, 0.75 * body.height) / 100;
  const column = new Column(inset(body, 8 * unit, 0))
    .skip(0.2 * body.height)
    .text(words.part(number).toUpperCase(), capitals(design, Math.max(8, 2.4 * unit), SOFT_INK))
    .skip(3 * unit)
    .text(title.toUpperCase(), capitals(design, 7 * unit))
    .add(9 * unit, (place) => ornament(place, INK))
    .text(note ?? words.mazes(own.length), small(design, 2.8 * unit))
    .skip(8 * unit);
  const look = { wallColor: "#8c8c8c" };
  column.add(Math.min(52 * unit, column.rest.height), (place) =>
    showMaze(design, puzzles, showpieces(puzzles, place, own)[0], place, look),
  );
  return [...(bleed ? [box(ground, 0, { fill: PALE })] : []), ...column.items];
}

function cover({ design, puzzles, front, back, barcode, color, ink }: CoverParts): Item[] {
  const { title, subtitle, author, blurb, words, hasKey } = design;
  const unit = Math.min(front.width, 0.78 * front.height) / 100;
  const gilt = mix(GOLD, ink, ink === INK ? 0.75 : 0);
  const look = { wallColor: gilt, background: color, floorColor: color };
  const inner = Math.max(27, 6 * unit);

  const face = new Column(inset(front, inner + 6 * unit))
    .skip(2 * unit)
    .text((title || words.untitled).toUpperCase(), {
      ...capitals(design, 8.4 * unit, ink),
      spacing: 0.14,
      leading: 1.25,
    })
    .add(7 * unit, (place) => ornament(place, gilt))
    .text(subtitle ?? words.forAdults(puzzles.length), small(design, 3.2 * unit, gilt))
    .skip(4 * unit);
  const [first] = showpieces(puzzles, { ...face.rest, height: face.rest.height - 10 * unit });
  face
    .add(face.rest.height - 10 * unit, (place) => showMaze(design, puzzles, first, place, look))
    .skip(5.5 * unit)
    .text(author.toUpperCase(), { ...capitals(design, 3.2 * unit, ink), lines: 1 });

  const rear = new Column(inset({ ...back, height: barcode.y - back.y + 8 * unit }, 14 * unit))
    .skip(4 * unit)
    .text((title || words.untitled).toUpperCase(), capitals(design, 3.6 * unit, gilt))
    .add(9 * unit, (place) => ornament(place, gilt))
    .text(blurb ?? words.blurbForAdults, { ...small(design, 3 * unit, ink), lines: 9, leading: 1.6 })
    .skip(3 * unit)
    .text(hasKey ? words.withAnswers : "", small(design, 2.4 * unit, gilt))
    .skip(5 * unit);
  rear.add(rear.rest.height, (place) => {
    const shelf = inset(place, -7 * unit, 0);
    const others = showpieces(puzzles, columnsOf(shelf, 2)[0]).filter((index) => index !== first);
    return columnsOf(shelf, Math.min(2, others.length)).flatMap((part, index) =>
      showMaze(design, puzzles, others[index], inset(part, 2 * unit, 0), look),
    );
  });
  const borders = [0, 0.9 * unit].map((gap) =>
    box(inset(front, inner + gap), 0, { stroke: gilt, lineWidth: gap ? 0.75 : 1.5 }),
  );
  return [...borders, ...face.items, ...rear.items];
}
