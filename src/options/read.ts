import { TEXT, wholeNumber } from "./kinds.ts";
import type { Table, ValuesOf } from "./option.ts";

export const READ_OPTIONS = {
  /** The characters that are wall. Each character is then one tile, even in a drawing made of lines. */
  wallChars: { kind: TEXT, group: "reading", placeholder: "characters" },
  /** Characters that are plain floor: neither wall nor a mark. */
  floorChars: { kind: TEXT, group: "reading", placeholder: "characters" },
  /** The character that marks the start. */
  startChar: { kind: TEXT, group: "reading", placeholder: "character" },
  /** The character that marks the goal, or several goals. */
  goalChar: { kind: TEXT, group: "reading", placeholder: "character" },
  /** Which maze to read where the text holds several, counted from 1. */
  nth: { kind: wholeNumber(1), group: "reading" },
} satisfies Table;

/** Settles what a text leaves open; most texts need none of it. For a table, give values with commas between. */
export interface ReadOptions extends ValuesOf<typeof READ_OPTIONS> {}
