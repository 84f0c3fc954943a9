// Pages and pictures are made synchronously, so the words in them have to be at hand.

import { BUNDLED } from "#platform/languages";
import { MazeError, nameIn } from "../maze/error.ts";
import { USING } from "../i18n/en/maze.ts";
import { LANGUAGES, wordsIn, type Catalog, type Language, type Translation } from "../i18n/languages.ts";

const loaded: Partial<Record<Language, Translation>> = {};

/**
 * In a browser, call this before you draw or print in a language other than English and Chinese. Node needs no call.
 *
 * @throws {MazeError} If there is no such language.
 */
export async function loadLanguage(language: Language): Promise<void> {
  loaded[nameIn(LANGUAGES, language, "language")] ??= BUNDLED[language] ?? (await LANGUAGES[language].load());
}

export function wordsAtHand<Part extends "page" | "draw">(
  language: Language | undefined,
  part: Part,
  inEnglish: Catalog[Part],
): Catalog[Part] {
  if (language === undefined) return inEnglish;
  const translation = BUNDLED[language] ?? loaded[language];
  if (!translation) throw new MazeError(USING.languageNotLoaded(language), "unsupported");
  return wordsIn(translation, part, inEnglish);
}
