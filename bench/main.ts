// npm run bench [suite…]: prints the Markdown tables that docs/performance.md draws on. Progress goes to standard error.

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
import { tableRow, type Result, type Suite } from "./measure.ts";
import { organic } from "./organic.ts";
import { pageGame } from "./page-game.ts";
import { pageStudio } from "./page-studio.ts";
import { photos } from "./photos.ts";
import { puzzles } from "./puzzles.ts";
import { routes, solvers } from "./solvers.ts";

const SUITES: Record<string, Suite> = {
  memory,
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
  everything,
  game: pageGame,
  studio: pageStudio,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join(", ")}.`);

const results: Result[] = [];
for (const name of names) {
  for await (const result of SUITES[name]()) {
    console.error(`${name} ${tableRow(result)}`);
    results.push(result);
  }
}

const withUnit = (unit: string): Result[] => results.filter(({ value }) => value?.unit.startsWith(unit));
const peers = withUnit("× as fast");
const waits = withUnit(" ms").sort((a, b) => Number(b.value?.amount) - Number(a.value?.amount));
const others = results.filter((result) => !peers.includes(result) && !waits.includes(result));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const [title, rows] of Object.entries({ Peers: peers, "Waits, the longest first": waits, Others: others })) {
  if (rows.length === 0) continue;
  console.log(`\n### ${title}\n\n| Job | Measured | Result | Target |\n|---|---|---|---|`);
  for (const row of rows) console.log(tableRow(row));
}
