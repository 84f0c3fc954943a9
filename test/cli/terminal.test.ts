// What differs when the command talks to a real terminal.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, scratchFolder } from "../support/command.ts";

/** `screen` is all that has reached it so far. */
function onTerminal(line: string, cwd = scratchFolder()) {
  const steps = `"$NODE" "$COMMAND" ${line}`;
  const args = process.platform === "linux" ? ["-qc", steps, "/dev/null"] : ["-q", "/dev/null", "sh", "-c", steps];
  const env = { ...process.env, SHELL: "/bin/sh", NODE: process.execPath, COMMAND };
  const child = spawn("script", args, { cwd, env, stdio: ["ignore", "pipe", "ignore"] });
  const terminal = { screen: "", ended: once(child, "close").then(() => terminal.screen) };
  child.stdout.setEncoding("utf8").on("data", (text) => (terminal.screen += text));
  return terminal;
}

test.each(["generate --format png", "generate --format stl -o /dev/stdout", "book"])(
  "`%s` sends no binary",
  async (line) => {
    expect(await onTerminal(line).ended).toMatch(
      /error: That format is binary and would garble the terminal. Name a file with -o.\r\n$/,
    );
  },
);

test("SVG that nobody asked for comes with the way to see it", async () => {
  expect(await onTerminal("generate --grid hex --size 2").ended).toMatch(/<\/svg>[^]*add -o maze.png/);
  expect(await onTerminal("generate --grid hex --size 2 --format svg").ended).not.toContain("add -o");
});

test("long work shows a progress line, which is wiped before the next message", async () => {
  // The reader of this pipe makes the work last until the line has shown, however quick the machine.
  const cwd = scratchFolder();
  execFileSync("mkfifo", ["go"], { cwd });
  const terminal = onTerminal("generate --size 500 --seed owl | cat go - > /dev/null", cwd);
  try {
    await expect.poll(() => terminal.screen, { timeout: 30_000 }).toMatch(/Writing the maze \(\d+ s\)/);
  } finally {
    writeFileSync(join(cwd, "go"), "");
  }
  expect((await terminal.ended).split("\r\u001b[K").at(-1)).toMatch(/^Code: mz1-\w+\r\n$/);
});
