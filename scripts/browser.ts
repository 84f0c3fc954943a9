// Starts a browser and the app, for the tests and for the screenshot.

import { execFileSync, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, type Browser } from "playwright-core";

const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
/** The headless shell comes first, since it does the same work in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

function usualPlaces(): string[] {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const folders = [...PATH.split(delimiter), "/usr/bin", "/opt/google/chrome", "/snap/bin"];
  const mac = ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
    ["Google Chrome", "Chromium"].map((name) => join(folder, `${name}.app/Contents/MacOS`, name)),
  );
  const windows = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].flatMap((folder) =>
    folder ? ["Google/Chrome", "Chromium"].map((name) => join(folder, name, "Application/chrome.exe")) : [],
  );
  return [...folders.flatMap((folder) => NAMES.map((name) => join(folder, name))), ...mac, ...windows];
}

/** The browser that CHROME_PATH names, or one that is installed, or else Playwright's own, fetched now. */
function findBrowser(): string {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
  const found = CHROME_PATH || [...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
  if (found) return found;
  const playwright = join(dirname(createRequire(import.meta.url).resolve("playwright-core/package.json")), "cli.js");
  try {
    execFileSync(process.execPath, [playwright, "install", "--no-shell", "chromium"], { stdio: "inherit" });
  } catch (cause) {
    throw new Error("No Chrome or Chromium was found, and installing one failed. Set CHROME_PATH to one.", { cause });
  }
  return chromium.executablePath();
}

export function launchBrowser(): Promise<Browser> {
  // WebGL in software, so that 3D also runs on a machine with no graphics card.
  return chromium.launch({ executablePath: findBrowser(), args: ["--enable-unsafe-swiftshader"] });
}

/** Runs the built `mazewright web` on a free port. */
export function serveApp(): Promise<{ url: string; stop: () => void }> {
  const server = spawn(process.execPath, [COMMAND, "web", "--port", "0", "--no-open"]);
  return new Promise((resolve, reject) => {
    let printed = "";
    server.stderr.on("data", (chunk) => (printed += chunk));
    server.stdout.on("data", (chunk) => {
      const url = /http:\S+/.exec(String(chunk))?.[0];
      if (url) resolve({ url, stop: () => server.kill() });
    });
    server.on("close", () => reject(new Error(`mazewright web printed no address. ${printed}`)));
  });
}
