import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { GRIDS } from "../../src/maze/lattices/index.ts";

const SOURCE = fileURLToPath(new URL("../../src", import.meta.url));
const NAME = `(?:${Object.keys(GRIDS).join("|")})`;
/** A comparison, a case of a switch, or an entry in a table. A line's cap may be "square" too. */
const ASKS_FOR_A_NAME = new RegExp(
  `(?<![cC]ap )[!=]== "${NAME}"|"${NAME}"\\)? [!=]==|case "${NAME}"|(?:^|[{,]) *${NAME}: |GRIDS\\.${NAME}`,
  "gm",
);

test("outside the lattices and the catalogs, code asks for a grid by name ten times at most", () => {
  const found = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => /\.tsx?$/.test(file) && !/^(maze\/lattices|i18n)\//.test(file))
    .flatMap((file) =>
      Array.from(readFileSync(join(SOURCE, file), "utf8").matchAll(ASKS_FOR_A_NAME), ([text]) => `${file}: ${text}`),
    );
  expect(found.length, found.join("\n")).toBeLessThanOrEqual(10);
});
