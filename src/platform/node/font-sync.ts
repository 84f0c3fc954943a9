import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fontUrl } from "../font-file.ts";
import type { FontFile, FontTools } from "../font.ts";

export const CAN_LOAD_FONTS_SYNC: boolean = true;

export function loadFontToolsSync(): FontTools {
  const require = createRequire(import.meta.url);
  const createBidi = require("bidi-js") as () => FontTools["bidi"];
  return { create: (require("fontkit") as typeof import("fontkit")).create, bidi: createBidi() };
}

export function readFontSync(font: FontFile): Uint8Array {
  return readFileSync(fontUrl(font));
}
