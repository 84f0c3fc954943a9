// npm run bench [suite…]: prints Markdown tables, as docs/performance.md has them.

import { cpus } from "node:os";
import { art } from "./art.ts";
import { books } from "./books.ts";
import { commands, memory } from "./commands.ts";
import { dungeons } from "./dungeons.ts";
import { everything } from "./everything.ts";
import { gameMaps } from "./game-maps.ts";
import { generators, grids, scaling } from "./generators.ts";
import { grades, lessons } from "./lessons.ts";
import { makers } from "./makers.ts";
import { tableRow, type Suite } from "./measure.ts";
import { organic } from "./organic.ts";
import { pageGame } from "./page-game.ts";
import { pageStudio } from "./page-studio.ts";
import { photos } from "./photos.ts";
import { puzzles } from "./puzzles.ts";
import { routes, solvers } from "./solvers.ts";

const SUITES: Record<string, Suite> = {
  generators,
  solvers,
  routes,
  maps: gameMaps,
  dungeons,
  puzzles,
  scaling,
  grids,
  commands,
  organic,
  grades,
  lessons,
  art,
  books,
  makers,
  photos,
  memory,
  everything,
  game: pageGame,
  studio: pageStudio,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join(", ")}.`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n### ${name}\n\n| Job | Measured | Result | Target |\n|---|---|---|---|`);
  for await (const result of SUITES[name]()) console.log(tableRow(result));
}
