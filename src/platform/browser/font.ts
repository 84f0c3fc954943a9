import { fontUrl } from "../font-file.ts";
import type { FontFile, FontTools, SyncFonts } from "../font.ts";

export const SYNC_FONTS: SyncFonts | undefined = undefined;

export async function loadFontTools(): Promise<FontTools> {
  const [{ create }, bidi] = await Promise.all([import("fontkit"), import("bidi-js")]);
  // Its types describe the CommonJS file, but a bundler takes the module.
  return { create, bidi: (bidi.default as unknown as () => FontTools["bidi"])() };
}

export async function fetchFont(font: FontFile): Promise<Uint8Array> {
  const response = await fetch(fontUrl(font));
  if (!response.ok) throw new Error(`The font could not be loaded from ${response.url}: status ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}
