// The cover of a book for children: a large title, one of its mazes in color, and its characters as stickers.

import { mix } from "../../draw/color.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { Design } from "../design.ts";
import type { CoverParts } from "../edition.ts";
import { WHITE, type Item, type Puzzle, type Rect } from "../page.ts";
import { box, Column, columnsOf, disc, inset, label, middleOf, picture, star, type Lettering } from "../pieces.ts";
import { showMaze, showpieces } from "../showpiece.ts";

const NAVY = "#1d2b53";
const YELLOW = "#ffd93b";
const RED = "#f0483e";
const STICKERS = ["#ffe27a", "#ffb3c7", "#b9ec8f", "#ffc58a", "#d9c2ff"];
const STAND_INS = ["🐁", "🦕", "🚀", "🐢", "🦉", "🐝", "🐳", "🦄", "🚂", "🐈"];

/** Characters from all through these puzzles, and others where they have too few. */
export function castOf(puzzles: readonly Puzzle[], count: number): string[] {
  const heroes = [...new Set(puzzles.flatMap(({ hero }) => hero ?? []))];
  const step = Math.max(1, Math.floor(heroes.length / count));
  return [...new Set([...heroes.filter((_, index) => index % step === 0), ...STAND_INS])].slice(0, count);
}

export function subtitleOf({ subtitle, ages, words }: Design, { length }: readonly Puzzle[]): string {
  return subtitle ?? (ages ? words.forChildren(length, words.ages(...ages)) : words.mazes(length));
}

export function storyCover(parts: CoverParts): Item[] {
  const { whole, color } = parts;
  const unit = Math.min(parts.front.width, 0.78 * parts.front.height) / 100;
  return [
    ...rays(parts, mix(color, WHITE, 0.16)),
    hills(whole, parts.front.y + parts.front.height - marginOf(unit) - 18 * unit, unit),
    ...frontOf(parts, unit),
    ...backOf(parts, unit),
  ];
}

/** From behind the maze on the front, right around the book. */
function rays({ front, whole }: CoverParts, fill: string): Item[] {
  const center = { x: middleOf(front).x, y: front.y + 0.58 * front.height };
  // Where a line from the center leaves the paper.
  const edgeAt = (angle: number): Point => {
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const across = (x > 0 ? whole.width - center.x : center.x) / Math.abs(x);
    const reach = Math.min(across, (y > 0 ? whole.height - center.y : center.y) / Math.abs(y));
    return { x: center.x + reach * x, y: center.y + reach * y };
  };
  const [count, steps] = [18, 24];
  return Array.from({ length: count }, (_, ray) => {
    const rim = Array.from({ length: steps + 1 }, (__, step) => edgeAt((Math.PI * (2 * ray + step / steps)) / count));
    return { kind: "polygon", corners: [center, ...rim], fill };
  });
}

function marginOf(unit: number): number {
  return Math.max(27, 6 * unit);
}

function hills({ width, height }: Rect, top: number, unit: number): Item {
  const crest = Array.from({ length: 161 }, (_, step) => ({
    x: (step * width) / 160,
    y: top - unit * (2.5 * Math.sin(step / 7) + 1.5 * Math.sin(step / 17)),
  }));
  return { kind: "polygon", corners: [...crest, { x: width, y: height }, { x: 0, y: height }], fill: "#7ccf4f" };
}

function sticker(art: string, center: Point, radius: number, index: number): Item[] {
  const fill = STICKERS[index % STICKERS.length];
  return [
    disc(center, radius, { fill, stroke: NAVY, lineWidth: radius / 14 }),
    picture(art, center, 1.3 * radius, NAVY),
  ];
}

function card(place: Rect, unit: number, fill: string = WHITE): Item[] {
  const shadow = { ...place, y: place.y + 1.1 * unit };
  return [box(shadow, 5 * unit, { fill: NAVY }), box(place, 5 * unit, { fill, stroke: NAVY, lineWidth: 0.7 * unit })];
}

function lettering({ titleFace: face, font }: Design, size: number, color: string = NAVY): Lettering {
  return { size: Math.max(8, size), face, font, color, lines: 1, leading: 1.04 };
}

