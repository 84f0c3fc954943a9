import { loadFontTools } from "#platform/font";
import { loadPdfKit } from "#platform/pdf";
import type { Font } from "fontkit";
import type { Layer } from "../draw/drawing.ts";
import { PRINT } from "../i18n/en/print.ts";
import { MazeError } from "../maze/error.ts";
import { checkOptions } from "../options/option.ts";
import { PROGRESS_OPTIONS, type ProgressOptions } from "../options/print.ts";
import { fontFor, readingFont } from "../shapes/word/font.ts";
import { layersOfPage } from "./layers.ts";
import { BOOK, type Book, type Page, type TextItem } from "./page.ts";
import { PdfPen } from "./pen.ts";
import { fitText } from "./text.ts";

interface Fonts {
  readonly title: Font;
  readonly labels: Font;
}

/**
 * The chunks of a planned book's PDF file. The same plan gives the same bytes.
 *
 * @throws {MazeError} If this is no planned book or, before the first chunk, if the font cannot show the title.
 */
export function writeBook(book: Book, options: ProgressOptions = {}): AsyncGenerator<Uint8Array> {
  return chunksOf(BOOK.check(book, "book"), checkOptions(PROGRESS_OPTIONS, options));
}

async function* chunksOf(book: Book, { onProgress }: ProgressOptions): AsyncGenerator<Uint8Array> {
  const [PdfDocument, fonts] = await Promise.all([loadPdfKit(), loadFonts(book)]);
  const document = new PdfDocument({
    autoFirstPage: false,
    // No default font: Helvetica is not embedded, and a browser does not have it.
    font: "",
    lang: book.language,
    displayTitle: book.title !== "",
    info: { Creator: "Mazewright", CreationDate: new Date(0), ...(book.title && { Title: book.title }) },
  });
  // pdfkit needs a date, but none is written: the file is the same whenever it is made.
  Object.defineProperty(document.info, "CreationDate", { enumerable: false });

  // pdfkit gives a chunk for every line of the file. They are passed on a page at a time.
  const lines: Uint8Array<ArrayBuffer>[] = [];
  const takeLines = async (): Promise<Uint8Array> => new Uint8Array(await new Blob(lines.splice(0)).arrayBuffer());
  document.on("data", (line: Uint8Array<ArrayBuffer>) => lines.push(line));
  const ended = new Promise((resolve) => document.on("end", resolve));

  for (const [index, page] of book.pages.entries()) {
    writePage(document, book, page, fonts);
    onProgress?.(index + 1, book.pages.length);
    yield takeLines();
  }
  document.end();
  await ended;
  yield takeLines();
}

async function loadFonts({ title, font }: Book): Promise<Fonts> {
  const tools = await loadFontTools();
  const titleFont = fontFor(title, tools, font);
  if (titleFont.type === "WOFF2") {
    throw new MazeError(PRINT.woff2(), "unsupported");
  }
  if (font) readingFont(() => tryEmbedding(titleFont, title));
  return { title: titleFont, labels: font ? fontFor("", tools) : titleFont };
}

/** Does to a font all that pdfkit will, so that damage shows here and not halfway through the file. */
function tryEmbedding(font: Font, text: string): void {
  const subset = font.createSubset();
  for (const glyph of font.layout(text).glyphs) subset.includeGlyph(glyph);
  subset.encode();
  if (!Number.isFinite(font.italicAngle + font.bbox.width + font.ascent / font.unitsPerEm))
    throw new RangeError("No metrics.");
}

function writePage(document: PDFKit.PDFDocument, book: Book, page: Page, fonts: Fonts): void {
  document.addPage({ size: [page.width, page.height], margin: 0 });
  for (const layer of layersOfPage(book, page)) writeLayer(document, layer);
  for (const item of page.items) {
    if (item.kind === "text") writeText(document, item, item.isTitle ? fonts.title : fonts.labels);
    if (item.kind === "qr") document.link(item.x, item.y, item.width, item.height, item.url);
  }
}

function writeLayer(document: PDFKit.PDFDocument, layer: Layer): void {
  const pen = new PdfPen();
  layer.trace(pen);
  if (pen.path === "") return;
  const { fill, stroke } = layer;
  if (fill) document.fillColor(fill);
  if (stroke) document.strokeColor(stroke).lineWidth(layer.lineWidth).lineCap(layer.cap).lineJoin(layer.join);
  document.addContent(pen.path + (fill ? "f" : "S"));
}

function writeText(document: PDFKit.PDFDocument, item: TextItem, font: Font): void {
  // Naming features makes pdfkit shape the line as a whole, which right-to-left scripts need.
  const options = { lineBreak: false, baseline: "alphabetic", features: [] } satisfies PDFKit.Mixins.TextOptions;
  document.font(font as unknown as Uint8Array, item.size);
  const { x, size } = fitText(item, document.widthOfString(item.text, options));
  document.fontSize(size).fillColor(item.color).text(item.text, x, item.y, options);
}
