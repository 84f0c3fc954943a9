import { shell } from "../../i18n/en/shell.ts";
import { say, type Message } from "../../i18n/message.ts";
import { MazeError } from "../../maze/error.ts";
import { labelOfChoice, wordsOfOption } from "../../options/words.ts";
import { catalogWith, words } from "../i18n.ts";

export const text = words("shell", shell);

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
