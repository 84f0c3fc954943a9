// What the table says about an option, and all that the library and the front ends derive from that.
// Its words are in the catalogs, under the same name.

import { MAZE } from "../i18n/en/maze.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError, nameIn } from "../maze/error.ts";
import { object, valueOfText, type Kind } from "./kinds.ts";

/** A section of the command's help, and of a form. */
export type Group =
  | "size"
  | "method"
  | "variations"
  | "puzzle"
  | "shape"
  | "ends"
  | "solving"
  | "reading"
  | "picture"
  | "look"
  | "model"
  | "map"
  | "page"
  | "book"
  | "publishing";

export interface Option<Given = never> {
  readonly kind: Kind;
  /** Left out for an option that has no flag and no field. */
  readonly group?: Group;
  /** Left out where it depends on other things. */
  readonly default?: unknown;
  /** What the help shows after the flag, where the kind does not say enough. */
  readonly placeholder?: string;
  /** Other ways to say the same thing, of which only one may be used. */
  readonly excludes?: readonly string[];
  /** Why it cannot go with the other options, or would have no effect beside them. Asked only if it is set. */
  conflict?(given: Given): Message | false | undefined;
}

export type Table = Readonly<Record<string, Option>>;

/** The options object that a table describes. */
export type ValuesOf<Of extends Table> = {
  readonly [Name in keyof Of]?: ReturnType<Of[Name]["kind"]["check"]>;
};

type Values = Readonly<Record<string, unknown>>;

/** Whether an option asks for anything but its default. */
function isSet(table: Table, values: object, name: string): boolean {
  const value = (values as Values)[name];
  return value !== undefined && value !== table[name]?.default;
}

/** Why an option, as it is set, cannot go with the others. */
export function conflictOf(table: Table, values: object, name: string): Message | undefined {
  if (!isSet(table, values, name)) return undefined;
  const rival = table[name].excludes?.find((other) => isSet(table, values, other));
  return rival ? MAZE.onlyOne(rival, name) : table[name].conflict?.(values as never) || undefined;
}

export function checkConflicts(table: Table, values: object): void {
  for (const name in values) {
    const conflict = Object.hasOwn(table, name) && conflictOf(table, values, name);
    if (conflict) throw new MazeError(conflict, table[name].excludes ? "input" : "unsupported");
  }
}

/** Gives the options back, if each is known, is of its kind, and goes with the others. */
export function checkOptions<Given extends object>(table: Table, values: Given): Given {
  for (const [name, value] of Object.entries(object<Values>().check(values, "options"))) {
    if (value !== undefined) table[nameIn(table, name, "option")].kind.check(value, name);
  }
  checkConflicts(table, values);
  return values;
}

/** Those of some values that a table knows and that are given. */
export function pickOptions<Of extends Table>(table: Of, values: object): ValuesOf<Of> {
  const known: Record<string, unknown> = {};
  for (const name in values) {
    const value = (values as Values)[name];
    if (value !== undefined && Object.hasOwn(table, name)) known[name] = value;
  }
  return known as ValuesOf<Of>;
}

/** The values with each default filled in. */
export function withDefaults<Of extends Table, Given extends object>(table: Of, values: Given): Given & Defaults<Of> {
  const filled = Object.keys(table).map((name) => [name, (values as Values)[name] ?? table[name].default]);
  return { ...values, ...Object.fromEntries(filled) };
}

type Defaults<Of extends Table> = Required<
  ValuesOf<{ [Name in keyof Of as Of[Name] extends { default: unknown } ? Name : never]: Of[Name] }>
>;

/** For a form: the values after a change, less whatever the change rules out. The latest choice wins. */
export function amendOptions<Given extends object>(table: Table, values: Given, change: Partial<Given>): Given {
  const next: Record<string, unknown> = { ...values, ...change };
  const chosen = Object.keys(change).filter((name) => isSet(table, change, name));
  const areRivals = (a: string, b: string): boolean => table[a]?.excludes?.includes(b) ?? false;
  for (const name in table) {
    if (chosen.some((other) => areRivals(name, other) || areRivals(other, name))) delete next[name];
  }
  for (const name in table) if (conflictOf(table, next, name)) delete next[name];
  return next as Given;
}

// Options as text: after a flag, in an address, in a code

/** The value that some text stands for, checked. */
export function parseOption(table: Table, name: string, text: string): unknown {
  const { kind } = table[name];
  return kind.check(valueOfText(kind, text), name);
}

function isWritten({ kind }: Option): boolean {
  return !["file", "result", "code"].includes(kind.field);
}

/** The options that some pairs of a name and a text give, as those of an address do. Other names are passed over. */
export function parseOptions<Of extends Table>(table: Of, pairs: Iterable<readonly [string, string]>): ValuesOf<Of> {
  const known = [...pairs].filter(([name]) => Object.hasOwn(table, name) && isWritten(table[name]));
  return Object.fromEntries(known.map(([name, text]) => [name, parseOption(table, name, text)])) as ValuesOf<Of>;
}

/** The reverse of `parseOptions`, in the table's order, less the defaults and what cannot be written. */
export function formatOptions(table: Table, values: object): [name: string, text: string][] {
  return Object.keys(table)
    .filter((name) => isSet(table, values, name) && isWritten(table[name]))
    .map((name) => [name, (table[name].kind.format ?? String)((values as Values)[name])])
    .filter((pair): pair is [string, string] => pair[1] !== undefined);
}
