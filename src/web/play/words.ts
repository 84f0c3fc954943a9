import { computed, type ReadonlySignal } from "@preact/signals";
import { gameWords } from "../../game/words.ts";
import { play } from "../../i18n/en/play.ts";
import { catalog, words } from "../i18n.ts";

/** Gives the words of one panel of a part, in the chosen language. */
export function sectionsOf<Part>(
  part: ReadonlySignal<Part>,
): <Name extends keyof Part>(name: Name) => ReadonlySignal<Part[Name]> {
  return (name) => computed(() => part.value[name]);
}

export const section = sectionsOf(words("play", play));

/** The words that the terminal's game has too. */
export const gameText = computed(() => gameWords(catalog.value));
