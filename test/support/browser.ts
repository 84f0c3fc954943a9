// A real Chrome or Chromium, and the built app served by the built command.

import { createRequire } from "node:module";
import type { Result } from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser, serveApp } from "../../scripts/browser.ts";

/**
 * Call once at the top of a test file. `open("#maze=…")` gives a page in a fresh profile, closed when the test ends.
 * The test fails if the page throws, or asks another host for anything.
 */
export function useApp() {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serveApp>>;

  beforeAll(async () => {
    server = await serveApp();
    browser = await launchBrowser();
  }, 600_000);

  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });

  /** A fresh profile. Service workers are off unless asked for, since storing the whole app takes time. */
  async function newContext(options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      baseURL: server.url,
      locale: "en-US",
      serviceWorkers: "block",
      viewport: { width: 1100, height: 760 },
      ...options,
    });
    await context.addInitScript(seedRandom);
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      const { protocol, origin } = new URL(request.url());
      const home = new URL(options.baseURL ?? server.url).origin;
      if (protocol.startsWith("http") && origin !== home) faults.push(`Outside request: ${request.url()}`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return context;
  }

  async function open(route = "", options: BrowserContextOptions = {}) {
    const page = await (await newContext(options)).newPage();
    await page.goto(`./${route}`);
    return page;
  }

  return { open, newContext, url: () => server.url };
}

/** Runs in the page. The seed is the count of pages loaded, so a test deals the same on each run, and two tabs do not. */
function seedRandom() {
  if (!location.protocol.startsWith("http")) return;
  const loads = 1 + Number(/loads=(\d+)/.exec(document.cookie)?.[1] ?? 0);
  document.cookie = `loads=${loads}; path=/`;
  let state = Math.imul(loads, 0x9e3779b9);
  Math.random = () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

/** Options for `open`: a small phone with a dense touch screen. */
export const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** What axe finds on the page, one line an element. */
export async function accessibilityFaults(page: Page) {
  if (!(await page.evaluate("window.axe !== undefined"))) await page.addScriptTag({ path: AXE });
  const violations = await page.evaluate<Result[]>(
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)",
  );
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
