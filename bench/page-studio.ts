// The studio in a real browser.

import { launchBrowser, serveApp } from "../scripts/browser.ts";
import type { Suite } from "./measure.ts";
import { largeMazes } from "./page-large.ts";
import { optionWaits } from "./page-options.ts";

export const pageStudio: Suite = async function* () {
  const server = await serveApp();
  const browser = await launchBrowser();
  try {
    yield* optionWaits(browser, server.url);
    yield* largeMazes(browser, server.url);
  } finally {
    await browser.close();
    server.stop();
  }
};
