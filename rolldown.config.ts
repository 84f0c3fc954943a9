import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin, type RolldownOptions } from "rolldown";
import { sharedFont } from "./scripts/font.ts";

/**
 * The command holds its own copy of each small library, since finding and loading their files would take a fifth of a small job.
 * These are large, or need files of their own. A static import of one must find CommonJS there.
 */
const BESIDE_COMMAND = ["sharp", "serve-static", "proper-lockfile", "write-file-atomic"];

function library(platform: "node" | "browser"): RolldownOptions {
  return {
    input: { index: "src/index.ts", files: "src/files.ts", print: "src/print.ts" },
    platform,
    external: /^[^./#\0](?!:[\\/])/,
    plugins: [sharedFont(platform === "browser" ? "../../web" : "../web")],
    // For the browser, modules stay apart so that a page's bundler takes only those that it uses.
    output: { dir: `dist/${platform}`, cleanDir: true, preserveModules: platform === "browser" },
  };
}

/** The licenses of the libraries in the command, and what tells Node how to load it. */
const papers: Plugin = {
  name: "papers",
  generateBundle() {
    const matches = [...this.getModuleIds()].map((id) => /^.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/.exec(id));
    const folders = new Map(matches.flatMap((match) => (match ? [[match[1], match[0]] as const] : [])));
    const notices = [...folders]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([name, folder]) => {
        const files = readdirSync(folder);
        const file = files.find((other) => /^licen[cs]e/i.test(other)) ?? "README";
        return `===== ${name} =====\n\n${readFileSync(join(folder, file), "utf8")}`;
      });
    this.emitFile({ type: "asset", fileName: "NOTICE.txt", source: notices.join("\n") });
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

// Loading is most of a small job. So the command is minified, and is CommonJS, which spares Node its loader of modules.
const command: RolldownOptions = {
  input: {
    main: "src/cli/main.ts",
    "progress-ticker": "src/cli/progress-ticker.ts",
    "report-thread": "src/cli/report-thread.ts",
  },
  platform: "node",
  external: BESIDE_COMMAND,
  plugins: [sharedFont("../web"), papers],
  output: {
    dir: "dist/cli",
    cleanDir: true,
    minify: { codegen: { removeWhitespace: true, asciiOnly: true } },
    format: "cjs",
    strict: true,
    dynamicImportInCjs: false,
  },
};

export default defineConfig([library("node"), library("browser"), command]);
