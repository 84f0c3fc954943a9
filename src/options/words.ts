// An option's words, in any language. One that the catalogs lack goes by its own name.

import { options, type OptionWords } from "../i18n/en/options.ts";
import type { Translation } from "../i18n/languages.ts";

export function wordsOfOption(catalog: Translation | undefined, name: string): OptionWords {
  return catalog?.options?.[name] ?? options[name] ?? { label: name, help: "" };
}

export function labelOfChoice(catalog: Translation | undefined, name: string, choice: string | number): string {
  return wordsOfOption(catalog, name).choices?.[choice] ?? String(choice);
}
