// All of a page but its text, as layers in points: what the PDF and the preview both paint.

import type { Layer } from "../draw/drawing.ts";
import { traceFigure } from "../draw/figures.ts";
import { ScaledPen, traceCircle, traceLine, traceRectangle, type Pen } from "../draw/pen.ts";
import { filled, stroked } from "../draw/sketch.ts";
import { MAZE } from "../i18n/en/maze.ts";
import { PRINT } from "../i18n/en/print.ts";
import { MazeError } from "../maze/error.ts";
import { figureOf } from "../shapes/art/store.ts";
import { GRADES } from "../solve/difficulty.ts";
import { DRAWN_CELL, drawPlaced } from "./figure.ts";
import {
  INK,
  SOFT_INK,
  THINNEST_LINE,
  WHITE,
  type ArtItem,
  type Book,
  type GradeItem,
  type MazeItem,
  type Page,
} from "./page.ts";
import { traceQr } from "./qr.ts";

/** In black and white, only its weight tells the way from the walls. A thin one grows by this much, up to a width. */
const SOLUTION_WEIGHT = 1.9;
const BOLD_SOLUTION = 3.5;
const RULE_WIDTH = 0.6;

export function layersOfPage(book: Book, page: Page): Layer[] {
  return page.items.flatMap((item): Layer[] => {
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
          stroked("rule", SOFT_INK, RULE_WIDTH, "round", (pen) =>
            traceLine(pen, [item, { x: item.x + item.width, y: item.y }]),
          ),
        ];
      case "text":
        return [];
    }
  });
}

function mazeLayers({ puzzles, look }: Book, item: MazeItem): Layer[] {
  const { x, y, width, height, origin } = item;
  // A page of another book.
  if (!puzzles[item.puzzle]) throw new MazeError(MAZE.mustBe("page", PRINT.aPage));
  const { background, layers } = drawPlaced(puzzles[item.puzzle], item, look);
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
    stroked("grades", INK, RULE_WIDTH, "round", dots(grades.length)),
  ];
}
