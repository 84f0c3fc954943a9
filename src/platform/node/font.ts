import type { FontFile, FontTools } from "../font.ts";
import { loadFontToolsSync, readFontSync } from "./font-sync.ts";

export async function loadFontTools(): Promise<FontTools> {
  return loadFontToolsSync();
}

export async function fetchFont(font: FontFile): Promise<Uint8Array> {
  return readFontSync(font);
}
