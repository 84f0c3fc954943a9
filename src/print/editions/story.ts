// A book for children: a line of a story above each maze, round letters, and pictures wherever there is room.

import { Random } from "../../maze/random.ts";
import type { Design } from "../design.ts";
import type { Chapter, Edition, Sheet } from "../edition.ts";
import { drawingPage } from "../matter.ts";
import { INK, SOFT_INK, WHITE, type Item, type Puzzle, type Rect } from "../page.ts";
import { blank, box, Column, columnsOf, disc, inset, label, middleOf, picture, star } from "../pieces.ts";
import type { Lettering, Strip } from "../pieces.ts";
import { showMaze, showpieces } from "../showpiece.ts";
import { widthOf } from "../text.ts";
import { castOf, storyCover, subtitleOf } from "./story-cover.ts";

/** Paler than the start and the goal, so that no child takes it for either. */
const SCENERY_INK = "#9a9a9a";
/** In points. */
const SMALLEST_SCENERY = 34;
const LARGEST_SCENERY = 66;
const GROUND = 20;
/** These have large fields and little black. */
const TO_COLOR = ["🐢", "🚀", "🐠", "🦄", "🍦", "🐌", "🚂", "🦉"];
const PANELS = ["#dcefc9", "#d9edf9", "#fde3c8", "#e9e0f8", "#fce0e8"];
const STAR = "#ffd84d";

export const STORY: Edition = {
  isForChildren: true,
  titleFace: "friendly",
  arrowColor: "#d6452f",
  margin: 0.055,
  caption,
  wall: (cell) => Math.min(6, 0.45 + 0.1 * cell),
  scenery,
  pageNumber: ({ titleFace: face }, number, line) => {
    const center = { x: middleOf(line).x, y: line.y + line.height - 11.5 };
    const size = number < 100 ? 11 : 9;
    return [disc(center, 11, { stroke: INK, lineWidth: 1 }), label(String(number), center, { size, face })];
  },
  heading: (design, text, body) =>
    new Column(body).text(text, round(design, Math.min(36, body.width / 13))).skip(12).strip,
  titlePage,
  ownerPage,
  opener,
  filler,
  fillsGaps: true,
  lastPage: certificate,
  coverColor: "#2fb4e9",
  cover: storyCover,
};

function round({ titleFace: face, font }: Design, size: number, color: string = INK): Lettering {
  return { size: Math.max(8, size), face, font, color, lines: 2, leading: 1.12 };
}

/** A hundredth of the page, so that it looks the same on any paper. */
function unitOf({ width, height }: Rect): number {
  return Math.min(width, 0.75 * height) / 100;
}

function caption(design: Design, { title, note = "" }: Puzzle, frame: Rect, number: number | undefined): Strip {
  const text = title ?? (number === undefined ? "" : design.labels.maze(number));
  const setting = round(design, Math.min(frame.width / 12.5, frame.height / 13));
  // A line that nearly fits is set a little smaller, and leaves the maze more room.
  const lines = widthOf(text, 0.78 * setting.size, setting) < frame.width ? 1 : 2;
  return new Column(frame)
    .text(text, { ...setting, lines })
    .skip(note ? 0.15 * setting.size : 0)
    .text(note, { ...round(design, 0.46 * setting.size, SOFT_INK), lines: 3 })
    .skip(0.4 * setting.size).strip;
}

