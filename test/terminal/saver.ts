// A process that saves records as the game does: `saver PATH FIRST_LEVEL COUNT`.
// It says "ready", waits for a line of input, and then prints each level's number once that is on disk.

import { once } from "node:events";
import { writeSync } from "node:fs";
import { RecordsFile } from "../../src/cli/play/records-file.ts";

async function main([path, first, count]: string[]) {
  // No folder is read-only to root.
  if (process.env.AS_NOBODY && process.getuid?.() === 0) process.setuid?.(65534);
  let hasFailed = false;
  const file = new RecordsFile((warning) => {
    hasFailed ||= warning.startsWith("Cannot");
    writeSync(2, `${warning}\n`);
  }, path);
  writeSync(1, "ready\n");
  await once(process.stdin, "data");
  for (let level = Number(first); level < Number(first) + Number(count); level++) {
    await file.save({ levels: { [level]: { stars: 3, time: level, steps: level } }, daily: {}, puzzles: {} });
    if (!hasFailed) writeSync(1, `${level}\n`);
  }
}

void main(process.argv.slice(2));
