// Every language has one catalog of words. English sets its type, and is imported part by part where it is used,
// so that a bundle holds only what it can say. The others load whole, and only when asked for.

import type * as english from "./en/index.ts";

/** All that Mazewright can say, part by part. */
export type Catalog = typeof english;

/** A catalog that may be unfinished. English stands in for what it lacks. */
export type Translation = { readonly [Part in keyof Catalog]?: Partial<Catalog[Part]> };

export interface LanguageKind {
  /** In its own words, for a menu. */
  readonly name: string;
  /** As `Intl` and the `lang` attribute name it. */
  readonly tag: string;
  /** Matches a title that is written in it. */
  readonly script?: RegExp;
  load(): Promise<Translation>;
}

export const LANGUAGES = {
  en: { name: "English", tag: "en", load: () => Promise.resolve({}) },
  zh: {
    name: "中文",
    tag: "zh-Hans",
    script: /^(?!.*[\u3040-\u30ff]).*\p{Script=Han}/u,
    load: () => import("./zh/index.ts"),
  },
} satisfies Record<string, LanguageKind>;

export type Language = keyof typeof LANGUAGES;

/** The first of a user's languages that we have, from tags such as `zh-CN` and `zh_CN.UTF-8`. */
export function preferredLanguage(tags: readonly string[]): Language {
  const names = tags.map((tag) => tag.toLowerCase().split(/[-_.]/)[0]);
  return names.find((name): name is Language => Object.hasOwn(LANGUAGES, name)) ?? "en";
}

/** The language that a text's letters point to. */
export function languageOfText(text: string): Language {
  const kinds: Record<Language, LanguageKind> = LANGUAGES;
  return (Object.keys(kinds) as Language[]).find((name) => kinds[name].script?.test(text)) ?? "en";
}

/** One part of a catalog, for words that are shown as soon as they are looked up. */
export function wordsIn<Part extends keyof Catalog>(
  translation: Translation | undefined,
  part: Part,
  inEnglish: Catalog[Part],
): Catalog[Part] {
  return { ...inEnglish, ...translation?.[part] };
}