function scenery({ scenery: pictures, title = "", tint }: Puzzle, room: Rect, maze: Rect): Item[] {
  if (!pictures) return [];
  const random = new Random(title, "scenery");
  /** `footAt` gives the height on which a picture of some size stands. */
  const row = (
    arts: readonly string[],
    band: Rect,
    count: number,
    footAt: (x: number, size: number) => number,
  ): Item[] => {
    const largest = Math.min(LARGEST_SCENERY, band.height - 12, band.width / 7);
    if (largest < SMALLEST_SCENERY) return [];
    return columnsOf(band, count).map((place, index) => {
      const size = largest * (0.75 + random.below(26) / 100);
      const x = middleOf(place).x + ((random.below(101) - 50) / 150) * (place.width - size);
      return picture(arts[index % arts.length], { x, y: footAt(x, size) - size / 2 }, size, SCENERY_INK);
    });
  };
  const floating = (arts: readonly string[], band: Rect): Item[] =>
    row(arts, band, 3, (_, size) => band.y + size + (random.below(101) / 100) * (band.height - 12 - size) + 6);

  const [top, floor] = [maze.y + maze.height, room.y + room.height - 6];
  const sky = floating(pictures.above, { ...room, height: maze.y - room.y });
  const below = { ...room, y: top, height: floor - top };
  if (pictures.floats) return [...sky, ...floating(pictures.below, below)];
  const phase = random.below(7);
  const crest = (x: number): number => floor - GROUND * (0.7 + 0.3 * Math.sin(phase + (10 * x) / room.width));
  const plants = row(
    pictures.below,
    inset({ ...below, height: below.height - GROUND }, 8, 0),
    6,
    (x, size) => crest(x) + 0.17 * size,
  );
  if (plants.length === 0) return sky;
  const line = Array.from({ length: 81 }, (_, step) => room.x + (step * room.width) / 80).map((x) => ({
    x,
    y: crest(x),
  }));
  const corners = [...line, { x: room.x + room.width, y: floor }, { x: room.x, y: floor }];
  return [...sky, { kind: "polygon", corners, fill: tint }, ...plants];
}

/** A picture to color and dots to draw on, in turn. */
function filler(sheet: Sheet, turn: number): Item[] {
  const { design, body } = sheet;
  if (turn % 2 === 1) return drawingPage(sheet, design.words.drawYourOwn);
  const { items, height } = design.edition.heading(design, design.words.colorMe, body);
  const room = new Column(body).skip(height).rest;
  return [...items, picture(TO_COLOR[(turn / 2) % TO_COLOR.length], middleOf(room), Math.min(room.width, room.height))];
}

/** A row of the book's own characters. */
function parade(cast: readonly string[], place: Rect, isOnDiscs = false): Item[] {
  return columnsOf(place, cast.length).flatMap((part, index) => {
    const [center, size] = [middleOf(part), Math.min(0.88 * part.width, part.height)];
    if (!isOnDiscs) return picture(cast[index], center, 0.85 * size);
    return [
      disc(center, size / 2, { fill: WHITE, stroke: INK, lineWidth: 2 }),
      picture(cast[index], center, 0.64 * size),
    ];
  });
}

function titlePage({ design, puzzles, body }: Sheet): Item[] {
  const unit = unitOf(body);
  const column = new Column(body)
    .skip(6 * unit)
    .text(design.title || design.words.untitled, { ...round(design, 14 * unit), lines: 3, leading: 1.05 })
    .skip(2 * unit)
    .text(subtitleOf(design, puzzles), round(design, 4.4 * unit, SOFT_INK))
    .skip(7 * unit);
  return column
    .add(column.rest.height - 20 * unit, (place) =>
      showMaze(design, puzzles, showpieces(puzzles, place)[0], inset(place, 8 * unit, 0)),
    )
    .skip(9 * unit)
    .text(design.author, { ...round(design, 5 * unit), lines: 1 }).items;
}

function ownerPage({ design, puzzles, body }: Sheet): Item[] {
  const { words } = design;
  const unit = unitOf(body);
  const cast = castOf(puzzles, 10);
  const column = new Column(body)
    .add(17 * unit, (place) => parade(cast.slice(0, 5), place))
    .skip(7 * unit)
    .text(words.belongsTo, { ...round(design, 9 * unit), lines: 1 })
    .skip(17 * unit)
    .rule(0.8, INK)
    .skip(9 * unit);
  const side = column.rest.height - 31 * unit;
  return column
    .add(side, (place) => {
      const frame = inset(place, Math.max(0, place.width - 1.15 * side) / 2, 0);
      const edge = { stroke: INK, lineWidth: 2 };
      return [
        box(frame, 6 * unit, { ...edge, fill: PANELS[1] }),
        box(inset(frame, 2.5 * unit), 4 * unit, { ...edge, fill: WHITE }),
      ];
    })
    .skip(2 * unit)
    .text(words.drawYourself, round(design, 3.6 * unit, SOFT_INK))
    .skip(7 * unit)
    .add(17 * unit, (place) => parade(cast.slice(5), place)).items;
}

