// The store of runs, as a folder with a file for each.

import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { RunStore } from "../../game/store.ts";
import { SESSION } from "../../i18n/en/terminal.ts";
import { describeFailure, FOLDERS, replaceFile } from "./records-file.ts";

const FOLDER = join(FOLDERS.data, "runs");

function orElse<Value>(fallback: Value, act: () => Value): Value {
  try {
    return act();
  } catch {
    return fallback;
  }
}

/** `warn` hears why a write was refused. */
export function openRuns(warn: (message: string) => void): RunStore {
  const runs = new RunStore({
    keys: () => orElse([], () => readdirSync(FOLDER).filter((name) => !name.includes("."))),
    read: (key) => orElse(null, () => readFileSync(join(FOLDER, key), "utf8")),
    write(key, text) {
      try {
        mkdirSync(FOLDER, { recursive: true });
        if (text === null) rmSync(join(FOLDER, key), { force: true });
        else replaceFile(join(FOLDER, key), text);
        return true;
      } catch (error) {
        warn(describeFailure(SESSION.saveRun, error));
        return false;
      }
    },
  });
  // Version 0.1 kept two runs.
  for (const path of ["level", "daily"].map((kind) => join(FOLDERS.cache, `unfinished-${kind}`))) {
    orElse(undefined, () => (runs.adopt(readFileSync(path, "utf8")) ? rmSync(path) : undefined));
  }
  return runs;
}
