// The package holds each font once, inside the web app, which has to stand alone. The other builds point there.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Plugin } from "rolldown";
import type { Plugin as VitePlugin } from "vite";
import { fontUrl } from "../src/platform/font-file.ts";
import { FACES, WORD_FACE } from "../src/shapes/fonts/faces.ts";

const FOLDER = new URL("../dist/web/font/", import.meta.url);
const FONTS = [...new Set([...Object.values(FACES), WORD_FACE].flat())];

function copyFonts(): void {
  mkdirSync(FOLDER, { recursive: true });
  for (const font of FONTS) copyFileSync(fontUrl(font), new URL(font.file, FOLDER));
  const licenses = new Map(
    FONTS.map((font) => [font.family, readFileSync(new URL("../LICENSE", fontUrl(font)), "utf8")]),
  );
  const sections = [...licenses].map(([family, license]) => `===== ${family} =====\n\n${license}`);
  writeFileSync(new URL("LICENSE.txt", FOLDER), sections.join("\n\n"));
}

/** Replaces font-file.ts. A bundler copies a file only if its address is spelled out. */
function listFonts(pathOf: (font: (typeof FONTS)[number]) => string): Plugin {
  const urls = FONTS.map((font) => `"${font.file}": () => new URL("${pathOf(font)}", import.meta.url)`);
  const handler = (): string =>
    `const URLS = { ${urls.join(",\n")} };\nexport const fontUrl = ({ file }) => URLS[file]();`;
  return { name: "list-fonts", load: { filter: { id: /platform[\\/]font-file\.ts$/ }, handler } };
}

/** `web` leads to dist/web from the folder in which font-file.ts ends up. */
export function sharedFont(web: string): Plugin {
  return { ...listFonts(({ file }) => `${web}/font/${file}`), writeBundle: copyFonts };
}

/** For the web app: the fonts keep the names that the other builds know, in the page and in workers. */
export function webFont(): VitePlugin {
  const isFont = (name: string): boolean => name.endsWith(".woff");
  const assetFileNames = ({ names }: { names: string[] }): string =>
    names.some(isFont) ? "font/[name][extname]" : "assets/[name]-[hash][extname]";
  const rolldownOptions = { output: { assetFileNames } };
  const listed = listFonts(
    ({ family, file }) => `../../node_modules/@fontsource/${family}/files/${file}`,
  ) as VitePlugin;
  return {
    ...listed,
    config: () => ({
      build: { rolldownOptions, assetsInlineLimit: (name) => (isFont(name) ? false : undefined) },
      worker: { rolldownOptions, plugins: () => [listed] },
    }),
    writeBundle: copyFonts,
  };
}
