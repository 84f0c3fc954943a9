// Optional fields, each a tag and its value as text. A new option needs only a tag in the table of options, and
// leaves the code of every maze that does without it as it was.

import { TAGGED_OPTIONS } from "../options/maze.ts";
import { formatOptions, parseOptions } from "../options/option.ts";
import type { BitReader, BitWriter } from "./bits.ts";
import { LONGEST_CODE, newerVersion, readText, writeText } from "./fields.ts";

export function hasTagged(values: object): boolean {
  return formatOptions(TAGGED_OPTIONS, values).length > 0;
}

export function writeTagged(bits: BitWriter, values: object): void {
  const fields = formatOptions(TAGGED_OPTIONS, values);
  bits.number(fields.length - 1);
  for (const [name, text] of fields) {
    bits.number(TAGGED_OPTIONS[name].tag as number);
    writeText(bits, text);
  }
}

/** A field is never passed over: without it, the maze would be another one. */
export function readTagged(bits: BitReader): object {
  const fields: [string, string][] = [];
  for (let count = bits.number() + 1; count > 0; count--) {
    const tag = bits.number();
    const name = Object.keys(TAGGED_OPTIONS).find((known) => TAGGED_OPTIONS[known].tag === tag);
    if (name === undefined) throw newerVersion();
    fields.push([name, readText(bits, LONGEST_CODE)]);
  }
  try {
    return parseOptions(TAGGED_OPTIONS, fields);
  } catch {
    // The check letters held, so this is a value that only a later version knows.
    throw newerVersion();
  }
}
