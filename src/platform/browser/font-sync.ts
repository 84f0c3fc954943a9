// Kept apart from font.ts, so that a bundle with `generate` alone never meets a font or fontkit.

import type { FontFile, FontTools } from "../font.ts";

export const CAN_LOAD_FONTS_SYNC: boolean = false;

export function loadFontToolsSync(): FontTools {
  throw new Error("A browser cannot load a library synchronously.");
}

export function readFontSync({ file }: FontFile): Uint8Array {
  throw new Error(`A browser cannot load ${file} synchronously.`);
}
