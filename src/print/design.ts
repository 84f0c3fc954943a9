// What users may ask of a printed page, checked and resolved into a design.

import { checkColor } from "../draw/options.ts";
import { BOOK_WORDS, type BookWords } from "../i18n/book-words.ts";
import { page } from "../i18n/en/page.ts";
import { PRINT } from "../i18n/en/print.ts";
import { languageOfText, type Language } from "../i18n/languages.ts";
import { wordsAtHand } from "../draw/languages.ts";
import { MazeError, quote } from "../maze/error.ts";
import { LOOK_OPTIONS } from "../options/draw.ts";
import { pickOptions, withDefaults, type ValuesOf } from "../options/option.ts";
import { agesIn, LAYOUT_OPTIONS, type DesignName, type LayoutOptions } from "../options/print.ts";
import type { FaceName } from "../shapes/fonts/faces.ts";
import { tidyText } from "../shapes/fonts/setting.ts";
import type { Edition } from "./edition.ts";
import { EDITIONS } from "./editions/index.ts";
import { STOCKS } from "./kdp.ts";
import { isPaperName, parseBinding, parsePaper, type Size } from "./paper.ts";

const LONGEST_TITLE = 100;
const LONGEST_BLURB = 600;
const LONGEST_LINK = 300;
/** Two lines on A4. Nobody types more, and a name's code would spoil a child's page. */
const LONGEST_TYPED_CODE = 200;
const USUAL_BINDING = "0.25in";

/** How mazes are drawn. They are scaled to fit the page, so only the ratio of `wall` to `cell` counts. */
export type PageLook = ValuesOf<typeof LOOK_OPTIONS>;

export type Labels = typeof page;

export interface Design {
  readonly name: DesignName;
  readonly edition: Edition;
  /** After trimming. */
  readonly paper: Size;
  /** Whether a wide maze may turn the paper. */
  readonly mayTurn: boolean;
  readonly binding: number;
  /** Otherwise it grows with the book's thickness. */
  readonly isBindingFixed: boolean;
  readonly bleed: boolean;
  readonly isBound: boolean;
  readonly isSingleSided: boolean;
  readonly pageThickness: number;

  readonly title: string;
  /** The title, if it goes on every page. */
  readonly runningTitle: string;
  readonly subtitle: string | undefined;
  readonly blurb: string | undefined;
  readonly author: string;
  readonly isbn: string | undefined;
  readonly year: number;
  readonly ages: readonly [from: number, to: number] | undefined;

  readonly perPage: number;
  readonly hasKey: boolean;
  readonly answersPerPage: number | undefined;
  readonly nameLine: boolean;
  readonly isNumbered: boolean;
  readonly codes: boolean;
  /** In letters: the longest code that is printed under a puzzle. */
  readonly longestCode: number;
  readonly link: string | undefined;

  readonly language: Language;
  readonly labels: Labels;
  readonly words: BookWords;
  readonly titleFace: FaceName;
  readonly font: Uint8Array | undefined;
  readonly look: PageLook;
  /** Whether each puzzle has its tint. */
  readonly color: boolean;
  readonly isGray: boolean;
  readonly coverColor: string | undefined;
}

function designNameOf({ design, age, author, bound }: LayoutOptions): DesignName {
  return design ?? (age === undefined ? (author || bound ? "elegant" : "worksheet") : "story");
}

/** For a book of `count` puzzles. */
export function resolveDesign(options: LayoutOptions, count: number): Design {
  const given = withDefaults(LAYOUT_OPTIONS, options);
  const { paper, landscape, perPage, color, link, age } = given;
  const name = designNameOf(options);
  const edition = EDITIONS[name];
  const size = parsePaper(paper);
  const [title, author] = [checkedText(options, "title") ?? "", checkedText(options, "author") ?? ""];
  const language = options.language ?? languageOfText(title);
  const isBound = given.bound ?? author !== "";
  const look = { ...pickOptions(LOOK_OPTIONS, options), language };
  const hasColors = Object.keys(look).some(
    (key) => key === "theme" || Object(LOOK_OPTIONS)[key].kind.field === "color",
  );
  const isGray = !edition.isPlain && !color && !hasColors;
  // The title of a lone picture page stands above its maze.
  const isTitleShown = author !== "" || isBound || (count === 1 && !edition.isPlain);
  return {
    name,
    edition,
    paper: landscape ? onItsSide(size) : size,
    mayTurn: landscape === undefined && isPaperName(paper) && !isBound,
    binding: parseBinding(given.binding ?? (isBound || count > perPage ? USUAL_BINDING : "0")),
    isBindingFixed: given.binding !== undefined,
    bleed: given.bleed,
    isBound,
    isSingleSided: given.singleSided,
    pageThickness: STOCKS[given.stock],
    title,
    runningTitle: isTitleShown ? "" : title,
    subtitle: checkedText(options, "subtitle"),
    blurb: checkedText(options, "blurb", LONGEST_BLURB),
    author,
    isbn: checkedText(options, "isbn"),
    year: given.year ?? new Date().getFullYear(),
    ages: age === undefined ? undefined : agesIn(age),
    perPage,
    hasKey: given.answers,
    answersPerPage: given.answersPerPage,
    nameLine: given.nameLine,
    isNumbered: given.pageNumbers ?? (count > 1 || isBound),
    codes: given.codes ?? true,
    longestCode: given.codes ? Infinity : LONGEST_TYPED_CODE,
    link: link === undefined ? undefined : checkedLink(link),
    language,
    labels: wordsAtHand(language, "page", page),
    words: BOOK_WORDS[language] ?? BOOK_WORDS.en,
    titleFace: options.titleFace ?? edition.titleFace,
    font: given.font,
    look: color ? { arrowColor: edition.arrowColor, ...look } : look,
    color,
    isGray,
    coverColor: given.coverColor && checkColor(given.coverColor, "coverColor"),
  };
}

export function onItsSide({ width, height }: Size): Size {
  return { width: Math.max(width, height), height: Math.min(width, height) };
}

/** Text of the user's that will be printed, if it is given. */
export function checkedText<Name extends string>(
  fields: { readonly [Key in Name]?: string },
  name: Name,
  longest: number = LONGEST_TITLE,
): string | undefined {
  const given = fields[name];
  if (given === undefined) return undefined;
  const text = tidyText(given);
  if (text.length > longest) throw new MazeError(PRINT.longText(name, quote(text), longest), "limit");
  if (/\p{Cc}/u.test(text)) throw new MazeError(PRINT.textHasControls(name, quote(text)));
  return text;
}

/** The address without its fragment, which the maze takes over. */
function checkedLink(text: string): string {
  const [typed] = text.trim().split("#");
  if (!/^https?:\/\//i.test(typed) || !URL.canParse(typed)) {
    throw new MazeError(PRINT.badLink(quote(text)));
  }
  const link = /^[\w\-.~:/?@!$&*+,;=%]+$/.test(typed) ? typed : new URL(typed).href;
  if (link.length <= LONGEST_LINK) return link;
  throw new MazeError(PRINT.longLink(LONGEST_LINK), "limit");
}
