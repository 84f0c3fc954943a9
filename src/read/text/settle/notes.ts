// The numbers that stand beside a maze, sorted by what they are labeled as. One scan serves JSON, YAML, source code
// and plain sentences: each number belongs to the last label before it.
//
//     "Start": {"x": 1, "y": 3}      END_ROW = 3; END_COL = 3      from (3, 1) to (3, 3)

import { meaningOfLabel, type Axis, type Label, type Role } from "./labels.ts";

/** A label, and the numbers after it. */
export interface Statement extends Label {
  readonly role: Role;
  readonly numbers: number[];
  /** For each number, where a label tells. */
  readonly axes: (Axis | undefined)[];
  /** In brackets, where the label stands. */
  readonly depth: number;
  /** Whether `=` or `:` follows the label. */
  isAssigned?: boolean;
  /** What stands where its numbers should, as in `end = (n, m)`. */
  unread?: string;
}

/** Row and column if `isNamed`, and otherwise as written. A negative number counts from the far side. */
export interface Pair {
  readonly first: number;
  readonly second: number;
  readonly isNamed: boolean;
}

/** A word; a number; a date, a time or a decimal; or a sign that gives structure. */
const TOKEN = /[\p{L}_][\p{L}\d_]*|(?<![\w.-])-?\d+(?:\.0+)?(?![.:/-]?\d)|\d[\d.:/-]*|[[\]{}()=:]/gu;
const NUMBER = /^-?(0|[1-9]\d{0,5})(\.0+)?$/;
/** A line of YAML or TOML that goes on with the key above it. */
const GOES_ON = /^\s*(- |["']?(x|y|row|col|column|pos|position)\b)/i;

/** Other ways to write a statement, and the plain one for each. */
const REWRITES: readonly [RegExp, string][] = [
  [/\b(range|randint|randrange|min|max|zeros|ones|slice|subplots?) ?\([^()]{0,80}\)/g, ""],
  // `len(maze) - 1` and `rows - 2` count from the far side.
  [/(?:len\([\w[\]]+\)|\b[a-z][\w.]{0,20}(?:\[0\](?:\.\w+)?)?(?:\(\))?) ?- ?([12])\b(?= *[,;)\]}\n])/gi, "-$1"],
  [/\b(\d) *(?:=|:|is) *(?:the )?(start|end|goal|exit|finish)\b(?! *[=:])/gi, " $2 = $1 legend "],
  [/\b(\d+) ?[x×] ?(\d+)/g, " size $1 $2 by "],
  [/(?<=\w)\[\d+\]/g, " "],
];

export function readStatements(notes: string): Statement[] {
  const statements: Statement[] = [];
  /** The statement that takes the next number, and the end whose brackets that one lies in. */
  let current = undefined as Statement | undefined;
  let owner = current;
  let axis: Axis | undefined;
  let depth = 0;
  const labels = new Map<string, Label>();
  const begin = (label: Label): Statement => {
    const statement = { ...label, role: label.role ?? "other", numbers: [], axes: [], depth };
    statements.push(statement);
    return statement;
  };
  const readLabel = (word: string): void => {
    const label = labels.get(word) ?? meaningOfLabel(word);
    labels.set(word, label);
    if (current && isEnd(current) && depth > current.depth) owner = current;
    if (label.role && current?.isAssigned && (owner === current || /\d/.test(word))) current.unread ??= word;
    if (label.role) current = begin(label);
    else if (label.axis && owner) current = owner;
    if (label.role || label.axis) axis = label.axis;
  };

  for (const line of inPlainForm(notes).split("\n")) {
    const isOpen = current && (depth > current.depth || (current.numbers.length < 2 && GOES_ON.test(line)));
    if (!isOpen) current = undefined;
    const isBare = depth === 0 && !/[\p{L}":]/u.test(line);
    for (const [token] of line.matchAll(TOKEN)) {
      if (NUMBER.test(token)) {
        current ??= begin({ role: isBare ? "bare" : "other" });
        current.numbers.push(Number(token));
        current.axes.push(axis);
        axis = undefined;
      } else if ("[{(".includes(token)) depth++;
      else if ("]})".includes(token)) {
        depth = Math.max(0, depth - 1);
        if (owner && depth <= owner.depth) owner = undefined;
        if (current && depth < current.depth) current = undefined;
      } else if (!"=:".includes(token)) readLabel(token);
      else if (current?.numbers.length === 0) current.isAssigned = true;
    }
  }
  return joinAxes(
    statements.filter((statement) => statement.numbers.length > 0 || (isEnd(statement) && statement.unread)),
  );
}

function isEnd({ role }: Statement): boolean {
  return role === "start" || role === "goal";
}

function inPlainForm(notes: string): string {
  const plain = REWRITES.reduce((text, [form, by]) => text.replace(form, by), `${notes}\n`);
  // `start, end = (0, 1), (4, 3)` and `sx, sy = 1, 0`, and a section of TOML.
  return plain
    .replace(/^[ \t]*(\w+(?:, ?\w+){1,3}) *= *(.{1,200})/gm, (all, names: string, rest: string) => {
      const values = rest.match(/[([][^()[\]]*[)\]]|-?\d+/g) ?? [];
      const labels = names.split(",");
      return labels.length === values.length ? labels.map((label, at) => `${label} = ${values[at]}`).join("\n") : all;
    })
    .replace(/^\[([a-z_]+)\]\s*$/gim, "$1:");
}

/** Makes one statement of `startX = 1` and `startY = 3`. */
function joinAxes(statements: readonly Statement[]): Statement[] {
  const halves = new Map<Role, Statement>();
  return statements.filter((statement) => {
    const { role, numbers, axes } = statement;
    if (numbers.length !== 1 || !axes[0]) return true;
    const half = halves.get(role);
    if (!half || half.axes[0] === axes[0]) return halves.set(role, statement);
    half.numbers.push(numbers[0]);
    half.axes.push(axes[0]);
    return !halves.delete(role);
  });
}

/** None unless the numbers pair up. A third that is 0 is the floor. */
export function pairsOf({ numbers, axes }: Pick<Statement, "numbers" | "axes">): Pair[] {
  const isWhole = numbers.length % 2 === 0 || (numbers.length === 3 && numbers[2] === 0);
  return Array.from({ length: isWhole ? numbers.length >> 1 : 0 }, (_, index) => {
    const pair = numbers.slice(2 * index, 2 * index + 2);
    const [first, second] = axes[2 * index] === "col" ? pair.reverse() : pair;
    return { first, second, isNamed: axes[2 * index] !== undefined };
  });
}
