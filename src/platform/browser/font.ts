import { fontUrl } from "../font-file.ts";
import type { FontFile, FontTools, SyncFonts } from "../font.ts";
import { inflateTables } from "./woff.ts";

export const SYNC_FONTS: SyncFonts | undefined = undefined;

export async function loadFontTools(): Promise<FontTools> {
  const [{ assembleFontkit }, bidi] = await Promise.all([import("./fontkit.ts"), import("bidi-js")]);
  // Its types describe the CommonJS file, but a bundler takes the module.
  return { create: assembleFontkit(), bidi: (bidi.default as unknown as () => FontTools["bidi"])() };
}

export async function loadWoff2(): Promise<void> {
  const [core, format] = await Promise.all([import("fontkit/core"), import("fontkit/formats/WOFF2Font")]);
  core.registerFormat(format.WOFF2Font);
}

export async function fetchFont(font: FontFile): Promise<Uint8Array> {
  const response = await fetch(fontUrl(font));
  if (!response.ok) throw new Error(`The font could not be loaded from ${response.url}: status ${response.status}.`);
  return inflateTables(await response.arrayBuffer());
}
