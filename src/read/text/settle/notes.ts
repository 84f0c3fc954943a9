// The numbers that stand beside a maze, sorted by what they are labeled as. One scan serves JSON, YAML, source code
// and plain sentences: each number belongs to the last word before it.
//
//     "Start": {"x": 1, "y": 3}      END_ROW = 3; END_COL = 3      from (3, 1) to (3, 3)

/** Row and column if `isNamed`, and otherwise as written. A negative number counts from the far side. */
export interface Pair {
  readonly first: number;
  readonly second: number;
  readonly isNamed: boolean;
}

/** A label, and the numbers after it. */
export interface Statement {
  /** `bare` numbers have a line to themselves, and `other` ones a label that says nothing to us. */
  readonly role: "start" | "goal" | "size" | "bare" | "other";
  readonly numbers: number[];
  /** For each number, where a label tells. */
  readonly axes: (Axis | undefined)[];
  /** Whether `=` or `:` follows the label. */
  isAssigned?: boolean;
}

type Axis = "row" | "col";
type Role = Statement["role"];

const ROLES: readonly [Role, RegExp][] = [
  [
    "start",
    /^(s|starts?|starting|begin|beginning|source|src|entrance|entry|enter|origin|from|spawn|player|agent|robot|init|initial|起点|入口)$/,
  ],
  ["goal", /^([egtf]|ends?|ending|goals?|targets?|dest|destinations?|dst|finish|final|exits?|to|stop|终点|出口)$/],
  ["size", /^(size|shape|dims?|dimensions?|rows|height|cols|columns|width)$/],
];
const AXES: readonly [Axis, RegExp][] = [
  ["row", /^(y|r|i|row|rows|height)$/],
  ["col", /^(x|c|j|col|column|cols|columns|width)$/],
];
/** Words that may stand in a label, or between it and its numbers. */
const FILLER =
  /^(pos|positions?|points?|pt|cell|node|tile|square|state|loc|location|coords?|coordinates?|at|is|the|new|int|maze|grid|num|np|array|tuple|pair|make|std|vec|vector|vec2|vector2)$/;

/** A word, a number that is no part of a date, a time or a decimal, or a sign that gives structure. */
const TOKEN = /[\p{L}_][\p{L}\d_]*|(?<![\w.-])-?\d+(?:\.0+)?(?![.:/-]?\d)|\d[\d.:/-]*|[[\]{}()=:]/gu;
/** `start, end = (0, 1), (4, 3)` and `sx, sy = 1, 0`. */
const SEVERAL_AT_ONCE = /^[ \t]*(\w+(?:, ?\w+){1,3}) *= *(.{1,200})/gm;
/** `len(maze) - 1`, `rows - 2` and the like. */
const FROM_FAR_SIDE =
  /(?:len\([\w[\]]+\)|\b[a-z][\w.]{0,20}(?:\[0\](?:\.\w+)?)?(?:\(\))?) ?- ?([12])\b(?= *[,;)\]}\n])/gi;
/** A call such as `range(0, 5)`, whose numbers are no place. */
const CALL = /\b(range|randint|randrange|min|max|zeros|ones|slice|subplots?) ?\([^()]{0,80}\)/g;

export function readStatements(notes: string): Statement[] {
  const statements: Statement[] = [];
  let current: Statement | undefined;
  let axis: Axis | undefined;
  let [depth, labelDepth] = [0, 0];
  const begin = (role: Role): Statement => {
    labelDepth = depth;
    statements.push({ role, numbers: [], axes: [] });
    return statements[statements.length - 1];
  };
  for (const line of simplified(notes).split("\n")) {
    const isBare = depth === 0 && !/\p{L}/u.test(line);
    for (const [token] of line.matchAll(TOKEN)) {
      if (/^-?(0|[1-9]\d{0,5})(\.0+)?$/.test(token)) {
        current ??= begin(isBare ? "bare" : "other");
        current.numbers.push(Number(token));
        current.axes.push(axis);
        axis = undefined;
      } else if ("[{(".includes(token)) depth++;
      else if ("]})".includes(token)) depth = Math.max(0, depth - 1);
      else if ("=:".includes(token)) {
        if (current?.numbers.length === 0) current.isAssigned = true;
      } else {
        const label = meaningOf(token);
        if (label.role) current = begin(label.role);
        if (label.role || label.axis) axis = label.axis;
      }
    }
    // A value goes on inside its brackets, and in YAML on the lines below its key.
    const isUnfinished = current?.isAssigned && current.numbers.length < 2 && !/^[^-]*=|^\s*$/.test(line);
    if (depth <= labelDepth && !isUnfinished) current = undefined;
  }
  return joinAxes(statements.filter(({ numbers }) => numbers.length > 0));
}

function simplified(notes: string): string {
  const oneByOne = (all: string, names: string, rest: string): string => {
    const values = rest.match(/[([][^()[\]]*[)\]]|-?\d+/g) ?? [];
    const labels = names.split(",");
    return labels.length === values.length ? labels.map((label, at) => `${label} = ${values[at]}`).join("\n") : all;
  };
  return `${notes}\n`
    .replace(CALL, "")
    .replace(FROM_FAR_SIDE, "-$1")
    .replace(SEVERAL_AT_ONCE, oneByOne)
    .replace(/\b(\d+) ?[x×] ?(\d+)/g, " size $1 $2 by ")
    .replace(/(?<=\w)\[\d+\]/g, " ");
}

/** `startRow`, `START_ROW` and `sr` all name a role and an axis. A filler names neither. */
function meaningOf(word: string): { role?: Role; axis?: Axis } {
  const spaced = word.replace(/(\p{Ll})(\p{Lu})/gu, "$1_$2").toLowerCase();
  const split = spaced.replace(/^([segtf]|start|end|goal|exit|target|dest)([xyrc]|row|col|pos|point)$/, "$1_$2");
  const parts = split.split("_").filter((part) => part !== "" && !FILLER.test(part));
  const find = <Meaning>(table: readonly [Meaning, RegExp][]): Meaning | undefined =>
    table.find(([, words]) => parts.some((part) => words.test(part)))?.[0];
  const isKnown = parts.every((part) => [...ROLES, ...AXES].some(([, words]) => words.test(part)));
  return isKnown ? { role: find(ROLES), axis: find(AXES) } : { role: "other" };
}

/** Makes one statement of `startX = 1` and `startY = 3`. */
function joinAxes(statements: readonly Statement[]): Statement[] {
  const halves = new Map<Role, Statement>();
  return statements.filter((statement) => {
    const { role, numbers, axes } = statement;
    if (role === "other" || numbers.length !== 1 || !axes[0]) return true;
    const half = halves.get(role);
    if (!half || half.axes[0] === axes[0]) return halves.set(role, statement);
    half.numbers.push(numbers[0]);
    half.axes.push(axes[0]);
    return !halves.delete(role);
  });
}

/** None unless the numbers pair up. */
export function pairsOf({ numbers, axes }: Pick<Statement, "numbers" | "axes">): Pair[] {
  return Array.from({ length: numbers.length % 2 === 0 ? numbers.length / 2 : 0 }, (_, index) => {
    const pair = numbers.slice(2 * index, 2 * index + 2);
    const [first, second] = axes[2 * index] === "col" ? pair.reverse() : pair;
    return { first, second, isNamed: axes[2 * index] !== undefined };
  });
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
