// A generator and a solver of one's own. Run it from the clone: node examples/generator/main.js [FOLDER]

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { analyze, generate, solve, toSvg, toText } from "mazewright";

/** Walk on into a cell that is new, and step back where there is none. */
function wander({ origin, neighbors, link, random }) {
  const seen = new Set([origin]);
  const trail = [origin];
  while (trail.length > 0) {
    const fresh = neighbors(trail.at(-1)).filter((cell) => !seen.has(cell));
    if (fresh.length === 0) {
      trail.pop();
      continue;
    }
    const next = fresh[random(fresh.length)];
    link(trail.at(-1), next);
    seen.add(next);
    trail.push(next);
  }
}

/** Spread from the start like water, and keep the way by which it came to each cell. */
function flood({ start, goals, exits }) {
  const ways = new Map([[start, [start]]]);
  for (const [cell, way] of ways) {
    if (goals.includes(cell)) return way;
    for (const next of exits(cell)) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return null;
}

const maze = generate({ size: "6x12", algorithm: wander, seed: "owl" });
const way = solve(maze, { solver: flood });
console.log(toText(maze, { solution: way.path }));
console.log(`${way.steps} steps, ${way.visited} cells visited, ${analyze(maze).deadEnds} dead ends`);

// Neither function knows what shape a cell has, so both work on every grid.
const cat = generate({ grid: "organic", outline: "cat", algorithm: wander, seed: "owl" });
const file = join(process.argv[2] ?? ".", "cat.svg");
await writeFile(file, toSvg(cat, { solution: solve(cat, { solver: flood }).path }));
console.log(`Wrote ${file}`);
