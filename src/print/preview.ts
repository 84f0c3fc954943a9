import { paintDrawing, type Canvas } from "../draw/paint.ts";
import { PRINT } from "../i18n/en/print.ts";
import { kindOf } from "../options/kinds.ts";
import { layersOfPage } from "./layers.ts";
import { BOOK, PAGE, WHITE, type Book, type Page } from "./page.ts";
import { fitText } from "./text.ts";

/** What painting a page needs of a 2D canvas context, on screen or off. */
export interface TextCanvas extends Canvas {
  font: string;
  measureText(text: string): { readonly width: number };
  fillText(text: string, x: number, y: number): void;
}

const CONTEXT = /* @__PURE__ */ kindOf("code", PRINT.aContext, (value) => "fillText" in Object(value));

/** Paints a page as `writeBook` prints it, one unit to the point. Only its letters differ: they are the screen's own. */
export function paintPage(context: TextCanvas, book: Book, page: Page): void {
  CONTEXT.check(context, "context");
  const { width, height } = PAGE.check(page, "page");
  const layers = layersOfPage(BOOK.check(book, "book"), page);
  paintDrawing(context, { width, height, background: WHITE, layers });
  const useSize = (size: number): void => {
    context.font = `500 ${size}px "Noto Sans SC", "Noto Sans", system-ui, sans-serif`;
  };
  for (const item of page.items) {
    if (item.kind !== "text") continue;
    useSize(item.size);
    const { x, size } = fitText(item, context.measureText(item.text).width);
    useSize(size);
    context.fillStyle = item.color;
    context.fillText(item.text, x, item.y);
  }
}
