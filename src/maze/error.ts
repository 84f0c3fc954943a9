import { MAZE } from "../i18n/en/maze.ts";
import { say, type Message } from "../i18n/message.ts";

/**
 * Why a request was refused: `input` is wrong or damaged, `limit` is too large, `unsupported` is a
 * kind or a combination that cannot be served, `version` comes from a newer Mazewright.
 */
export type MazeErrorKind = "input" | "limit" | "unsupported" | "version";

/** A refusal whose message names the cause in words fit to show to a user. */
export class MazeError extends Error {
  override readonly name = "MazeError";
  readonly kind: MazeErrorKind;
  /** The cause as a key with values, for a front end to put in its own language. */
  readonly reason: Message;

  constructor(reason: Message, kind: MazeErrorKind = "input") {
    super(say(reason));
    this.reason = reason;
    this.kind = kind;
  }
}

/** Users' text as it appears in a message: in quotes, cut short, and with control characters spelled out. */
export function quote(value: unknown): string {
  const text = String(value);
  const short = text.length > 60 ? `${text.slice(0, 57)}…` : text;
  return `"${spellControls(short)}"`;
}

/** Makes escape sequences, line breaks and direction overrides visible and harmless. */
export function spellControls(text: string): string {
  return text.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Checks that `name` is a key of one of the tables (grids, algorithms, formats), or lists the keys. */
export function nameIn<Table extends object>(table: Table, name: unknown, option: string): keyof Table {
  if (typeof name === "string" && Object.hasOwn(table, name)) return name as keyof Table;
  throw new MazeError(MAZE.unknownChoice(option, quote(name), Object.keys(table)));
}
