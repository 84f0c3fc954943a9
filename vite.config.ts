import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { webFont } from "./scripts/font.ts";
import { shell } from "./src/i18n/en/shell.ts";
import { LANGUAGES, wordsIn } from "./src/i18n/languages.ts";

const PAPER = "#faf6ee";

/** With no script to choose a language, the page says what it lacks in all of them. */
const noScript: Plugin = {
  name: "no-script",
  async transformIndexHtml() {
    const lines = Object.values(LANGUAGES).map(async ({ tag, load }) => ({
      tag: "p",
      attrs: { lang: tag },
      children: wordsIn(await load(), "shell", shell).needsScript,
    }));
    return [{ tag: "noscript", injectTo: "body", children: await Promise.all(lines) }];
  },
};

export default defineConfig({
  root: "src/web",
  // Relative addresses, so that the app runs from any folder of any host.
  base: "./",
  build: {
    // The oldest browsers that docs/browser.md names.
    target: ["chrome120", "edge120", "firefox121", "safari17.2", "ios17.2"],
    // They all preload modules by themselves.
    modulePreload: { polyfill: false },
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The large chunks (3D, PDF) load on demand; a test holds first play to its budget.
    chunkSizeWarningLimit: 1500,
  },
  worker: {
    format: "es",
    // WebKit runs a worker's entry file a second time if a lazy chunk imports it, and then every job is done twice.
    // So all that the entry imports goes into a chunk of its own, and the entry has nothing to share.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: "jobs", tags: ["$initial"], test: (id) => !id.endsWith("worker.ts") }] },
      },
    },
  },
  plugins: [
    webFont(),
    noScript,
    VitePWA({
      // The app registers the worker itself, once the first maze is on screen.
      injectRegister: false,
      manifest: {
        name: "Mazewright",
        short_name: "Mazewright",
        description: "Play, design, solve and print mazes.",
        start_url: "./",
        scope: "./",
        display: "standalone",
        theme_color: PAPER,
        background_color: PAPER,
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,png,woff}"],
        maximumFileSizeToCacheInBytes: 4_000_000,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Routes live in the hash, and other pages may share this folder.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