function opener(
  { design, puzzles, body, ground }: Sheet,
  chapter: Chapter,
  pageOf: (puzzle: number) => number,
): Item[] {
  const { number, title, note, puzzles: own } = chapter;
  const { words, bleed } = design;
  const unit = unitOf(body);
  const cast = castOf(
    own.map((index) => puzzles[index]),
    3,
  );
  const column = new Column(inset(body, 7 * unit))
    .skip(4 * unit)
    .text(words.level(number), round(design, 6 * unit, SOFT_INK))
    .skip(unit)
    .text(title, round(design, 12 * unit))
    .text(note ?? "", { ...round(design, 4 * unit), lines: 4 })
    .skip(6 * unit)
    .add(28 * unit, (place) => parade(cast, place, true))
    .skip(8 * unit);
  column.add(column.rest.height, (place) => {
    const card = new Column(inset(place, 4 * unit)).text(words.colorAStar, round(design, 3.9 * unit)).skip(2 * unit);
    const stars = starChart(design, [...new Set(own.map(pageOf))], card.rest);
    return [box(place, 5 * unit, { fill: WHITE, stroke: INK, lineWidth: 2 }), ...card.items, ...stars];
  });
  return [box(ground, bleed ? 0 : 6 * unit, { fill: PANELS[(number - 1) % PANELS.length] }), ...column.items];
}

/** A star to color for each page of puzzles, with that page's number in it. */
function starChart({ titleFace: face }: Design, pages: readonly number[], place: Rect): Item[] {
  const pitchAt = (across: number): number =>
    Math.min(place.width / Math.max(4, across), place.height / Math.ceil(pages.length / across));
  const most = pages.map((_, index) => index + 1).reduce((a, b) => (pitchAt(b) > pitchAt(a) ? b : a));
  const [pitch, rows] = [pitchAt(most), Math.ceil(pages.length / most)];
  const across = Math.ceil(pages.length / rows);
  const { x, y } = middleOf(place);
  return pages.flatMap((page, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, pages.length - row * across);
    const center = {
      x: x + pitch * ((index % across) - (inRow - 1) / 2),
      y: y + pitch * (row - (rows - 1) / 2 + 0.04),
    };
    const outline = star(center, 0.46 * pitch, { stroke: INK, lineWidth: Math.max(1, pitch / 40) });
    return pitch < 36
      ? [outline]
      : [outline, label(String(page), center, { size: 0.2 * pitch, face, color: SOFT_INK })];
  });
}

function certificate({ design, puzzles, body }: Sheet): Item[] {
  const { words, labels, titleFace: face } = design;
  const unit = unitOf(body);
  const band = 9 * unit;
  const track = inset(body, band / 2);
  const [across, down] = [track.width, track.height].map((length) => Math.round(length / (1.15 * band)));
  const border = Array.from({ length: (across + 1) * (down + 1) }, (_, index) => {
    const [col, row] = [index % (across + 1), Math.floor(index / (across + 1))];
    if (col % across !== 0 && row % down !== 0) return [];
    const center = { x: track.x + (col * track.width) / across, y: track.y + (row * track.height) / down };
    const isLarge = (col + row) % 2 === 0;
    return star(center, (isLarge ? 0.42 : 0.27) * band, { fill: isLarge ? STAR : WHITE, stroke: INK, lineWidth: 1.25 });
  });
  const column = new Column(inset(body, band + 6 * unit))
    .text(words.certificate.toUpperCase(), { ...round(design, 4 * unit, SOFT_INK), spacing: 0.25 })
    .skip(unit)
    .text(words.champion, { ...round(design, 10.5 * unit), lines: 1 })
    .skip(3 * unit);
  column
    .add(column.rest.height - 50 * unit, (place) => {
      const [center, size] = [middleOf(place), Math.min(place.width, place.height)];
      const seal = star(center, size / 2, { fill: PANELS[2], stroke: INK, lineWidth: 1.5 }, 20, 0.88);
      return [seal, picture("🏆", center, 0.56 * size)];
    })
    .skip(4 * unit)
    .text(words.awardedTo, round(design, 4 * unit))
    .skip(13 * unit)
    .rule(0.9, INK)
    .skip(3 * unit)
    .text(words.forSolving(puzzles.length), { ...round(design, 3.8 * unit), lines: 1 })
    .skip(17 * unit)
    .add(0, (place) =>
      columnsOf(place, 2).flatMap((part, index) =>
        blank([labels.date, words.signed][index], inset(part, unit, 0), part.width - 2 * unit, {
          size: Math.max(8, 2.8 * unit),
          face,
        }),
      ),
    );
  return [...border.flat(), box(inset(body, band + unit), 3 * unit, { stroke: INK, lineWidth: 2 }), ...column.items];
}
