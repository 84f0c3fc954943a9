// The words that people use in the notes beside a maze.

/** `bare` numbers have a line to themselves, and `other` ones a label that says nothing to us. */
export type Role = "start" | "goal" | "size" | "bare" | "other";
export type Axis = "row" | "col";

export interface Label {
  readonly role?: Role;
  readonly axis?: Axis;
  /** Such a label as `player` counts only where nothing is plainly called the start. */
  readonly isWeak?: boolean;
}

const wordsOf = (words: string): RegExp => new RegExp(`^(${words.replaceAll(" ", "|")})$`);

const ROLES: readonly [Label, RegExp][] = [
  [{ role: "start" }, wordsOf("starts? starting begin beginning source src entrance entry 起点 入口")],
  [{ role: "goal" }, wordsOf("end ending goals? targets? dest destinations? dst finish exits? 终点 出口")],
  [{ role: "start", isWeak: true }, wordsOf("s enter origin from spawn player agent robot init initial")],
  [{ role: "goal", isWeak: true }, wordsOf("e g t f final to stop")],
  [{ role: "size" }, wordsOf("size shape dims? dimensions? rows height cols columns width")],
];
const AXES: readonly [Label, RegExp][] = [
  [{ axis: "row" }, wordsOf("y r i rows? height")],
  [{ axis: "col" }, wordsOf("x c j cols? columns? width")],
];
/** Words that may stand in a label, or between it and its numbers. */
const FILLER = wordsOf(
  "pos positions? points? pt cell node tile square state loc location coords? coordinates? at is the maze grid num " +
    "new int usize [iu]32 np array tuple pair make std vec2? vector2?",
);

/** `startRow`, `START_ROW` and `sr` all name a role and an axis. A filler names neither. */
export function meaningOfLabel(word: string): Label {
  const parts = word
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1_$2")
    .toLowerCase()
    .replace(/^([segtf]|start|end|goal|exit|target|dest)([xyrc]|row|col|pos|point)$/, "$1_$2")
    .replace(/^([xy]|row|col)(\d)$/, "$2_$1")
    .split("_")
    .filter((part) => part !== "" && !FILLER.test(part));
  const find = (table: readonly [Label, RegExp][], among: readonly string[]): Label | undefined =>
    table.find(([, words]) => among.some((part) => words.test(part)))?.[0];
  const lastUnknown = parts.findLastIndex((part) => !find(ROLES, [part]) && !find(AXES, [part]));
  // `player_start` is a start, and `start_time` is not.
  const known = parts.slice(lastUnknown + 1);
  const role = find(lastUnknown < 0 ? ROLES : ROLES.slice(0, 2), known) ?? (lastUnknown < 0 ? {} : { role: "other" });
  return { ...role, ...find(AXES, known) };
}

/** Whether a comment or a sentence speaks of x,y, so that a pair need not be row,col. */
export function mentionsXY(notes: string): boolean {
  return /(#|\/\/|\b(as|are|is)\b|": ?").{0,30}\bx, ?y\b/i.test(notes);
}

const WALL_WORDS = "walls?|blocked|blocks?|obstacles?|barriers?|墙";
const FLOOR_WORDS = "open|paths?|free|floor|empty|passages?|passable|walkable|road|通?路";

/** Whether a legend such as `1 = wall` or `"open": 0` calls a value wall, or the other one floor. */
export function legendSaysWall(notes: string, value: string, other: string): boolean {
  const says = (name: string, words: string): boolean => {
    const valueFirst = `\\b${name}s?["']? *(=|:|-+>?|is|are|means|for|marks|represents?|表示|是) *(an? |the |["'])?(${words})`;
    const wordFirst = `(?<![a-z])(${words})(_?value)?["']? *(=|:|is|are) *${name}\\b`;
    return /^\w+$/.test(name) && new RegExp(`${valueFirst}|${wordFirst}`, "i").test(notes);
  };
  return says(value, WALL_WORDS) || says(other, FLOOR_WORDS);
}
