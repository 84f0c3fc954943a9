import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import { accessibilityFaults, PHONE, useApp } from "../support/browser.ts";
import { fetchedBy, ready, scriptsOf, tap, winLevel } from "./game-support.ts";

const app = useApp();

test.each(Object.values(LANGUAGES))(
  "first play in $tag needs under 100 kB of gzipped script, and no font",
  async ({ tag }) => {
    const page = await app.open("", { locale: tag });
    await winLevel(page);
    const sizes = (await scriptsOf(page)).map((script) => gzipSync(script).length);
    expect(sizes.length).toBeGreaterThan(0);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);
    expect((await fetchedBy(page)).filter((file) => file.endsWith(".woff"))).toEqual([]);
  },
);

test.each([
  ["light", "en-US", {}],
  ["dark", "zh-CN", PHONE],
])(
  "axe finds nothing in play, a pause, a win or the dialogs: %s, %s",
  async (colorScheme, locale, device) => {
    const page = await ready(await app.open("", { colorScheme, locale, reducedMotion: "reduce", ...device }));
    const isClean = async () => expect(await accessibilityFaults(page)).toEqual([]);
    await isClean();
    await tap(page, "p");
    await isClean();
    await winLevel(page);
    await isClean();
    for (const button of await page.locator(".modes button").all()) {
      await button.click();
      await page.locator("dialog").waitFor();
      await isClean();
      await tap(page, "Escape");
      await page.locator("dialog").waitFor({ state: "detached" });
    }
    await page.goto("./#maze=broken");
    await page.locator(".stand-in [role=alert]").waitFor();
    await isClean();
  },
  120_000,
);
