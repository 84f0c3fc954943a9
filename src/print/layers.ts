// All of a page but its text, as layers in points: what the PDF and the preview both paint.

import { mix, toRgb } from "../draw/color.ts";
import type { Layer } from "../draw/drawing.ts";
import { traceFigure } from "../draw/figures.ts";
import { ScaledPen, traceCircle, traceLine, tracePolygon, traceRectangle, type Pen } from "../draw/pen.ts";
import { filled, stroked } from "../draw/sketch.ts";
import { MAZE } from "../i18n/en/maze.ts";
import { PRINT } from "../i18n/en/print.ts";
import { MazeError } from "../maze/error.ts";
import { pointAt } from "../maze/geometry.ts";
import { figureOf } from "../shapes/art/store.ts";
import { GRADES } from "../solve/difficulty.ts";
import { DRAWN_CELL, drawPlaced } from "./figure.ts";
import { PALEST_GRAY, THINNEST_LINE } from "./kdp.ts";
import {
  INK,
  SOFT_INK,
  WHITE,
  type ArtItem,
  type Book,
  type BoxItem,
  type DotsItem,
  type GradeItem,
  type Item,
  type Paint,
  type MazeItem,
  type Page,
} from "./page.ts";
import { traceQr } from "./qr.ts";

/** In black and white, only its weight tells the way from the walls. A thin one grows by this much, up to a width. */
const SOLUTION_WEIGHT = 1.9;
const BOLD_SOLUTION = 3.5;
const DOT_RADIUS = 0.9;

export function layersOfPage(book: Book, page: Page): Layer[] {
  const layers = page.items.flatMap((item) => layersOfItem(book, item));
  if (!book.isGray) return layers;
  return layers.map((layer) => ({
    ...layer,
    fill: layer.fill && gray(layer.fill),
    stroke: layer.stroke && gray(layer.stroke),
  }));
}

function gray(color: string): string {
  const [red, green, blue] = toRgb(color);
  const darkness = 1 - (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
  return color === WHITE ? WHITE : mix(WHITE, INK, Math.max(PALEST_GRAY, darkness));
}

function layersOfItem(book: Book, item: Item): Layer[] {
  switch (item.kind) {
    case "maze":
      return mazeLayers(book, item);
    case "art":
      return [artLayer(item)];
    case "grade":
      return gradeLayers(item);
    case "qr":
      return [filled("qr", INK, (pen) => traceQr(pen, item))];
    case "rule":
      return [
        stroked("rule", item.color ?? SOFT_INK, THINNEST_LINE, "round", (pen) =>
          traceLine(pen, [item, { x: item.x + item.width, y: item.y }]),
        ),
      ];
    case "box":
      return painted(item, (pen) => traceBox(pen, item));
    case "polygon":
      return painted(item, (pen) => tracePolygon(pen, item.corners));
    case "dots":
      return [filled("dots", SOFT_INK, (pen) => traceDots(pen, item))];
    case "text":
      return [];
  }
}

function painted({ fill, stroke, lineWidth = 0 }: Paint, trace: (pen: Pen) => void): Layer[] {
  const width = Math.max(THINNEST_LINE, Math.round(100 * lineWidth) / 100);
  return [
    ...(fill ? [filled("fill", fill, trace)] : []),
    ...(stroke ? [stroked("edge", stroke, width, "round", trace)] : []),
  ];
}

function traceBox(pen: Pen, { x, y, width, height, radius }: BoxItem): void {
  if (radius === 0) return traceRectangle(pen, x, y, x + width, y + height);
  const [left, top, right, bottom] = [x + radius, y + radius, x + width - radius, y + height - radius];
  const centers = [
    { x: right, y: bottom },
    { x: left, y: bottom },
    { x: left, y: top },
    { x: right, y: top },
  ];
  pen.moveTo(x + width, top);
  centers.forEach((center, quarter) => {
    const angle = (quarter * Math.PI) / 2;
    const from = pointAt(center, radius, angle);
    pen.lineTo(from.x, from.y);
    pen.arc(center.x, center.y, radius, angle, angle + Math.PI / 2);
  });
  pen.closePath();
}

function traceDots(pen: Pen, { x, y, width, height, gap }: DotsItem): void {
  for (let row = 0; row <= Math.round(height / gap); row++) {
    for (let col = 0; col <= Math.round(width / gap); col++)
      traceCircle(pen, { x: x + col * gap, y: y + row * gap }, DOT_RADIUS);
  }
}

function mazeLayers({ puzzles, look }: Book, item: MazeItem): Layer[] {
  const { x, y, width, height, origin } = item;
  // A page of another book.
  if (!puzzles[item.puzzle]) throw new MazeError(MAZE.mustBe("page", PRINT.aPage));
  const { background, layers } = drawPlaced(puzzles[item.puzzle], item, item.look ?? look);
  const scale = item.cell / DRAWN_CELL;
  const widthOf = ({ id, lineWidth }: Layer): number =>
    Math.max(
      THINNEST_LINE,
      lineWidth * scale,
      id === "solution" ? Math.min(BOLD_SOLUTION, SOLUTION_WEIGHT * lineWidth * scale) : 0,
    );
  const scaled = layers.map((layer) => ({
    ...layer,
    lineWidth: Math.round(100 * widthOf(layer)) / 100,
    trace: (pen: Pen) => layer.trace(new ScaledPen(pen, scale, origin)),
  }));
  if (background === undefined || background === WHITE) return scaled;
  return [filled("background", background, (pen) => traceRectangle(pen, x, y, x + width, y + height)), ...scaled];
}

function artLayer({ art, x, y, width, height, color, facing }: ArtItem): Layer {
  const disc = { x: x + width / 2, y: y + height / 2, radius: Math.min(width, height) / 2 };
  return filled("art", color, (pen) => traceFigure(pen, figureOf(art), disc, facing));
}

function gradeLayers({ x, y, width, height, grade }: GradeItem): Layer[] {
  const grades = Object.keys(GRADES);
  const radius = height / 2;
  const dots = (count: number) => (pen: Pen) => {
    for (let i = 0; i < count; i++) {
      traceCircle(pen, { x: x + radius + (i * (width - height)) / (grades.length - 1), y: y + radius }, radius);
    }
  };
  return [
    filled("grade", INK, dots(grades.indexOf(grade) + 1)),
    stroked("grades", INK, THINNEST_LINE, "round", dots(grades.length)),
  ];
}
