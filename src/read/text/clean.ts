// Undoes what mail, terminals and source files wrap around a text, and refuses what is no text.

import { READ } from "../../i18n/en/read.ts";
import { MazeError } from "../../maze/error.ts";
import { grouped } from "../../i18n/numbers.ts";
import { MAX_TEXT_BYTES } from "../../maze/limits.ts";
import { TEXT } from "../../options/kinds.ts";
import { splitLines } from "./find/blocks.ts";

const GLANCE = 4096;
const ESCAPE = "\x1b";
const COLOR_CODE = new RegExp(`${ESCAPE}\\[[\\d;?]*[A-Za-z]`, "g");
const OPENING_QUOTES = /^[\w :<>[\]&]{1,60}= ?r?("""|'''|`)\\?/m;

export function checkText(text: string): void {
  TEXT.check(text, "text");
  if (text.length > MAX_TEXT_BYTES) throw new MazeError(READ.tooManyBytes(grouped(MAX_TEXT_BYTES)), "limit");
}

export function cleanText(raw: string): string {
  const start = raw.slice(0, GLANCE);
  if (start.startsWith("\ufffd\ufffd") || (start.includes("\0") && /^\0?([^\0]\0){4}/.test(start))) {
    throw new MazeError(READ.notUtf8, "unsupported");
  }
  if (start.includes("\0")) throw new MazeError(READ.binary, "unsupported");
  let text = raw.replace(/^\ufeff/, "");
  if (!/\S/.test(text)) throw new MazeError(READ.empty);
  if (!text.includes("\n")) text = text.replaceAll("\r", "\n");
  if (text.includes(ESCAPE)) text = text.replace(COLOR_CODE, "");
  // An emoji joined from several takes the place of its first. DOS ends a file with Ctrl-Z.
  if (text.includes("\u200d")) text = text.replace(/\u200d\p{Extended_Pictographic}/gu, "");
  if (text.endsWith("\x1a")) text = text.slice(0, -1);
  if (text.includes("<pre")) text = text.replace(/<\/?(pre|code)\b[^<>]*>/g, "\n");
  return withoutLongString(withoutQuoting(text));
}

const ROW_LABEL = /^[ \t]*(?:["']?[a-z_ ]{0,12}\[?\d+\]?["']? ?(?:[:=]|\|(?= \d \d))|(?:row|line) ?\d+[ \t,;])/i;

/** Labels that count the rows, such as `Row 3:` and `g[3] =`, on three lines in a row. */
export function withoutRowLabels(text: string): string {
  const lines = splitLines(text);
  const labels = lines.map((line) => ROW_LABEL.exec(line)?.[0]);
  const startsRow = (at: number): boolean => !!labels[at] && /\S/.test(lines[at].slice(labels[at].length));
  const first = labels.findIndex((_, at) => startsRow(at) && startsRow(at + 1) && startsRow(at + 2));
  if (first < 0) return text;
  const stemOf = (at: number): string | undefined => labels[at]?.trimStart().replace(/\d.*/s, "");
  const isOwn = (at: number): boolean => stemOf(at) === stemOf(first);
  if (!isOwn(first + 1) || !isOwn(first + 2)) return text;
  // Where 9 is padded to the width of 10, the rows line up only with the labels' room left in.
  const isPadded = /\b9\W{0,2}[:=]?  \S.*\r?\n.{0,20}\b10\W{0,2}[:=]? \S/.test(text);
  const blank = (label: string): string => " ".repeat(isPadded ? label.length : 0);
  return lines.map((line, at) => (isOwn(at) ? line.replace(ROW_LABEL, blank) : line)).join("\n");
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