function frontOf({ design, puzzles, front }: CoverParts, unit: number): Item[] {
  const { title, subtitle, author, ages, words } = design;
  const safe = inset(front, marginOf(unit));
  const heading = new Column(inset(safe, 4 * unit, 2.5 * unit))
    .text(title || words.untitled, {
      ...lettering(design, (title.length > 10 ? 15 : 18) * unit),
      lines: title.length > 24 ? 3 : 2,
    })
    .text(subtitle ?? "", { ...lettering(design, 4.4 * unit, RED), lines: 2 }).strip;
  const banner = { ...safe, height: heading.height + 5 * unit };

  const top = banner.y + banner.height + 5 * unit;
  const stage = inset({ ...safe, y: top, height: safe.y + safe.height - 13 * unit - top }, 6 * unit, 0);
  const [shown] = showpieces(puzzles, inset(stage, 9 * unit, 5 * unit));
  const look = { wallColor: NAVY, floorColor: vivid(puzzles[shown]), arrowColor: RED };
  const [left, right, bottom] = [stage.x, stage.x + stage.width, stage.y + stage.height];
  const badge = (center: Point, large: string, small: string, fill: string, color: string): Item[] => [
    star(center, 10 * unit, { fill, stroke: NAVY, lineWidth: 0.6 * unit }, 14, 0.85),
    label(large, { ...center, y: center.y - 1.6 * unit }, lettering(design, (large.length > 3 ? 5 : 7) * unit, color)),
    label(small, { ...center, y: center.y + 3.9 * unit }, lettering(design, 3.3 * unit, color)),
  ];
  const cast = castOf(
    puzzles.filter((_, index) => index !== shown),
    3,
  );
  const [lowLeft, lowRight] = [left + unit, right - unit].map((x) => ({ x, y: bottom + unit }));
  return [
    ...card(stage, unit),
    ...showMaze(design, puzzles, shown, inset(stage, 9 * unit, 5 * unit), look),
    ...card(banner, unit, YELLOW),
    ...heading.items,
    ...sticker(cast[0], { x: left, y: top + 5 * unit }, 7.5 * unit, 1),
    ...sticker(cast[1], { x: right, y: top + 5 * unit }, 7.5 * unit, 2),
    ...badge(lowLeft, String(puzzles.length), words.mazesBadge, RED, WHITE),
    ...(ages
      ? badge(lowRight, [...new Set(ages)].join("–"), words.agesBadge, YELLOW, NAVY)
      : sticker(cast[2], lowRight, 9 * unit, 0)),
    ...new Column(inset({ ...safe, y: bottom + 5.5 * unit }, 19 * unit, 0)).text(author, lettering(design, 5.2 * unit))
      .items,
  ];
}

function backOf({ design, puzzles, back, barcode }: CoverParts, unit: number): Item[] {
  const { blurb, words, hasKey } = design;
  const safe = inset(back, marginOf(unit));
  const text = new Column(inset(safe, 6 * unit, 5 * unit))
    .text(words.invitation, { ...lettering(design, 7.5 * unit, RED), lines: 2 })
    .skip(2.5 * unit)
    .text(blurb ?? words.blurbForChildren, { ...lettering(design, 3.6 * unit), lines: 7, leading: 1.35 })
    .skip(1.5 * unit)
    .text(hasKey ? words.withAnswers : "", lettering(design, 3 * unit, "#5a6688")).strip;
  const panel = { ...safe, height: text.height + 10 * unit };

  const top = panel.y + panel.height + 5 * unit;
  const room = { ...safe, y: top, height: barcode.y - 9 * unit - top };
  const shelf = inset(room, -1.5 * unit, Math.max(0, room.height - 40 * unit) / 2);
  const samples = showpieces(puzzles, columnsOf(shelf, 3)[0]).slice(1, 4);
  const pages = columnsOf(shelf, samples.length).flatMap((part, index) => {
    const [place, shown] = [inset(part, 1.5 * unit, 0), samples[index]];
    const look = { wallColor: NAVY, floorColor: vivid(puzzles[shown]), arrowColor: RED };
    const maze = showMaze(design, puzzles, shown, inset(place, 2 * unit), look);
    return maze.length > 0 ? [...card(place, 0.6 * unit), ...maze] : [];
  });
  const lawn = { ...barcode, x: safe.x, width: barcode.x - 4 * unit - safe.x };
  const cast = castOf(puzzles, 6).slice(3);
  const friends = columnsOf(lawn, cast.length).flatMap((part, index) =>
    sticker(cast[index], middleOf(part), 0.42 * Math.min(part.width, part.height), index + 3),
  );
  return [...card(panel, unit), ...text.items, ...pages, ...friends];
}

/** A page's soft color, made strong enough for a shelf. */
function vivid(puzzle: Puzzle | undefined): string {
  return mix(WHITE, puzzle?.tint ?? WHITE, 2.1);
}
