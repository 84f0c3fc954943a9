// STRESS=1 runs the full counts: 100 killed saves and 20 at once.

import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "rolldown";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { parseRecords } from "../../src/game/records.ts";
import { ROOT, scratchFolder } from "../support/command.ts";
import { CLOCK } from "./pty.ts";

const [KILLS, AT_ONCE] = process.env.STRESS ? [100, 20] : [5, 4];
const bundleFolder = mkdtempSync(join(tmpdir(), "mazewright-"));
const SAVER = join(bundleFolder, "saver.cjs");

beforeAll(async () => {
  await build({
    input: join(ROOT, "test/terminal/saver.ts"),
    platform: "node",
    output: { file: SAVER, format: "cjs" },
  });
});
afterAll(() => rmSync(bundleFolder, { recursive: true }));

async function startSaver(path: string, first: number, count: number, before = "") {
  const child = spawn("sh", ["-c", `${before} exec "$@"`, "sh", process.execPath, SAVER, path, `${first}`, `${count}`]);
  let [printed, warnings] = ["", ""];
  child.stdout.on("data", (text) => (printed += text));
  child.stderr.on("data", (text) => (warnings += text));
  const closed = once(child, "close");
  await once(child.stdout, "data");
  const saved = () => printed.split("\n").slice(1, -1);
  return { child, saved, go: () => (child.stdin.end("\n"), closed.then(() => ({ saved: saved(), warnings }))) };
}

const save = async (...args: Parameters<typeof startSaver>) => (await startSaver(...args)).go();
const newPath = () => join(scratchFolder(), "records.json");
const levelsIn = (path: string) => Object.keys(parseRecords(readFileSync(path, "utf8")).levels);

function ageLock(path: string) {
  if (existsSync(`${path}.lock`)) utimesSync(`${path}.lock`, 1, 1);
}

test(`${KILLS} games killed in mid-save lose nothing that was saved`, { timeout: 60_000 + 3000 * KILLS }, async () => {
  const path = newPath();
  const saved: string[] = [];
  for (let kill = 0; kill < KILLS; kill++) {
    const saver = await startSaver(path, 1 + 90 * kill, 90);
    const done = saver.go();
    await vi.waitUntil(() => saver.saved().length > 0, { timeout: 30_000, interval: 1 });
    await sleep(kill % 7);
    saver.child.kill("SIGKILL");
    expect((await done).warnings).toBe("");
    saved.push(...saver.saved());
    expect(levelsIn(path)).toEqual(expect.arrayContaining(saved));
    // Spares each round the seconds in which a dead game's lock is still respected.
    ageLock(path);
  }
});

test(`${AT_ONCE} games that save at once lose nothing`, async () => {
  const path = newPath();
  const savers = await Promise.all(Array.from({ length: AT_ONCE }, (_, index) => startSaver(path, 1 + 5 * index, 5)));
  const results = await Promise.all(savers.map(({ go }) => go()));
  expect(results.map(({ warnings }) => warnings).join("")).toBe("");
  expect(levelsIn(path)).toHaveLength(5 * AT_ONCE);
});

test("a save outwaits the lock of a game that has just died", async () => {
  const path = newPath();
  mkdirSync(`${path}.lock`);
  expect(await save(path, 1, 1, `export HASTE=10 NODE_OPTIONS=--import=${CLOCK};`)).toEqual({
    saved: ["1"],
    warnings: "",
  });
});

test("a disk that fills in mid-write leaves the old records whole, with a warning", async () => {
  const path = newPath();
  await save(path, 1, 30);
  const before = readFileSync(path, "utf8");
  const { warnings } = await save(path, 31, 1, "ulimit -f 1;");
  expect(warnings).toMatch(/^Cannot save records in .*records\.json: file too large\.\n$/);
  expect(readFileSync(path, "utf8")).toBe(before);
  expect(readdirSync(dirname(path))).toEqual(["records.json"]);
});

test("a read-only folder gets a warning", async () => {
  const path = newPath();
  chmodSync(dirname(path), 0o555);
  expect((await save(path, 1, 1, "export AS_NOBODY=1;")).warnings).toMatch(
    /^Cannot save records in .*: permission denied/,
  );
});

test("a file from a newer version is left as it is", async () => {
  const path = newPath();
  const newer = '{ "format": "mazewright-records", "version": 3 }';
  writeFileSync(path, newer);
  expect((await save(path, 1, 1)).warnings).toMatch(/newer Mazewright/);
  expect(readFileSync(path, "utf8")).toBe(newer);
});
