// The entry `mazewright/print`: all that needs a font, kept apart so that other bundles stay small.

export { writeBook } from "./print/document.ts";
export { paintPage } from "./print/preview.ts";
export { maskFromWord, planBook, writePdf } from "./library/print.ts";

export type { FontOptions } from "./shapes/word/font.ts";
export type { BookOptions } from "./print/book.ts";
export type { GradeRange, ShapeName } from "./print/deal.ts";
export type { Language } from "./print/labels.ts";
export type { Look, PageOptions, ProgressOptions } from "./print/options.ts";
export type { Book, Page, Puzzle } from "./print/page.ts";
export type { ArrowItem, GradeItem, Item, MazeItem, QrItem, RuleItem, TextItem } from "./print/page.ts";
export type { PdfOptions } from "./print/pdf.ts";
export type { TextCanvas } from "./print/preview.ts";
