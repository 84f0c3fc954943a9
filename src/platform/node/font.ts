import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fontUrl } from "../font-file.ts";
import type { FontFile, FontTools, SyncFonts } from "../font.ts";

export const SYNC_FONTS: SyncFonts | undefined = { loadTools, read };

function loadTools(): FontTools {
  const require = createRequire(import.meta.url);
  const createBidi = require("bidi-js") as () => FontTools["bidi"];
  return { create: (require("fontkit") as typeof import("fontkit")).create, bidi: createBidi() };
}

function read(font: FontFile): Uint8Array {
  return readFileSync(fontUrl(font));
}

export async function loadFontTools(): Promise<FontTools> {
  return loadTools();
}

/** Here it comes with the tools. */
export async function loadWoff2(): Promise<void> {}

export async function fetchFont(font: FontFile): Promise<Uint8Array> {
  return read(font);
}
