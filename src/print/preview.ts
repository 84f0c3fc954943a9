import { paintDrawing, type Canvas } from "../draw/paint.ts";
import { PRINT } from "../i18n/en/print.ts";
import { kindOf } from "../options/kinds.ts";
import { layersOfPage } from "./layers.ts";
import { BOOK, PAGE, WHITE, type Book, type Page, type TextItem } from "./page.ts";
import { fitText } from "./text.ts";

/** What painting a page needs of a 2D canvas context, on screen or off. */
export interface TextCanvas extends Canvas {
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  save(): void;
  restore(): void;
}

const CONTEXT = /* @__PURE__ */ kindOf("code", PRINT.aContext, (value) => "bezierCurveTo" in Object(value));

/**
 * Paints a page as `writeBook` prints it, one unit to the point. In a browser, `await loadFonts(book)` first.
 *
 * @throws {MazeError} If the page is not the book's, or its fonts have not been loaded.
 */
export function paintPage(context: TextCanvas, book: Book, page: Page): void {
  CONTEXT.check(context, "context");
  const { width, height } = PAGE.check(page, "page");
  const layers = layersOfPage(BOOK.check(book, "book"), page);
  paintDrawing(context, { width, height, background: WHITE, layers });
  for (const item of page.items) if (item.kind === "text") paintText(context, item, book);
}

/** As the outlines of the PDF's own glyphs, so that no font of the screen's can stand in for one. */
function paintText(context: TextCanvas, item: TextItem, book: Book): void {
  const { runs } = fitText(item, book);
  const angle = ((item.angle ?? 0) * Math.PI) / 180;
  context.save();
  context.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), item.x, item.y);
  context.transform(1, 0, 0, item.flatten ?? 1, 0, 0);
  context.fillStyle = item.color;
  for (const run of runs) {
    const scale = run.size / run.font.unitsPerEm;
    context.beginPath();
    for (const { glyph, x, y } of run.glyphs) {
      for (const { command, args } of glyph.path.commands) {
        // Filling closes every loop, and a canvas takes the longer over this the more it has traced.
        if (command === "closePath") continue;
        const placed = args.map((value, i) => (i % 2 ? -scale * (y + value) : run.x + scale * (x + value)));
        Reflect.apply(context[command], context, placed);
      }
    }
    context.fill();
  }
  context.restore();
}
