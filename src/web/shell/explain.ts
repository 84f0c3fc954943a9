// Refusals in the user's terms. This brings the words of every option along, so first play leaves it unloaded.

import { say, type Message } from "../../i18n/message.ts";
import { MazeError } from "../../maze/error.ts";
import { labelOfChoice, wordsOfOption } from "../../options/words.ts";
import { catalogWith } from "../i18n.ts";
import { text } from "./words.ts";

/** A message in the user's language. A component that calls this follows a change of language. */
export function inWords(message: Message): string {
  return say(message, { catalog: catalogWith(message.key.split(".")[0]), nameOption });
}

/** By the label of its field. */
function nameOption(name: string, choice?: string): string {
  const catalog = catalogWith("options");
  const { label } = wordsOfOption(catalog, name);
  return choice ? text.value.choice(label, labelOfChoice(catalog, name, choice)) : text.value.field(label);
}

/** Whatever was thrown, as a sentence for the user. */
export function explain(error: unknown): string {
  if (error instanceof MazeError) return inWords(error.reason);
  return text.value.unexpected(error instanceof Error ? error.message : String(error));
}
