// Undoes what mail, terminals and source files wrap around a text, and refuses what is no text.

import { MazeError } from "../../maze/error.ts";
import { grouped } from "../../i18n/numbers.ts";
import { MAX_TEXT_BYTES } from "../../maze/limits.ts";

const GLANCE = 4096;
const ESCAPE = "\x1b";
const COLOR_CODE = new RegExp(`${ESCAPE}\\[[\\d;?]*[A-Za-z]`, "g");
const OPENING_QUOTES = /^[\w :<>[\]&]{1,60}= ?r?("""|'''|`)\\?/m;

export function checkText(text: unknown): asserts text is string {
  if (typeof text !== "string")
    throw new MazeError("Give the text of a maze as a string, such as a file read as UTF-8.");
  if (text.length > MAX_TEXT_BYTES)
    throw new MazeError(`A text has at most ${grouped(MAX_TEXT_BYTES)} bytes.`, "limit");
}

export function cleanText(raw: string): string {
  const start = raw.slice(0, GLANCE);
  if (start.startsWith("\ufffd\ufffd") || (start.includes("\0") && /^\0?([^\0]\0){4}/.test(start))) {
    throw new MazeError(
      "This file is not in UTF-8, but in UTF-16 or an older encoding. Save it again as UTF-8.",
      "unsupported",
    );
  }
  if (start.includes("\0")) throw new MazeError("This is a binary file, not the text of a maze.", "unsupported");
  let text = raw.replace(/^\ufeff/, "");
  if (!/\S/.test(text)) throw new MazeError("There is no maze here: the text is empty.");
  if (!text.includes("\n")) text = text.replaceAll("\r", "\n");
  if (text.includes(ESCAPE)) text = text.replace(COLOR_CODE, "");
  // An emoji joined from several takes the place of its first. DOS ends a file with Ctrl-Z.
  if (text.includes("\u200d")) text = text.replace(/\u200d\p{Extended_Pictographic}/gu, "");
  if (text.endsWith("\x1a")) text = text.slice(0, -1);
  if (text.includes("<pre")) text = text.replace(/<\/?(pre|code)\b[^<>]*>/g, "\n");
  return withoutLongString(withoutQuoting(text));
}

/** `>` before each line, as in a reply. A wall of `>` goes on for longer. */
function withoutQuoting(text: string): string {
  if (!text.includes(">") || /^ ?(> ?){5}/m.test(text)) return text;
  const signs = /^( ?(?:> ?){0,3}>)[ \u00a0].*\r?\n\1[ \u00a0]/m.exec(text)?.[1];
  return signs === undefined ? text : text.replace(new RegExp(`^${signs}[ \u00a0]?`, "gm"), "");
}

/** Puts the quotes of `maze = """…"""` on lines of their own, so that the rows beside them stay whole. */
function withoutLongString(text: string): string {
  const opening = text.includes("=") ? OPENING_QUOTES.exec(text) : null;
  if (!opening) return text;
  const from = opening.index + opening[0].length;
  const to = text.indexOf(opening[1], from);
  return to < 0
    ? text
    : `${text.slice(0, opening.index)}\n${text.slice(from, to)}\n\n${text.slice(to + opening[1].length)}`;
}
