import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { rolldown } from "rolldown";
import { expect, test } from "vitest";
import { FACES } from "../../src/shapes/fonts/faces.ts";
import { ROOT } from "../support/command.ts";
import { bytesOf, printed } from "./support.ts";

const DIST = join(ROOT, "dist");
/** Required, since the test runner would transform each module that is imported. */
const built = (file) => createRequire(import.meta.url)(join(DIST, file));

test("the package holds each font once, with its license", () => {
  const fonts = readdirSync(DIST, { recursive: true }).filter((file) => file.endsWith(".woff"));
  expect(new Set(fonts.map(dirname))).toEqual(new Set([join("web", "font")]));
  const licenses = readFileSync(join(DIST, "web/font/LICENSE.txt"), "utf8");
  for (const { family } of Object.values(FACES).flat()) {
    expect(licenses).toMatch(new RegExp(`== ${family} =+[^=]+SIL Open Font License`));
  }
});

test("all that the command and the library load at run time is installed with them", () => {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const sources = ["cli", "node", "browser"].flatMap((folder) =>
    readdirSync(join(DIST, folder), { recursive: true })
      .filter((file) => file.endsWith(".js"))
      .map((file) => readFileSync(join(DIST, folder, file), "utf8")),
  );
  // `createRequire(…)("name")` is hidden from the bundler, which would otherwise have put the library in.
  const loads = /(?:^(?:import|export)\b.* from |\b(?:import|require)\(|\)\()["`]((?:@[\w-]+\/)?[a-z][\w-]*)[/"`]/gm;
  const names = new Set(sources.flatMap((source) => Array.from(source.matchAll(loads), ([, name]) => name)));
  expect([...names]).toEqual(expect.arrayContaining(["string-width", "sharp", "fontkit"]));
  expect([...names].filter((name) => !(name in dependencies) && !isBuiltin(name))).toEqual([]);
});

test("the built library finds the font", async () => {
  const { planBook, writeBook } = built("node/print.js");
  const options = { text: "Mia", grid: "square", title: "迷宫", seed: "owl" };
  expect((await bytesOf(writeBook(planBook(options)))).equals((await printed(options)).pdf)).toBe(true);
  expect(built("node/index.js").generate({ text: "Mia" }).rows).toBeGreaterThan(15);
});

test("a word can be set while a book is still loading its libraries", () => {
  const script = `
    import { generate } from "mazewright";
    import { planBook, writeBook } from "mazewright/print";
    const writing = writeBook(planBook({ seed: 1 })).next();
    console.log(generate({ text: "Mia" }).rows > 15, (await writing).done);`;
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { cwd: ROOT });
  expect([String(stdout), String(stderr)]).toEqual(["true false\n", ""]);
});

test("in a browser, generate says how to get a word", () => {
  const { generate } = built("browser/index.js");
  expect(() => generate({ text: "ANNA" })).toThrow(/mask: await maskFromWord\(text\).*mazewright\/print/);
});

test("a browser bundle of generate has no font, fontkit or pdfkit", async () => {
  const entry = `export { generate } from ${JSON.stringify(join(DIST, "browser/index.js"))};`;
  const plugin = {
    name: "entry",
    resolveId: (id) => (id === "entry" ? id : null),
    load: (id) => (id === "entry" ? entry : null),
  };
  const bundle = await rolldown({ input: "entry", platform: "browser", plugins: [plugin] });
  const { output } = await bundle.generate({ minify: true });
  await bundle.close();
  expect(output.map(({ code }) => code).join()).not.toMatch(/fontkit|pdfkit|\.woff|unitsPerEm/i);
});
