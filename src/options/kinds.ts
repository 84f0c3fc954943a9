// The kinds of value that options take. A kind checks a value from plain JavaScript, and reads one that was typed
// after a flag, in a field or in an address.

import { MAZE, USING } from "../i18n/en/maze.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError, nameIn, quote } from "../maze/error.ts";
import { checkPosition, describePosition, parsePosition, type Position } from "../maze/position.ts";

/**
 * What a front end shows for it. For a `file` it asks for one, for a `result` it has a switch and works the value
 * out itself, `art` is text or a file, and `code` is for programs alone.
 */
export type Field =
  | "number"
  | "share"
  | "text"
  | "color"
  | "flag"
  | "choice"
  | "position"
  | "file"
  | "art"
  | "result"
  | "code";

export interface Kind<Value = unknown> {
  readonly field: Field;
  /** All the values that it takes or, for text, the usual ones. */
  readonly choices?: readonly (string | number)[];
  readonly least?: number;
  readonly most?: number;
  /** Gives the value back, or throws a `MazeError` that calls it by `name`. */
  check(value: unknown, name: string): Value;
  /** Where text is not read as `valueOfText` reads it for any such field. */
  readonly fromText?: (text: string) => unknown;
  /** Undefined for a value that is too large to be written. */
  format?(value: Value): string | undefined;
}

/** A kind whose values are those that pass a test. */
export function kindOf<Value>(field: Field, expected: Message, holds: (value: unknown) => boolean): Kind<Value> {
  return {
    field,
    check(value, name) {
      if (holds(value)) return value as Value;
      throw new MazeError(MAZE.mustBe(name, expected, typeof value === "object" ? undefined : quote(value)));
    },
  };
}

/** What was typed, as a value that is still to be checked. */
export function valueOfText({ field, choices, fromText }: Kind, text: string): unknown {
  if (fromText) return fromText(text);
  if (field === "number" || field === "share" || typeof choices?.[0] === "number") return parseNumber(text);
  // In an address, a flag is set by its bare name.
  if (field === "flag") return !/^(false|no|off|0)$/i.test(text);
  if (field === "choice") return choices?.find((name) => plainName(String(name)) === plainName(text)) ?? text;
  return field === "position" ? parsePosition(text) : text;
}

/** `Ice cream` is `ice-cream`. */
function plainName(text: string): string {
  return text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}

/** Text that is no number stays text, for the check to refuse. */
function parseNumber(text: string): unknown {
  const plain = text.normalize("NFKC").trim();
  return /^-?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : text;
}

function numbers(field: Field, expected: Message, holds: (value: number) => boolean): Kind<number> {
  return kindOf(field, expected, (value) => typeof value === "number" && holds(value));
}

export function wholeNumber(least: number, most?: number): Kind<number> {
  const holds = (value: number): boolean => Number.isInteger(value) && value >= least && value <= (most ?? value);
  return { ...numbers("number", MAZE.aWholeNumber(least, most), holds), least, most };
}

export function numberAmong(choices: readonly number[]): Kind<number> {
  return { ...numbers("choice", USING.oneOf(choices), (value) => choices.includes(value)), choices };
}

/** One of a table's keys. */
export function choice<Table extends object>(table: Table): Kind<keyof Table> {
  return { field: "choice", choices: Object.keys(table), check: (value, name) => nameIn(table, value, name) };
}

/** A choice that also takes a function of the user's own. */
export function choiceOr<Own>(): <Table extends object>(table: Table) => Kind<keyof Table | Own> {
  return (table) => ({
    ...choice(table),
    check: (value, name) => (typeof value === "function" ? (value as Own) : nameIn(table, value, name)),
  });
}

export function instanceOf<Value>(
  field: Field,
  expected: Message,
  type: new (...values: never[]) => Value,
): Kind<Value> {
  return kindOf(field, expected, (value) => value instanceof type);
}

export function object<Value>(field: Field = "code"): Kind<Value> {
  return kindOf(field, MAZE.anObject, (value) => typeof value === "object" && value !== null);
}

export const NUMBER: Kind<number> = numbers("number", MAZE.aNumber, (value) => !Number.isNaN(value));

export const SHARE: Kind<number> = numbers("share", MAZE.aShare, (value) => value >= 0 && value <= 1);

export const TEXT: Kind<string> = kindOf("text", MAZE.aString, (value) => typeof value === "string");

export const TEXT_OR_NUMBER: Kind<string | number> = kindOf("text", MAZE.aStringOrNumber, (value) =>
  ["string", "number"].includes(typeof value),
);

export const FLAG: Kind<boolean> = kindOf("flag", MAZE.aBoolean, (value) => typeof value === "boolean");

export const BYTES: Kind<Uint8Array> = instanceOf<Uint8Array>("file", MAZE.bytes, Uint8Array);

export const POSITION: Kind<Position> = {
  field: "position",
  check: (value) => (checkPosition(value as Position), value as Position),
  format: describePosition,
};
