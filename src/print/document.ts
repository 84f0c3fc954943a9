import { loadPdfKit } from "#platform/pdf";
import type { Layer } from "../draw/drawing.ts";
import { checkOptions } from "../options/option.ts";
import { PROGRESS_OPTIONS, type ProgressOptions } from "../options/print.ts";
import { loadFonts } from "./fonts.ts";
import { layersOfPage } from "./layers.ts";
import { BOOK, type Book, type Page, type TextItem } from "./page.ts";
import { PdfPen } from "./pen.ts";
import { fitText } from "./text.ts";

/**
 * The chunks of a planned book's PDF file. The same plan gives the same bytes.
 *
 * @throws {MazeError} If this is no planned book or, before the first chunk, if no font has one of its letters.
 */
export function writeBook(book: Book, options: ProgressOptions = {}): AsyncGenerator<Uint8Array> {
  return chunksOf(BOOK.check(book, "book"), checkOptions(PROGRESS_OPTIONS, options));
}

async function* chunksOf(book: Book, { onProgress }: ProgressOptions): AsyncGenerator<Uint8Array> {
  const [PdfDocument] = await Promise.all([loadPdfKit(), loadFonts(book)]);
  const hasTitle = book.title !== "" && !book.isBound;
  const document = new PdfDocument({
    autoFirstPage: false,
    // No default font: Helvetica is not embedded, and a browser does not have it.
    font: "",
    lang: book.language,
    displayTitle: hasTitle,
    info: { Creator: "Mazewright", CreationDate: new Date(0), ...(hasTitle && { Title: book.title }) },
  });
  // pdfkit needs a date, but none is written: the file is the same whenever it is made.
  Object.defineProperty(document.info, "CreationDate", { enumerable: false });

  // pdfkit gives a chunk for every line of the file. They are passed on a page at a time.
  const lines: Uint8Array<ArrayBuffer>[] = [];
  const takeLines = async (): Promise<Uint8Array> => new Uint8Array(await new Blob(lines.splice(0)).arrayBuffer());
  document.on("data", (line: Uint8Array<ArrayBuffer>) => lines.push(line));
  const ended = new Promise((resolve) => document.on("end", resolve));

  for (const [index, page] of book.pages.entries()) {
    writePage(document, book, page);
    onProgress?.(index + 1, book.pages.length);
    yield takeLines();
  }
  document.end();
  await ended;
  yield takeLines();
}

function writePage(document: PDFKit.PDFDocument, book: Book, page: Page): void {
  document.addPage({ size: [page.width, page.height], margin: 0 });
  for (const layer of layersOfPage(book, page)) writeLayer(document, layer);
  for (const item of page.items) if (item.kind === "text") writeText(document, item, book);
}

function writeLayer(document: PDFKit.PDFDocument, layer: Layer): void {
  const pen = new PdfPen();
  layer.trace(pen);
  if (pen.path === "") return;
  const { fill, stroke } = layer;
  if (fill) document.fillColor(fill);
  if (stroke) document.strokeColor(stroke).lineWidth(layer.lineWidth).lineCap(layer.cap).lineJoin(layer.join);
  // pdfkit takes bytes too, and turns a string into them slowly.
  document.addContent(new TextEncoder().encode(`${pen.path}${fill ? "f" : "S"}\n`) as never);
}

function writeText(document: PDFKit.PDFDocument, item: TextItem, book: Book): void {
  const { runs, spacing } = fitText(item, book);
  document
    .save()
    .translate(item.x, item.y)
    .rotate(item.angle ?? 0)
    .scale(1, item.flatten ?? 1)
    .fillColor(item.color);
  for (const { text, font, features, x, size } of runs) {
    // Naming features makes pdfkit shape the run as a whole, as `fitText` did. Its types know only lists of them.
    const options = { features: { ...features } as never, characterSpacing: spacing, lineBreak: false };
    document.font(font as unknown as Uint8Array, size).text(text, x, 0, { ...options, baseline: "alphabetic" });
  }
  document.restore();
}
