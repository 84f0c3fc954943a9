// A title that came with its scene or stage follows the book's language. One that someone changed stays as it is.

import { BOOK_WORDS, type BookWords } from "../i18n/book-words.ts";
import type { Entry, Section } from "./contents.ts";

function inLanguage(title: string | undefined, words: BookWords, lineIn: (words: BookWords) => string): string {
  const isOurs = title === undefined || Object.values(BOOK_WORDS).some((other) => lineIn(other) === title);
  return isOurs ? lineIn(words) : title;
}

export function titleOf({ title, scene }: Entry, words: BookWords): string | undefined {
  return scene ? inLanguage(title, words, ({ scenes, motifs }) => ({ ...scenes, ...motifs })[scene]) : title;
}

export function sectionTitle({ title, stage }: Section, words: BookWords): string | undefined {
  return stage ? inLanguage(title, words, ({ stages }) => stages[stage]) : title;
}
