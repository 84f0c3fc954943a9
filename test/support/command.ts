import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

// The command speaks the locale's language, and all that the tests start inherits this.
delete process.env.LC_ALL;
process.env.LC_MESSAGES = "C";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const COMMAND = join(ROOT, "dist/cli/main.js");

/** Runs the built command, as a user would. */
export function mazewright(
  args: string[],
  options: { input?: string | Uint8Array; cwd?: string; env?: Record<string, string> } = {},
) {
  const result = spawnSync(process.execPath, [COMMAND, ...args], {
    ...options,
    env: { ...process.env, ...options.env },
    maxBuffer: 1 << 28,
  });
  return {
    status: result.status,
    bytes: result.stdout,
    stdout: result.stdout.toString(),
    stderr: result.stderr.toString(),
  };
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mazewright-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
