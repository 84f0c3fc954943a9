import { defineConfig, type RolldownOptions } from "rolldown";
import { sharedFont } from "./scripts/font.ts";

// Bundled, because loading modules one by one would be most of a small command's time.
function bundle(name: string, platform: "node" | "browser", input: Record<string, string>): RolldownOptions {
  return {
    input,
    platform,
    external: /^[^./#\0](?!:[\\/])/,
    plugins: [sharedFont(platform === "browser" ? "../../web" : "../web")],
    // For the browser, modules stay apart so that a page's bundler takes only those that it uses.
    // The command is minified, since compiling it is a good part of a small job.
    output: { dir: `dist/${name}`, cleanDir: true, preserveModules: platform === "browser", minify: name === "cli" },
  };
}

const library = { index: "src/index.ts", files: "src/files.ts", print: "src/print.ts" };

export default defineConfig([
  bundle("node", "node", library),
  bundle("browser", "browser", library),
  bundle("cli", "node", { main: "src/cli/main.ts", "progress-ticker": "src/cli/progress-ticker.ts" }),
]);
