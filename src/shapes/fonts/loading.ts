// Text is set synchronously, so its fonts have to be at hand. Node reads each when it is first needed. A browser
// cannot wait for one, so there `withFonts` fetches what an attempt lacked, and tries again.

import { fetchFont, loadFontTools, loadWoff2, SYNC_FONTS } from "#platform/font";
import type { Font } from "fontkit";
import { SHAPE_SOURCES } from "../../i18n/en/shapes.ts";
import { MazeError } from "../../maze/error.ts";
import type { FontFile, FontTools } from "../../platform/font.ts";

export class FontNotLoaded extends MazeError {
  readonly load: () => Promise<unknown>;

  constructor(load: () => Promise<unknown>) {
    super(SHAPE_SOURCES.fontNotLoaded, "unsupported");
    this.load = load;
  }
}

let tools: FontTools | undefined;
let readsWoff2 = SYNC_FONTS !== undefined;
/** By a packed font's file name, or by the bytes of a user's own. */
const packed = new Map<string, Font>();
/** Two jobs that lack one font share its download. One that failed is tried again. */
const fetching = new Map<string, Promise<unknown>>();
const own = new WeakMap<Uint8Array, Font>();

/** The result of some work that sets text. It may be begun several times, so it must have no side effects. */
export async function withFonts<Result>(work: () => Result): Promise<Result> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FontNotLoaded)) throw error;
      await error.load();
    }
  }
}

export function fontTools(): FontTools {
  tools ??= SYNC_FONTS?.loadTools();
  if (tools) return tools;
  throw new FontNotLoaded(async () => (tools = await loadFontTools()));
}

export function packedFont(font: FontFile): Font {
  const { create } = fontTools();
  const keep = (bytes: Uint8Array): unknown => packed.set(font.file, create(bytes) as Font);
  if (SYNC_FONTS && !packed.has(font.file)) keep(SYNC_FONTS.read(font));
  const opened = packed.get(font.file);
  if (opened) return opened;
  throw new FontNotLoaded(() => {
    const fetched =
      fetching.get(font.file) ??
      fetchFont(font)
        .then(keep)
        .finally(() => fetching.delete(font.file));
    fetching.set(font.file, fetched);
    return fetched;
  });
}

/** Of a collection, the first. */
export function ownFont(bytes: Uint8Array): Font {
  if (!readsWoff2 && String.fromCharCode(...bytes.subarray(0, 4)) === "wOF2")
    throw new FontNotLoaded(() => loadWoff2().then(() => (readsWoff2 = true)));
  const opened = own.get(bytes) ?? readingFont(() => fontTools().create(bytes));
  const font = "fonts" in opened ? opened.fonts[0] : opened;
  own.set(bytes, font);
  return font;
}

/** fontkit reads a file's tables only as they are needed, so damage can come to light at any use. */
export function readingFont<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof MazeError) throw error;
    throw new MazeError(SHAPE_SOURCES.damagedFont());
  }
}
