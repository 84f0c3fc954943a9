// What users may ask of a printed page, checked and resolved into a design.

import type { DrawOptions } from "../draw/drawing.ts";
import { MazeError, nameIn, quote } from "../maze/error.ts";
import { tidyText, type FontOptions } from "../shapes/word/font.ts";
import { LABELS, type Labels, type Language } from "./labels.ts";
import { isPaperName, parseLength, parsePaper, type Size } from "./paper.ts";

const LONGEST_TITLE = 100;
const LONGEST_LINK = 300;

/** How mazes are drawn. They are scaled to fit the page, so only the ratio of `wall` to `cell` counts. */
export type Look = Pick<
  DrawOptions,
  "cell" | "wall" | "theme" | "style" | "wallColor" | "background" | "solutionColor" | "marks" | "floor"
>;

export interface PageOptions extends Look, FontOptions {
  /** `a4` (the default), `letter`, `a5`, `a3`, `legal`, or a trim size such as `6x9in` or `148x210mm`. */
  readonly paper?: string;
  /** Turns the paper on its side. By default only a wide maze that is alone on named paper does. */
  readonly landscape?: boolean;
  /** More margin on the inner side, such as `0.5in` or `12mm`: left on odd pages and right on even ones. */
  readonly binding?: string;
  /** The heading of every page. */
  readonly title?: string;
  /** Adds a line for name and date. */
  readonly nameLine?: boolean;
  /** On by default where there is more than one puzzle. */
  readonly pageNumbers?: boolean;
  /** Prints each puzzle's code under it. On by default. */
  readonly codes?: boolean;
  /** Where the app is hosted. Each puzzle gets a QR code that opens it there. */
  readonly link?: string;
  /** Of the words that a page brings with it: `en` or `zh`. By default, that of the title. */
  readonly language?: Language;
}

export interface ProgressOptions {
  /** Called after each puzzle that is made, or each page that is written. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Design {
  readonly paper: Size;
  /** Whether a wide maze may turn the paper. */
  readonly mayTurn: boolean;
  readonly binding: number;
  readonly title: string;
  readonly nameLine: boolean;
  readonly pageNumbers: boolean | undefined;
  readonly codes: boolean;
  readonly link: string | undefined;
  readonly language: Language;
  readonly labels: Labels;
  readonly font: Uint8Array | undefined;
  readonly look: Look;
}

export function resolveDesign(options: PageOptions): Design {
  const { paper = "a4", landscape } = options;
  const { cell, wall, theme, style, wallColor, background, solutionColor, marks, floor } = options;
  const size = parsePaper(paper);
  const title = checkedTitle(options.title ?? "");
  const isChinese = /\p{Script=Han}/u.test(title) && !/[\u3040-\u30ff]/.test(title);
  const language = nameIn(LABELS, options.language ?? (isChinese ? "zh" : "en"), "language");
  return {
    paper: landscape ? onItsSide(size) : size,
    mayTurn: landscape === undefined && isPaperName(paper),
    binding: parseLength(options.binding ?? "0", "binding margin"),
    title,
    nameLine: options.nameLine ?? false,
    pageNumbers: options.pageNumbers,
    codes: options.codes ?? true,
    link: options.link === undefined ? undefined : checkedLink(options.link),
    language,
    labels: LABELS[language],
    font: options.font,
    look: { cell, wall, theme, style, wallColor, background, solutionColor, marks, floor },
  };
}

export function onItsSide({ width, height }: Size): Size {
  return { width: Math.max(width, height), height: Math.min(width, height) };
}

function checkedTitle(text: string): string {
  const title = tidyText(String(text));
  if (title.length > LONGEST_TITLE) {
    throw new MazeError(`The title ${quote(title)} is too long: the limit is ${LONGEST_TITLE} characters.`, "limit");
  }
  if (/\p{Cc}/u.test(title)) throw new MazeError(`The title ${quote(title)} has control characters. Take them out.`);
  return title;
}

/** The address without its fragment, which the maze takes over. */
function checkedLink(text: string): string {
  const [typed] = String(text).trim().split("#");
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed)) {
    throw new MazeError(`The link ${quote(text)} should be the app's full address, such as https://example.org/maze/.`);
  }
  const link = /^[\w\-.~:/?@!$&*+,;=%]+$/.test(typed) ? typed : new URL(typed).href;
  if (link.length <= LONGEST_LINK) return link;
  throw new MazeError(`The link is too long for a QR code: the limit is ${LONGEST_LINK} characters.`, "limit");
}
