// The page's language. First play fetches only the words that it shows, and the rest come with whatever loads on demand.

import { batch, computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import {
  LANGUAGES,
  preferredLanguage,
  wordsIn,
  type Catalog,
  type Language,
  type Translation,
} from "../i18n/languages.ts";
import { preference } from "./shell/preference.ts";

/** The few parts of a catalog that the game needs. A language that has no such file loads whole. */
const FIRST_PLAY = import.meta.glob<Translation>("../i18n/*/first-play.ts");

/** Follows the browser until the user chooses. */
const chosen = preference("language", Object.keys(LANGUAGES) as Language[], preferredLanguage(navigator.languages));
export const chooseLanguage = chosen.choose;

/** The language on screen: the chosen one, once its words have come. */
export const language = signal<Language>("en");
export const catalog = signal<Translation>({});
/** Set each time that a language could not be fetched. */
export const failedLanguage = signal<{ readonly name: string } | undefined>(undefined);

/** The language as `Intl` and the `lang` attribute name it. */
export const locale = computed(() => LANGUAGES[language.value].tag);
effect(() => {
  document.documentElement.lang = locale.value;
});

let wantsAll = false;
let loading: Promise<void> = Promise.resolve();

function load(name: Language): void {
  const fetchWords = (!wantsAll && FIRST_PLAY[`../i18n/${name}/first-play.ts`]) || LANGUAGES[name].load;
  const request: Promise<void> = fetchWords().then(
    (loaded) =>
      batch(() => {
        if (request === loading) [language.value, catalog.value] = [name, loaded];
      }),
    () => {
      if (request === loading) failedLanguage.value = { name: LANGUAGES[name].name };
    },
  );
  loading = request;
}

chosen.current.subscribe(load);

/** Resolves once the first words are there, or have failed. Waiting for it keeps English from flashing by. */
export const firstWords = loading;

/** The same for the whole catalog. */
export function allWords(): Promise<void> {
  if (!wantsAll) {
    wantsAll = true;
    load(chosen.current.peek());
  }
  return loading;
}

/** The catalog on screen. If it lacks this part, the rest is sent for. */
export function catalogWith(part: string): Translation {
  if (Object.keys(catalog.value).length > 0 && !(part in catalog.value)) void allWords();
  return catalog.value;
}

/**
 * One part of the catalog, in the chosen language.
 *
 *     const text = words("play", play);
 *     <p>{text.value.steps(3)}</p>
 */
export function words<Part extends keyof Catalog>(part: Part, inEnglish: Catalog[Part]): ReadonlySignal<Catalog[Part]> {
  return computed(() => wordsIn(catalogWith(part), part, inEnglish));
}
