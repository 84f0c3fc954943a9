/**
 * Settles what a text leaves open; most texts need none of it. Refusals name these as the command line spells
 * them: `--wall-chars` is `wallChars`. For a table, give values with commas between.
 */
export interface ParseOptions {
  /** The characters that are wall. Each character is then one tile, even in a drawing made of lines. */
  readonly wallChars?: string;
  /** Characters that are plain floor: neither wall nor a mark. */
  readonly floorChars?: string;
  /** The character that marks the start. */
  readonly startChar?: string;
  /** The character that marks the goal, or several goals. */
  readonly goalChar?: string;
  /** Which maze to read where the text holds several, counted from 1. */
  readonly nth?: number;
}

/** Whether an option such as `wallChars` names a character, or a value of a table. */
export function isListed(option: string | undefined, name: string): boolean {
  if (option === undefined || name === " ") return false;
  if (/^-?\d+(,-?\d+)*$/.test(option) && /\d\d|,|-/.test(option)) return option.split(",").includes(name);
  return option.split(",").includes(name) || Array.from(option).includes(name);
}
