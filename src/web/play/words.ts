import { computed, type ReadonlySignal } from "@preact/signals";
import { gameWords } from "../../game/words.ts";
import { play } from "../../i18n/en/play.ts";
import { catalog, words } from "../i18n.ts";

const text = words("play", play);

/** The words of one panel, in the chosen language. */
export function section<Name extends keyof typeof play>(name: Name): ReadonlySignal<(typeof play)[Name]> {
  return computed(() => text.value[name]);
}

/** The words that the terminal's game has too. */
export const gameText = computed(() => gameWords(catalog.value));
