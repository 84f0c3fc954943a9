// Tells the lines of a maze from the words and rulers around it.

/** A title shows itself within this many characters. */
const GLANCE = 160;
const ASCII_WORDS = /[A-Za-z]{3,}/g;
/** As in `x: 1`, `S = (0, 1)` or `(0, 1) -> (4, 3)`. */
const SETTING = /^\s*(\p{L}[\w ]{0,20}[:=]\s*([([]?-?\d|$)|\(\d+, ?\d+\))/u;
const WORDS = /\p{L}{3,}|\p{Script=Han}{2,}/gu;

/** Where a line's first word begins and its last one ends. Letters that mostly repeat are walls, not words. */
function findWords(line: string): { from: number; to: number; letters: number } | undefined {
  const start = line.slice(0, GLANCE);
  const words = start.match(/[^ -~]/.test(start) ? WORDS : ASCII_WORDS);
  if (!words) return undefined;
  const letters = words.join("");
  const variety = new Set(letters).size;
  const isWriting = variety > 5 || (variety >= Math.min(3, letters.length) && 3 * variety > letters.length);
  if (!isWriting) return undefined;
  const lastWord = words[words.length - 1];
  return { from: start.indexOf(words[0]), to: start.lastIndexOf(lastWord) + lastWord.length, letters: letters.length };
}

/** Mostly words, and not a note to the right of a row of walls. */
export function isProse(line: string): boolean {
  const words = findWords(line);
  if (!words || /^\s*[|│+#█].*[|│+#█]\s/.test(line.slice(0, words.from))) return false;
  if (isTableRow(line)) return false;
  return 2 * words.letters > line.slice(0, GLANCE).replace(/\s/g, "").length;
}

/** The values of a table, such as True and False, come again and again. */
function isTableRow(line: string): boolean {
  const values = line.slice(0, GLANCE).match(/[^\s,;]+/g) ?? [];
  const bits = values.filter((value) => value === "0" || value === "1").length;
  return new Set(values).size <= Math.min(5, values.length / 2) || (bits > 2 && bits > 0.7 * values.length);
}

/** Rows of a maze are equally long, and draw on the same few characters. */
export function isInLine(line: string, other: string): boolean {
  if (line.trimEnd().length !== other.trimEnd().length) return false;
  const own = new Set(line.slice(0, GLANCE).trim());
  const shared = [...own].filter((char) => char !== " " && other.includes(char)).length;
  return own.size <= 6 && shared > 0 && own.size - shared <= 3;
}

/** For a line at the top or bottom of a block. `inner` is the next one toward the middle, and `row` a typical one. */
export function isCaption(line: string, inner: string, row: string): boolean {
  if (isNumbers(line.trim(), row) || (SETTING.test(line) && !SETTING.test(row))) return true;
  const words = findWords(line);
  if (!words) return isRuler(line.trim(), inner.trim()) || isFigures(line.trim(), inner.trim());
  if (hasWordsBeside(line, inner)) return line.trim().length < inner.trim().length;
  return !isInLine(line, inner) && !isTableRow(line);
}

/** Words to the left or right of a maze, as at an opening, leave their line a part of it. `other` is a row of that maze. */
export function hasWordsBeside(line: string, other: string): boolean {
  const words = findWords(line);
  return words !== undefined && (words.from >= other.trimEnd().length - 1 || words.to <= other.search(/\S/));
}

/** A size or a place: a few numbers, where the rows have another count of values. */
function isNumbers(line: string, row: string): boolean {
  if (line.length > GLANCE || !/^(- )?[([]?\d{1,5}([)\]]?([,;]\s*|\s+)[([]?\d{1,5})*[)\]]?$/.test(line)) return false;
  const [own, others] = [line, row.slice(0, GLANCE)].map((text) => text.split(/\s*[,;\t]\s*| +/).length);
  const isShort = line.length < 0.75 * row.length;
  // A row of digits may begin with a mark.
  const isLikeRow = own === others && /^(\w\W+)?\d/.test(row) && !(own === 1 && isShort);
  if (/(\d)\1\1/.test(line) || isLikeRow) return false;
  if (own === 1) return isShort;
  return /[2-9]/.test(line)
    ? own <= 6 && (isShort || others === 1 || own > others || !/^[01]\W[01]\W/.test(line))
    : own <= 4 && (isShort || others === 1);
}

/** A size, a date or the like. */
function isFigures(line: string, inner: string): boolean {
  if (line.length >= Math.min(GLANCE, 0.75 * inner.length) || !/[2-9]|^1\d+\s1\d+$/.test(line)) return false;
  return 2 * line.replace(/[^\p{L}\d]/gu, "").length >= line.replace(/\s/g, "").length;
}

/** A line such as `=====` is no wall if another wall follows, or nothing of its kind. */
function isRuler(line: string, inner: string): boolean {
  const ruler = /^([-=~*_])\1\1/.exec(line)?.[1];
  if (ruler === undefined || line.replaceAll(ruler, "") !== "") return false;
  const isWall = /^(\+[-+ ]*|[_ ]+|┌.*)$/.test(inner.slice(0, GLANCE));
  return isWall || (!inner.includes(ruler) && !/[|│]/.test(inner));
}
