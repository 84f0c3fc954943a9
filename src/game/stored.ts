import * as v from "valibot";
import { GAME } from "../i18n/en/game.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError } from "../maze/error.ts";

/** A count or a time in milliseconds. */
export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Far more than a lifetime of records, or the longest run. */
export const LONGEST_STORED = 10_000_000;

export interface StoredKind<Value> {
  /** The value of its `format` field, and what to call it in a message. */
  readonly format: string;
  readonly name: Message;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
}

const header = v.object({ format: v.string(), version: v.pipe(wholeNumber, v.minValue(1)) });

/** Reads JSON that the game wrote, and that anything may have happened to since. */
export function parseStored<Value>(text: string, { format, name, version, schema }: StoredKind<Value>): Value {
  if (text.length > LONGEST_STORED) throw new MazeError(GAME.tooLarge(name), "limit");
  let data: unknown;
  try {
    // Trimming also drops the byte order mark that some editors add.
    data = JSON.parse(text.trim());
  } catch {
    throw new MazeError(GAME.notJson(name));
  }
  if (!v.is(header, data) || data.format !== format) throw new MazeError(GAME.notOurs(name));
  if (data.version > version) throw new MazeError(GAME.isNewer(name), "version");
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw new MazeError(GAME.impossible(name));
  return result.output;
}
