// The entry `mazewright/print`: all that needs a font, kept apart so that other bundles stay small.

export { dealAnother, dealBook } from "./book/deal.ts";
export { readBook, saveBook } from "./book/file.ts";
export { planBook, planCover } from "./book/plan.ts";
export { loadLanguage } from "./draw/languages.ts";
export { writeBook } from "./print/document.ts";
export { loadFonts } from "./print/fonts.ts";
export { paintPage } from "./print/preview.ts";
export { writePdf } from "./print/pdf.ts";
export { loadArt } from "./shapes/art/loading.ts";
export { maskFromWord } from "./shapes/word/mask.ts";

export type { FontOptions } from "./shapes/fonts/setting.ts";
export type { FaceName } from "./shapes/fonts/faces.ts";
export type { Language } from "./i18n/languages.ts";
export type { BookOptions, DealtBook, DealtEntry, DealtSection, Entry, Section } from "./book/contents.ts";
export type { ReadBookOptions } from "./book/file.ts";
export type { AgeRange, DesignName, GradeRange, LayoutOptions, ShapeName } from "./options/print.ts";
export type { PageOptions, PdfOptions, ProgressOptions } from "./options/print.ts";
export type { BoxItem, DotsItem, PolygonItem } from "./print/page.ts";
export type { PageLook as Look } from "./print/design.ts";
export type { Book, Page, Puzzle } from "./print/page.ts";
export type { ArtItem, GradeItem, Item, MazeItem, QrItem, RuleItem, TextItem } from "./print/page.ts";
export type { TextCanvas } from "./print/preview.ts";
