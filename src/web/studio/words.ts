import { studio } from "../../i18n/en/studio.ts";
import { LANGUAGES, type Language } from "../../i18n/languages.ts";
import { say } from "../../i18n/message.ts";
import { MazeError } from "../../maze/error.ts";
import { labelOfChoice, wordsOfOption } from "../../options/words.ts";
import { catalog, locale, words } from "../i18n.ts";

export const text = words("studio", studio);

/** What an option is called, or one of its choices. */
export function labelOf(option: string, choice?: string | number): string {
  // A language goes by its own name, for those who cannot read the page's.
  if (option === "language" && choice) return LANGUAGES[choice as Language].name;
  return choice === undefined
    ? wordsOfOption(catalog.value, option).label
    : labelOfChoice(catalog.value, option, choice);
}

/** The options that a refusal speaks of. */
export function optionsNamedBy(error: unknown): string[] {
  const names: string[] = [];
  if (error instanceof MazeError) say(error.reason, { nameOption: (name) => (names.push(name), name) });
  return names;
}

export function keysOf<Name extends string>(table: Readonly<Record<Name, unknown>>): Name[] {
  return Object.keys(table) as Name[];
}

/** A table of labels as the choices of a menu. */
export function menuOf<Name extends string>(labels: Readonly<Record<Name, string>>): { value: Name; label: string }[] {
  return keysOf(labels).map((value) => ({ value, label: labels[value] }));
}

export function formatNumber(value: number, digits = 0): string {
  return value.toLocaleString(locale.value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
