import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import {
  LANGUAGES,
  preferredLanguage,
  wordsIn,
  type Catalog,
  type Language,
  type Translation,
} from "../i18n/languages.ts";
import { preference } from "./shell/preference.ts";

/** Follows the browser until the user chooses. */
export const { current: language, choose: chooseLanguage } = preference(
  "language",
  Object.keys(LANGUAGES) as Language[],
  preferredLanguage(navigator.languages),
);

/** The language as `Intl` and the `lang` attribute name it. */
export const locale = computed(() => LANGUAGES[language.value].tag);

/** The words of the chosen language, once they have loaded. */
export const catalog = signal<Translation>({});

/** Resolves when the first words are there. */
export const catalogLoaded = new Promise<void>((resolve) => {
  effect(() => {
    const chosen = language.value;
    document.documentElement.lang = locale.value;
    const show = (loaded: Translation): unknown => chosen === language.value && (catalog.value = loaded);
    void LANGUAGES[chosen].load().then(show).finally(resolve);
  });
});

/**
 * One part of the catalog, in the chosen language.
 *
 *     const text = words("play", play);
 *     <p>{text.value.steps(3)}</p>
 */
export function words<Part extends keyof Catalog>(part: Part, inEnglish: Catalog[Part]): ReadonlySignal<Catalog[Part]> {
  return computed(() => wordsIn(catalog.value, part, inEnglish));
}

export function messages<Words>(words: { en: Words; zh: NoInfer<Words> }): ReadonlySignal<Words> {
  return computed(() => words[language.value]);
}
