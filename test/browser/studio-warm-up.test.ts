import { expect, test } from "vitest";
import { useApp } from "../support/browser.ts";
import { addressed, eventually } from "./studio-support.ts";

const app = useApp();

test("warming up changes nothing on the page, and downloads no font before the app is stored", async () => {
  const page = await (await app.newContext()).newPage();
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await page.addInitScript(() => {
    window.asked = "";
    window.Worker = class extends Worker {
      postMessage(message, transfer) {
        window.asked += JSON.stringify(message.argumentList?.[0]?.value?.recipe);
        super.postMessage(message, transfer);
      }
    };
  });
  await page.goto("./#studio/design?seed=owl");
  // The last of the samples.
  await eventually(() => page.evaluate("asked")).toContain('"age":8');
  expect([addressed(page, "seed"), addressed(page, "outline")]).toEqual(["owl", null]);
  expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);

  await page.getByRole("radio", { name: "Cat" }).check();
  await eventually(() => addressed(page, "outline")).toBe("cat");
  expect(fetched.filter((url) => url.endsWith(".woff"))).toEqual([]);
});
