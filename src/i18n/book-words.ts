// The words of a book, in every language. They are long and only books need them, so they are in no catalog that a
// page loads whole.

import * as bookInEnglish from "./en/book.ts";
import * as scenesInEnglish from "./en/scenes.ts";
import type { Language } from "./languages.ts";
import * as bookInChinese from "./zh/book.ts";
import * as scenesInChinese from "./zh/scenes.ts";

export type BookWords = typeof bookInEnglish.book & typeof scenesInEnglish & Pick<typeof bookInEnglish, "stages">;

/** English stands in for a language that is not here. */
export const BOOK_WORDS: { readonly en: BookWords } & Partial<Record<Language, BookWords>> = {
  en: { ...bookInEnglish.book, stages: bookInEnglish.stages, ...scenesInEnglish },
  zh: { ...bookInChinese.book, stages: bookInChinese.stages, ...scenesInChinese },
};
