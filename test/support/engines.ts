// Firefox and WebKit behind one small interface, so that a test is written once for both. Playwright drives only
// its own builds of them; these are the ones that users install.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, type KeyInput } from "puppeteer-core";

export interface Engine {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page, and awaits its result. Both it and its values must be plain data. */
  run<Values extends unknown[], Result>(script: (...values: Values) => Result, ...values: Values): Promise<Result>;
  /** A real click, at a point of the window. */
  clickAt(x: number, y: number): Promise<unknown>;
  /** Real keys: characters, or the names in `KEY_CODES`. */
  press(keys: string[]): Promise<unknown>;
  /** Gives a file to the page's first file field. */
  upload(path: string): Promise<unknown>;
  /** Takes the page out of sight, behind another tab or with its window, and brings it back after `meanwhile`. */
  hideAndShow(meanwhile: () => Promise<unknown>): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

const WINDOW = { width: 1100, height: 800 };

function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

const MAC_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox";
const firefox = onPath("firefox-esr", "firefox") ?? (existsSync(MAC_FIREFOX) ? MAC_FIREFOX : undefined);

export const ENGINES = [
  { name: "Firefox", needs: "firefox-esr", isInstalled: Boolean(firefox), start: startFirefox },
  {
    name: "WebKit",
    needs: "webkit2gtk-driver and xvfb",
    isInstalled: Boolean(onPath("WebKitWebDriver") && onPath("Xvfb")),
    start: startWebKit,
  },
];

async function startFirefox(): Promise<Engine> {
  const browser = await launch({
    browser: "firefox",
    executablePath: firefox,
    defaultViewport: WINDOW,
    extraPrefsFirefox: {
      "intl.accept_languages": "en-US",
      // The app is served from 127.0.0.1, and Firefox has no business anywhere else.
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...values) => page.evaluate(script as never, ...values) as never,
    clickAt: (x, y) => page.mouse.click(x, y),
    async press(keys) {
      for (const key of keys as KeyInput[]) await page.keyboard.press(key);
    },
    upload: async (path) => (await page.$("input[type=file]")).uploadFile(path),
    async hideAndShow(meanwhile) {
      const other = await browser.newPage();
      await other.bringToFront();
      await meanwhile();
      await other.close();
      await page.bringToFront();
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** As the WebDriver standard numbers them. */
const KEY_CODES = {
  Enter: "\uE007",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function startWebKit(): Promise<Engine> {
  const home = mkdtempSync(join(tmpdir(), "mazewright-webkit-"));
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]);
  const display = `:${String((await once(screen.stdout, "data"))[0]).trim()}`;
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: display, LANG: "C.UTF-8", NO_AT_BRIDGE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
  const stop = (): void => {
    driver.kill();
    screen.kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  let address = `http://127.0.0.1:${port}`;
  const send = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  };
  try {
    while (!(await send("/status").catch(() => driver.exitCode !== null))) await sleep(50);
    address += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send("/window/rect", WINDOW);
  } catch (error) {
    stop();
    throw error;
  }

  const act = (type: "key" | "pointer", actions: object[]) =>
    send("/actions", { actions: [{ id: type, type, actions }] });
  return {
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    run: (script, ...args) => send("/execute/sync", { script: `return (${String(script)})(...arguments)`, args }),
    clickAt: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (keys) =>
      act(
        "key",
        keys.flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEY_CODES[key] ?? key }))),
      ),
    async upload(text) {
      const field = await send("/element", { using: "css selector", value: "input[type=file]" });
      await send(`/element/${Object.values<string>(field)[0]}/value`, { text });
    },
    async hideAndShow(meanwhile) {
      await send("/window/minimize", {});
      await meanwhile();
      await send("/window/rect", WINDOW);
    },
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
