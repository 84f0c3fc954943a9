import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { THEMES } from "../../src/draw/themes.ts";
import { ALGORITHMS } from "../../src/generate/algorithms/index.ts";
import { GRIDS } from "../../src/maze/lattices/index.ts";
import { OUTLINES } from "../../src/shapes/outlines.ts";
import { ROOT } from "../support/command.ts";

test("the gallery shows every grid, algorithm, outline and theme as the tables describe it", () => {
  const page = readFileSync(join(ROOT, "docs/gallery.md"), "utf8");
  for (const [flag, table] of Object.entries({
    grid: GRIDS,
    algorithm: ALGORITHMS,
    theme: THEMES,
  })) {
    for (const [name, { summary = "" }] of Object.entries(table)) {
      expect(page, "Run npm run gallery").toContain(`\`--${flag} ${name}\``);
      expect(page, "Run npm run gallery").toContain(summary);
      expect(existsSync(join(ROOT, `docs/images/gallery/${flag}-${name}.png`))).toBe(true);
    }
  }
  for (const name of Object.keys(OUTLINES)) expect(page, "Run npm run gallery").toContain(`\`${name}\``);
});
