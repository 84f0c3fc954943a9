// Whole processes, as a user waits for them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { generate, solve } from "mazewright";
import { ALGORITHMS } from "../src/generate/algorithms/index.ts";
import { ms, race, took, type Contender, type Result } from "./measure.ts";

const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const ONE_PIXEL_A_TILE = "--cell 2 --wall 1 --margin 0";
const REPORT_MEMORY = `data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))`;

const folder = mkdtempSync(join(tmpdir(), "mazewright-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function node(args: readonly string[]): { stdout: string; stderr: string } {
  const result = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    stdio: ["ignore", "pipe", "pipe"],
  });
  assert.equal(result.status, 0, result.stderr);
  return result;
}

export function pathOf(name: string): string {
  return join(folder, name);
}

function fileOf(name: string): Buffer {
  return readFileSync(pathOf(name));
}

export function command(line: string, check: (stdout: string) => void): Contender {
  return {
    name: line,
    run() {
      const { stdout } = node([COMMAND, ...line.split(" ")]);
      return () => check(stdout);
    },
  };
}

/** A whole command that someone waits for. `expected` is in the file that ends its line, or else in its output. */
export async function wait(
  job: string,
  line: string,
  expected: RegExp,
  rounds: number,
  atMost?: number,
): Promise<Result> {
  const [, file] = / -o (\S+)$/.exec(line) ?? [];
  const check = (output: string): void => assert.ok(expected.test(file ? fileOf(file).toString("latin1") : output));
  const [time] = await race([command(line, check)], rounds);
  return took(`Command: ${job}`, time, atMost);
}

const idleNode: Contender = { name: "node -e 0", run: () => (node(["-e", "0"]), () => {}) };
const smallest = command("generate --size 1", (text) => assert.match(text, /^\+/));

function generation(size: number): Contender {
  return {
    name: "generation",
    run(seed) {
      const maze = generate({ size, seed });
      return () => assert.equal(maze.rows, size);
    },
  };
}

async function overIdle(job: string, ours: Contender, atMost: number, rounds: number): Promise<Result> {
  const [time, idle] = await race([ours, idleNode], rounds);
  return {
    job,
    measured: `${ms(time)}; node -e 0 ${ms(idle)}`,
    value: { amount: time - idle, unit: " ms more" },
    target: { atMost },
  };
}

async function overGeneration(job: string, ours: Contender, size: number, atMost: number): Promise<Result> {
  const [time, startUp, alone] = await race([ours, smallest, generation(size)]);
  const measured = `${ms(time - startUp)} after start-up; generation alone ${ms(alone)}`;
  return { job, measured, value: { amount: (time - startUp) / alone, unit: "× generation" }, target: { atMost } };
}

export async function* commands(): AsyncIterable<Result> {
  const hasSteps = (size: number) => (json: string) => {
    const steps = solve(generate({ size, seed: "bench" }))?.steps ?? 0;
    assert.ok([steps, 2 * steps + 2].includes((JSON.parse(json) as { steps: number }).steps));
  };
  node([COMMAND, ..."generate --size 16 --seed bench -o small.txt".split(" ")]);
  node([COMMAND, ...`generate --size 1000 --seed bench ${ONE_PIXEL_A_TILE} -o 2001.png`.split(" ")]);

  yield await overIdle(
    "Command: `generate`",
    command("generate", (text) => assert.equal(text.split("\n").length, 32)),
    50,
    15,
  );
  yield await overIdle("Command: `solve`, 16×16 text", command("solve small.txt --json", hasSteps(16)), 50, 15);
  const smallPng = command("generate -o small.png", () =>
    assert.equal(fileOf("small.png").toString("latin1", 1, 4), "PNG"),
  );
  yield await overIdle("Command: `generate` to PNG", smallPng, 50, 15);
  yield await overIdle("Command: `solve`, 2001×2001 picture", command("solve 2001.png --json", hasSteps(1000)), 400, 5);

  const png = command(`generate --size 4000 ${ONE_PIXEL_A_TILE} -o large.png`, () =>
    assert.equal(fileOf("large.png").readUInt32BE(16), 8001),
  );
  yield await overGeneration("Command: 4000×4000 to PNG", png, 4000, 2);
  const svg = command("generate --size 1000 -o large.svg", () =>
    assert.match(fileOf("large.svg").toString().slice(-10), /<\/svg>/),
  );
  yield await overGeneration("Command: 1000×1000 to SVG", svg, 1000, 5);
  for (const grid of ["square", "hex", "triangle", "polar"]) {
    node([COMMAND, ...`generate --grid ${grid} --cells 1000000 --seed bench -o large.svg`.split(" ")]);
    const value = { amount: statSync(pathOf("large.svg")).size / 1e6, unit: " MB" };
    yield { job: `The SVG of a million ${grid} cells`, measured: "", value, target: { atMost: 5 } };
  }
}

/** The most memory that a whole process holds, in bytes, and how long it took. */
function peakOf(line: string): { bytes: number; time: number } {
  const startedAt = performance.now();
  // A process's peak begins at the size of the one that forked it, so a small shell forks the command.
  const args = ["-c", '"$@"; exit', "sh", process.execPath, "--import", REPORT_MEMORY, COMMAND, ...line.split(" ")];
  const { status, stderr } = spawnSync("sh", args, {
    cwd: folder,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  assert.equal(status, 0, stderr);
  return { bytes: 1024 * Number(/peak (\d+)/.exec(stderr)?.[1]), time: performance.now() - startedAt };
}

export async function* memory(): AsyncIterable<Result> {
  // Aldous-Broder would take minutes at this size. It holds nothing but the maze itself.
  const algorithms = Object.keys(ALGORITHMS).filter((name) => name !== "aldous-broder");
  for (const algorithm of algorithms) {
    const { bytes, time } = peakOf(
      `generate --size 10000 --algorithm ${algorithm} --seed bench ${ONE_PIXEL_A_TILE} --format png`,
    );
    const target = { atMost: algorithm === "backtracker" ? 5 : 24 };
    yield {
      job: `${algorithm}, 10,000×10,000 to PNG`,
      measured: ms(time),
      value: { amount: bytes / 1e8, unit: " bytes a cell" },
      target,
    };
  }
  for (const format of ["ascii", `png ${ONE_PIXEL_A_TILE}`]) {
    const { bytes, time } = peakOf(`generate --size 30000 --algorithm eller --format ${format}`);
    const job = `eller, 30,000×30,000 streamed to ${format.split(" ")[0]}`;
    yield { job, measured: ms(time), value: { amount: bytes / 1e6, unit: " MB" }, target: { atMost: 200 } };
  }
}
