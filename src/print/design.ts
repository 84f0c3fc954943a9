// What users may ask of a printed page, checked and resolved into a design.

import { page } from "../i18n/en/page.ts";
import { PRINT } from "../i18n/en/print.ts";
import { languageOfText, type Language } from "../i18n/languages.ts";
import { wordsAtHand } from "../draw/languages.ts";
import { MazeError, quote } from "../maze/error.ts";
import { LOOK_OPTIONS } from "../options/draw.ts";
import { pickOptions, withDefaults, type ValuesOf } from "../options/option.ts";
import { PAGE_OPTIONS, type PageOptions } from "../options/print.ts";
import type { FaceName } from "../shapes/fonts/faces.ts";
import { tidyText } from "../shapes/fonts/setting.ts";
import { isPaperName, parseBinding, parsePaper, type Size } from "./paper.ts";

const LONGEST_TITLE = 100;
const LONGEST_LINK = 300;

/** How mazes are drawn. They are scaled to fit the page, so only the ratio of `wall` to `cell` counts. */
export type PageLook = ValuesOf<typeof LOOK_OPTIONS>;

export type Labels = typeof page;

export interface Design {
  readonly paper: Size;
  /** Whether a wide maze may turn the paper. */
  readonly mayTurn: boolean;
  readonly binding: number;
  readonly title: string;
  readonly titleFace: FaceName;
  readonly nameLine: boolean;
  readonly pageNumbers: boolean | undefined;
  readonly codes: boolean;
  readonly link: string | undefined;
  readonly language: Language;
  readonly labels: Labels;
  readonly font: Uint8Array | undefined;
  readonly look: PageLook;
}

export function resolveDesign(options: PageOptions): Design {
  const {
    paper,
    landscape,
    binding = "0",
    titleFace,
    nameLine,
    pageNumbers,
    codes,
    link,
    font,
  } = withDefaults(PAGE_OPTIONS, options);
  const size = parsePaper(paper);
  const title = checkedTitle(options.title ?? "");
  const language = options.language ?? languageOfText(title);
  return {
    paper: landscape ? onItsSide(size) : size,
    mayTurn: landscape === undefined && isPaperName(paper),
    binding: parseBinding(binding),
    title,
    titleFace,
    nameLine,
    pageNumbers,
    codes,
    link: link === undefined ? undefined : checkedLink(link),
    language,
    labels: wordsAtHand(language, "page", page),
    font,
    look: { ...pickOptions(LOOK_OPTIONS, options), language },
  };
}

export function onItsSide({ width, height }: Size): Size {
  return { width: Math.max(width, height), height: Math.min(width, height) };
}

function checkedTitle(text: string): string {
  const title = tidyText(text);
  if (title.length > LONGEST_TITLE) {
    throw new MazeError(PRINT.longTitle(quote(title), LONGEST_TITLE), "limit");
  }
  if (/\p{Cc}/u.test(title)) throw new MazeError(PRINT.titleHasControls(quote(title)));
  return title;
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
