// One sheet that wraps around the book:
//
//     ┌───────────────┬─┬───────────────┐
//     │     back      │ │     front     │     with a bleed on all four sides
//     │       barcode │ │               │
//     └───────────────┴─┴───────────────┘
//                    spine

import { isDark } from "../draw/options.ts";
import { PRINT } from "../i18n/en/print.ts";
import { MazeError } from "../maze/error.ts";
import type { Design } from "./design.ts";
import { BARCODE, BLEED, FEWEST_PAGES, FEWEST_PAGES_FOR_SPINE_TEXT, FOLD_PLAY, mostPages } from "./kdp.ts";
import { SMALLEST_TEXT } from "./kdp.ts";
import { INK, WHITE, type Book, type Item, type Rect } from "./page.ts";
import { box } from "./pieces.ts";
import { textItem, widthOf } from "./text.ts";

const LARGEST_SPINE_TEXT = 20;
/** Eighty pages leave 4 points between the folds' play, and the smallest capitals are 5 points high. */
const FLATTEST = 0.77;
/** These stay between the baseline and the height of a capital. */
const LEVEL_LETTERS = /^[A-IK-PR-Z\d .·:!?&-]*$/;

/** A book of one page: the cover for this one. */
export function layOutCover(design: Design, book: Book): Book {
  const { edition, paper, pageThickness } = design;
  const pageCount = book.pages.length;
  if (pageCount < FEWEST_PAGES || pageCount > mostPages(paper)) {
    throw new MazeError(PRINT.pagesToBind(pageCount, FEWEST_PAGES, mostPages(paper)), "limit");
  }
  const back = { x: BLEED, y: BLEED, ...paper };
  const spine = { ...back, x: back.x + back.width, width: 2 * Math.ceil(pageCount / 2) * pageThickness };
  const front = { ...back, x: spine.x + spine.width };
  const whole = { x: 0, y: 0, width: front.x + front.width + BLEED, height: paper.height + 2 * BLEED };
  const { width, height, inset } = BARCODE;
  const barcode = { x: spine.x - inset - width, y: back.y + back.height - inset - height, width, height };
  const color = design.coverColor || edition.coverColor;
  const ink = isDark(color) ? WHITE : INK;

  const items = [
    box(whole, 0, { fill: color }),
    ...edition.cover({ design, puzzles: book.puzzles, whole, front, back, barcode, color, ink }),
    box(barcode, 0, { fill: WHITE }),
    ...(pageCount >= FEWEST_PAGES_FOR_SPINE_TEXT ? spineText(design, spine, ink) : []),
  ];
  return { ...book, isGray: false, pages: [{ width: whole.width, height: whole.height, section: "cover", items }] };
}

/** In capitals, which are the lowest letters, and from the top down. Where none would be legible, it stays blank. */
function spineText({ title, author, titleFace: face, font }: Design, spine: Rect, color: string): Item[] {
  const [maxWidth, room] = [0.8 * spine.height, spine.width - 2 * FOLD_PLAY];
  const lines = [[title, author].filter(Boolean).join("  ·  "), title].map((line) => line.toUpperCase());
  for (const text of lines.filter(Boolean)) {
    const [rise, drop] = LEVEL_LETTERS.test(text) && !font ? [0.72, 0.01] : [1, 0.25];
    const style = { face, spacing: 0.08 };
    const longest = maxWidth / widthOf(text, 1, { ...style, font });
    const size = Math.max(SMALLEST_TEXT, Math.min(LARGEST_SPINE_TEXT, room / (rise + drop), longest));
    const flatten = Math.min(1, room / (size * (rise + drop)));
    if (longest < SMALLEST_TEXT || flatten < FLATTEST) continue;
    const x = spine.x + (spine.width - (rise - drop) * size * flatten) / 2;
    const place = { x, y: spine.y + spine.height / 2, angle: 90, align: "center", maxWidth } as const;
    return [textItem(text, { ...place, ...style, size, flatten, color, isTitle: true })];
  }
  return [];
}
