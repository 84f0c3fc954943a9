// Output appears whole or not at all, and inputs are safe.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  cpSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, mazewright, ROOT, scratchFolder } from "../support/command.ts";

const shell = (script: string, cwd?: string) =>
  spawnSync("sh", ["-c", `mazewright() { "$NODE" "$COMMAND" "$@"; }; ${script}`], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, NODE: process.execPath, COMMAND },
  });

test("an input is not written over, by any of its names", () => {
  const cwd = scratchFolder();
  mazewright(["generate", "-o", "maze.txt"], { cwd });
  const before = readFileSync(join(cwd, "maze.txt"), "utf8");
  linkSync(join(cwd, "maze.txt"), join(cwd, "twin.txt"));
  for (const line of [
    "solve maze.txt -o ./maze.txt",
    "convert maze.txt -o twin.txt",
    "solve - -o maze.txt < maze.txt",
    "generate --mask maze.txt -o maze.txt",
  ]) {
    expect(shell(`mazewright ${line}`, cwd)).toMatchObject({ status: 2, stderr: expect.stringMatching(/is an input/) });
  }
  expect(readFileSync(join(cwd, "maze.txt"), "utf8")).toBe(before);
});

test("a write that runs out of room leaves the old file, and nothing else", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "maze.svg"), "old");
  const { status, stderr } = shell("ulimit -f 8; mazewright generate --size 300 -o maze.svg", cwd);
  expect([status, readdirSync(cwd), readFileSync(join(cwd, "maze.svg"), "utf8")]).toEqual([2, ["maze.svg"], "old"]);
  expect(stderr).toMatch(/Cannot write "maze.svg": file too large/);
});

test("Ctrl-C in mid-write leaves nothing behind", async () => {
  const cwd = scratchFolder();
  const child = spawn(
    process.execPath,
    [COMMAND, ..."generate --algorithm eller --size 90000 -o huge.png --cell 2 --wall 1".split(" ")],
    { cwd },
  );
  await expect.poll(() => readdirSync(cwd).length, { timeout: 30_000 }).toBe(1);
  child.kill("SIGINT");
  expect([(await once(child, "exit"))[1], readdirSync(cwd)]).toEqual(["SIGINT", []]);
});

test.each(["SIGKILL", "SIGABRT"] as const)("long work that dies of %s leaves nothing behind", async (signal) => {
  const cwd = scratchFolder();
  const line = 'ulimit -c 0; exec "$0" "$1" generate --algorithm eller --size 90000 -o huge.png --cell 2 --wall 1';
  const child = spawn("sh", ["-c", line, process.execPath, COMMAND], { cwd });
  const children = () => spawnSync("pgrep", ["-P", String(child.pid)]).stdout.length;
  await expect.poll(() => readdirSync(cwd).length * children(), { timeout: 30_000 }).toBeGreaterThan(0);
  child.kill(signal);
  await expect.poll(() => readdirSync(cwd), { timeout: 30_000 }).toEqual([]);
});

test("a file that is replaced keeps its mode, whatever the umask", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "maze.svg"), "old");
  for (const mode of [0o666, 0o600, 0o775]) {
    chmodSync(join(cwd, "maze.svg"), mode);
    expect(shell("umask 077; mazewright generate -o maze.svg", cwd).status).toBe(0);
    expect(statSync(join(cwd, "maze.svg")).mode & 0o777).toBe(mode);
  }
});

test("links that lead to no file yet are followed, and stay links", () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "deep/er"), { recursive: true });
  symlinkSync("deep/er", join(cwd, "short"));
  symlinkSync("../real.svg", join(cwd, "deep/er/second.svg"));
  symlinkSync("short/second.svg", join(cwd, "first.svg"));
  symlinkSync("nowhere/real.svg", join(cwd, "lost.svg"));
  expect(mazewright(["generate", "-o", "first.svg"], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, "deep/real.svg"), "utf8")).toContain("<svg");
  expect(mazewright(["generate", "-o", "lost.svg"], { cwd }).stderr).toMatch(/its folder does not exist/);
  expect(["first.svg", "lost.svg"].filter((name) => !lstatSync(join(cwd, name)).isSymbolicLink())).toEqual([]);
});

test("a symbolic link is written through", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "real.svg"), "old");
  symlinkSync("real.svg", join(cwd, "link.svg"));
  mazewright(["generate", "-o", "link.svg"], { cwd });
  expect(lstatSync(join(cwd, "link.svg")).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(cwd, "real.svg"), "utf8")).toContain("<svg");
});

test("a maze past the memory limit streams, and a closed pipe ends it quietly", () => {
  const { stdout, stderr } = shell("mazewright generate --algorithm eller --size 9000000x20 --seed owl | head -n 9");
  const inMemory = mazewright("generate --algorithm eller --size 10x20 --seed owl".split(" ")).stdout;
  expect([stdout.trimEnd().split("\n"), stderr]).toEqual([inMemory.split("\n").slice(0, 9), ""]);
});

test("a file past the limit is refused unread", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "huge.txt"), "");
  truncateSync(join(cwd, "huge.txt"), 256_000_001);
  expect(mazewright(["solve", "huge.txt"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/the limit is 256 MB/),
  });
});

test.runIf(process.platform === "linux")("a full disk behind standard output is named", () => {
  expect(shell("mazewright generate > /dev/full")).toMatchObject({
    status: 2,
    stderr: "error: Cannot write to standard output: no space left on device.\n",
  });
});

test("-o /dev/stdout adds to the file that standard output is appended to", () => {
  const cwd = scratchFolder();
  shell("echo first > log; mazewright generate --size 1 -o /dev/stdout >> log", cwd);
  expect(readFileSync(join(cwd, "log"), "utf8")).toMatch(/^first\n\+/);
});

test("a read-only folder or file is refused, and stays as it is", () => {
  const cwd = scratchFolder();
  chmodSync(cwd, 0o777);
  mkdirSync(join(cwd, "locked"), 0o555);
  writeFileSync(join(cwd, "kept.svg"), "old", { mode: 0o444 });
  // Root may write anywhere, so it runs a copy of the command as nobody, who may not reach the checkout.
  cpSync(join(ROOT, "dist/cli"), join(cwd, "dist/cli"), { recursive: true });
  // Nobody may not reach Node itself either, so the user changes once Node has started.
  const becomeNobody = "data:text/javascript,process.setgid(65534);process.setuid(65534)";
  const node = process.getuid?.() === 0 ? ["--import", becomeNobody] : [];
  for (const name of ["locked/maze.svg", "kept.svg"]) {
    const { status, stderr } = spawnSync(process.execPath, [...node, "dist/cli/main.js", "generate", "-o", name], {
      cwd,
    });
    expect([status, String(stderr)]).toEqual([2, `error: Cannot write "${name}": permission denied.\n`]);
  }
  expect([readdirSync(join(cwd, "locked")), readFileSync(join(cwd, "kept.svg"), "utf8")]).toEqual([[], "old"]);
});
