// A maze of any variation takes at most 24 bytes a cell, beyond what the command needs for any large maze.

import { spawnSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { COMMAND } from "../support/command.ts";

const REPORT = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** In bytes. The young objects get little room, since their 48 MB would count as much as all the cells here. */
function peakOf(options: string) {
  const args = [
    "--max-semi-space-size=1",
    "--import",
    REPORT,
    COMMAND,
    "generate",
    "--seed",
    "owl",
    "--format",
    "json",
  ];
  // A process's peak begins at the size of the one that forked it, so a small shell forks the command.
  const { status, stderr } = spawnSync(
    "sh",
    ["-c", '"$@"; exit', "sh", process.execPath, ...args, ...options.split(" ")],
    {
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
    },
  );
  expect(status, stderr).toBe(0);
  return 1024 * Number(stderr.trimEnd().split("\n").at(-1));
}

/** With fewer, what the engine keeps besides would count for several bytes a cell. */
const CELLS = 4_000_000;
let baseline;
beforeAll(() => void (baseline = peakOf("--size 300")));

test.each([
  "--size 2000 --weave 1",
  "--size 2000 --algorithm growing-tree --braid 1 --terrain 0.5",
  "--size 2000 --braid 0.5 --ends farthest",
  "--size 2000 --outline heart --ends center",
  "--size 100x40 --floors 1000 --algorithm prim",
  "--size 100x40000 --algorithm kruskal --grid hex",
  "--size 1x4000000 --algorithm kruskal --ends random",
  "--size 4000000x1 --algorithm kruskal",
  "--size 2000000x2 --ends farthest",
])("`%s` stays within 24 bytes a cell", (options) => {
  const bytes = (peakOf(options) - baseline) / CELLS;
  // The walls alone take a byte, so less would be a fault in the measuring.
  expect(bytes).toBeGreaterThan(1);
  expect(bytes).toBeLessThan(24);
});
