import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import { accessibilityFaults, useApp } from "../support/browser.ts";
import { eventually, ready, steps, tap, winLevel } from "./game-support.ts";

const app = useApp();
const CHINESE_WORDS = /\/(first-play|zh)-[^/]*\.js$/;

async function chooseLanguage(page: Page, name: string) {
  await page.getByRole("button", { name: /^(Language|语言)$/ }).click();
  await page.getByRole("button", { name }).click();
}

test("the language follows the browser, and a choice is remembered", async () => {
  const page = await ready(await app.open("", { locale: "zh-CN" }));
  expect(await page.title()).toContain("第 1 关");
  expect(await page.locator("html").getAttribute("lang")).toBe("zh-Hans");
  await chooseLanguage(page, "English");
  await page.reload();
  await eventually(() => page.title()).toContain("Level 1");
});

test("the menu lists every language in its own words, and keeps the keys from the game", async () => {
  const page = await ready(await app.open("", { reducedMotion: "reduce" }));
  await page.getByRole("button", { name: "Language" }).click();
  expect(await page.locator("dialog [lang]").allInnerTexts()).toEqual(Object.values(LANGUAGES).map(({ name }) => name));
  expect(await accessibilityFaults(page)).toEqual([]);
  await tap(page, "ArrowRight", "ArrowDown");
  expect(await steps(page)).toBe(0);
});

test("no English shows while Chinese is slow to come, in the game or in the studio", async () => {
  const page = await (await app.newContext({ locale: "zh-CN" })).newPage();
  await page.route(CHINESE_WORDS, (route) => sleep(150).then(() => route.continue()));
  await page.addInitScript(() => {
    window.shown = new Set();
    const note = () =>
      document
        .querySelectorAll("#app :is(a, button, h1, h2)")
        .forEach(({ textContent }) => window.shown.add(textContent));
    new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await page.goto("./");
  await ready(page);
  await page.getByRole("link", { name: "工作室" }).click();
  await page.getByRole("link", { name: "观看" }).waitFor();
  await page.unrouteAll({ behavior: "wait" });
  const shown: string[] = await page.evaluate(() => [...window.shown]);
  expect(shown).toContain("观看");
  expect(shown.filter((words) => /[a-z]{3}/.test(words) && !/\p{Script=Han}/u.test(words))).toEqual(["Mazewright"]);
});

test("a language that cannot be fetched leaves the page whole in English, says so, and comes with a reload", async () => {
  const page = await (await app.newContext({ locale: "zh-CN" })).newPage();
  await page.route(CHINESE_WORDS, (route) => route.abort());
  await page.goto("./");
  await page.getByText("中文 could not be loaded").waitFor();
  await eventually(() => page.title()).toContain("Level 1");
  expect(await page.locator("html").getAttribute("lang")).toBe("en");
  await page.unroute(CHINESE_WORDS);
  await page.reload();
  await eventually(() => page.title()).toContain("第 1 关");
});

test("with scripts turned off, the page says so in every language", async () => {
  const page = await app.open("", { javaScriptEnabled: false });
  const lines = await page.locator("noscript [lang]").allTextContents();
  expect(new Set(lines.filter((line) => line.includes("JavaScript"))).size).toBe(Object.keys(LANGUAGES).length);
});

test("the browser is asked to keep what is stored once there is a record, and not again on the next visit", async () => {
  const page = await (await app.newContext()).newPage();
  let asked = 0;
  await page.exposeFunction("ask", () => ++asked > 0);
  await page.addInitScript(() => (navigator.storage.persist = window.ask));
  await page.goto("./");
  await ready(page);
  expect(asked).toBe(0);
  await winLevel(page);
  await eventually(async () => asked).toBe(1);
  await page.goto("./?again#level=2");
  await winLevel(page);
  expect(asked).toBe(1);
});

test("a refusal names an option by its label, and follows a change of language", async () => {
  const page = await app.open("#studio/design?size=0x5");
  await eventually(() => page.getByRole("alert").innerText()).toContain("“Size”");
  await chooseLanguage(page, "中文");
  await eventually(() => page.getByRole("alert").innerText()).toContain("“大小”");
});
