// How the command speaks: in the user's language, and with options named as they are typed.

import { parseArgs } from "node:util";
import { help } from "../i18n/en/help.ts";
import { LANGUAGES, preferredLanguage, wordsIn, type Translation } from "../i18n/languages.ts";
import { say, type Message } from "../i18n/message.ts";

// Set once, before anything is said.
export let catalog: Translation | undefined;
export let helpWords = help;

/** The help is put in words before commander reads the arguments, so `--language` is looked for here. */
export async function chooseLanguage(): Promise<void> {
  const { language } = parseArgs({ strict: false, options: { language: { type: "string" } } }).values;
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  catalog = await LANGUAGES[preferredLanguage([String(language ?? ""), LC_ALL || LC_MESSAGES || LANG || ""])].load();
  helpWords = wordsIn(catalog, "help", help);
}

export function inWords(message: Message): string {
  return say(message, { catalog, nameOption: flagOf });
}

/** The library's `wallChars` is `--wall-chars`, and its `marks: false` is `--no-marks`. */
export function flagOf(name: string, value?: string): string {
  const words = /^(rows|cols)$/.test(name) ? "size" : name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (value === "false") return `--no-${words}`;
  return value === undefined || value === "true" ? `--${words}` : `--${words} ${value}`;
}
