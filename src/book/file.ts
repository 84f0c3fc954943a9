// The book file: a book's data as JSON. docs/printing.md describes its fields.

import JSON5 from "json5";
import { isCode, toCode } from "../code/code.ts";
import { PRINT } from "../i18n/en/print.ts";
import { ART_FIELDS, namesFile } from "../maze/art.ts";
import { MazeError, quote } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { TEXT } from "../options/kinds.ts";
import { checkOptions } from "../options/option.ts";
import { BOOK_OPTIONS } from "../options/print.ts";
import { toJson } from "../write/data/json.ts";
import { BOOK_FIELDS, FORMAT, placed, VERSION, type BookOptions } from "./contents.ts";
import { dealBook } from "./deal.ts";

const EMBEDDED = /^data:[^,]*;base64,/;

export interface ReadBookOptions {
  /** Gives the bytes of a file that the book names. Without it, a book that names one is refused. */
  readonly readFile?: (name: string) => Promise<Uint8Array> | Uint8Array;
}

type Fields = Record<string, unknown>;

/**
 * A book file's text, with every puzzle fixed. It needs no other file: mazes are codes or saved mazes, and a font is
 * embedded.
 *
 * @throws {MazeError} As `dealBook` does.
 */
export function saveBook(book: BookOptions): string {
  const { sections, font, ...options } = dealBook(book);
  const stored = (maze: Maze): unknown => toCode(maze) ?? JSON.parse(toJson(maze));
  // In the table's order, so that equal books give equal files.
  const ordered = Object.keys(BOOK_OPTIONS).map((name) => [name, Object(options)[name]]);
  const file = {
    format: FORMAT,
    version: VERSION,
    ...Object.fromEntries(ordered),
    sections: sections.map((section) => ({
      ...section,
      title: section.title ?? "",
      puzzles: section.puzzles.map(({ maze, title, ...rest }) => ({ title, ...rest, maze: stored(maze) })),
    })),
    font: font && `data:font/sfnt;base64,${btoa(Array.from(font, (byte) => String.fromCharCode(byte)).join(""))}`,
  };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

/**
 * A book file's text as options for `dealBook` or `planBook`, which check them. The files that it names are read here.
 *
 * @throws {MazeError} If this is no book file, is from a newer version, or names a file that cannot be read.
 */
export async function readBook(text: string, { readFile }: ReadBookOptions = {}): Promise<BookOptions> {
  const file = parse(TEXT.check(text, "text"));
  if (Object(file).format !== FORMAT) throw new MazeError(PRINT.notABookFile);
  const { version, sections } = file as Fields;
  if (typeof version === "number" && version > VERSION) throw new MazeError(PRINT.newerBook, "version");
  if (version === undefined) throw new MazeError(PRINT.noVersion(VERSION));

  const bytesOf = async (name: string): Promise<Uint8Array> => {
    if (EMBEDDED.test(name)) return decode(name.replace(EMBEDDED, ""));
    if (!readFile) throw new MazeError(PRINT.fileNotAtHand(quote(name)));
    return readFile(name);
  };
  /** Puts the content of each file that some fields name in its name's place. */
  const open = async (fields: Fields, place: string): Promise<void> => {
    for (const [key, name] of Object.entries(fields)) {
      try {
        if (typeof name === "string") fields[key] = await contentOf(key, name, bytesOf);
        else if (key === "mask") TEXT.check(name, key);
      } catch (error) {
        throw placed(place + key, error);
      }
    }
  };
  await open(file as Fields, "");
  for (const [s, section] of recordsIn(sections)) {
    await open(section, `sections[${s}].`);
    for (const [p, entry] of recordsIn(section.puzzles)) await open(entry, `sections[${s}].puzzles[${p}].`);
  }
  return checkOptions(BOOK_FIELDS, file as BookOptions);
}

async function contentOf(key: string, name: string, bytesOf: (name: string) => Promise<Uint8Array>): Promise<unknown> {
  if (key === "font") return bytesOf(name);
  if (key === "mask") return (await import("../shapes/file.ts")).readMask(await bytesOf(name));
  if (ART_FIELDS.some((end) => end === key) && namesFile(name)) {
    return (await import("../shapes/file.ts")).readArt(await bytesOf(name));
  }
  if (key !== "maze" || isCode(name)) return name;
  const { readMaze } = await import("../read/read.ts");
  return (await readMaze(await bytesOf(name))).maze;
}

/** With their indices. Whatever else is in the list, or in its place, is for `dealBook` to refuse. */
function recordsIn(list: unknown): [number, Fields][] {
  return Array.isArray(list) ? [...list.entries()].filter(([, item]) => typeof item === "object" && item !== null) : [];
}

/**
 * As JSON5, which forgives a comma too many, and says where a mistake is in every engine. A field that is null is left
 * out. So is one called `toString` or the like: none of ours is, and its object could not even be quoted in a refusal.
 */
function parse(text: string): unknown {
  try {
    return JSON5.parse(text, function (this: unknown, key, value: unknown) {
      return key in Object.prototype || (value === null && !Array.isArray(this)) ? undefined : value;
    });
  } catch (error) {
    const { lineNumber = 1, columnNumber = 1 } = error as { lineNumber?: number; columnNumber?: number };
    throw new MazeError(
      lineNumber === 1 && columnNumber <= 2 ? PRINT.notABookFile : PRINT.badJson(lineNumber, columnNumber),
    );
  }
}

function decode(base64: string): Uint8Array {
  try {
    return Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  } catch {
    throw new MazeError(PRINT.badBase64);
  }
}
