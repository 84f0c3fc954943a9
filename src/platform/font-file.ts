import type { FontFile } from "./font.ts";

/** Where a packed font is, seen from the source. The builds point this at their one copy: see scripts/font.ts. */
export function fontUrl({ family, file }: FontFile): URL {
  return new URL(`../../node_modules/@fontsource/${family}/files/${file}`, import.meta.url);
}
