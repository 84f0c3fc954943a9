// The store of runs, on this browser's storage.

import type { Game } from "../../../game/game.ts";
import { RunStore } from "../../../game/store.ts";
import type { Maze } from "../../../maze/maze.ts";
import { onStoredElsewhere, readStored, storedKeys, writeStored } from "../../shell/storage.ts";

const PREFIX = "runs.";
const OWN_KEY = "playing";

/** Where storage is full or blocked, this still keeps the runs for as long as the page is open. */
const unsaved = new Map<string, string>();

export function runKeys(): string[] {
  return [...new Set([...unsaved.keys(), ...storedKeys(PREFIX).map((key) => key.slice(PREFIX.length))])];
}

export const runs = new RunStore({
  keys: runKeys,
  read: (key) => unsaved.get(key) ?? readStored(PREFIX + key),
  write(key, text) {
    const isWritten = writeStored(PREFIX + key, text);
    if (isWritten || text === null) unsaved.delete(key);
    else unsaved.set(key, text);
    return isWritten;
  },
});

export function onRunsChanged(changed: () => void): void {
  onStoredElsewhere(PREFIX, changed);
}

/** Notes which run this tab shows, for a reload. */
export function noteOwnRun(game: Game): void {
  writeStored(OWN_KEY, runs.keyOf(game), "sessionStorage");
}

export function ownRun(): string | undefined {
  return readStored(OWN_KEY, "sessionStorage") ?? undefined;
}

/** Version 0.1 kept three runs, shared and in each tab, under a line that held their address. */
export function adoptOldRuns(mazeWithoutCode?: Maze): void {
  for (const area of ["localStorage", "sessionStorage"] as const) {
    for (const key of ["run.maze", "run.daily", "run.level"]) {
      const text = readStored(key, area);
      if (text && runs.adopt(text.slice(text.indexOf("\n") + 1), mazeWithoutCode)) writeStored(key, null, area);
    }
  }
}
