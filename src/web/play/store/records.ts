// The records, kept in step with storage and so with other tabs. Merging loses nothing in any order, so two tabs
// that write at once each see the other's write and put back what is missing.

import { signal } from "@preact/signals";
import { formatRecords, mergeRecords, NO_RECORDS, parseRecords, type Records } from "../../../game/records.ts";
import { MazeError } from "../../../maze/error.ts";
import { hashText } from "../../../maze/random.ts";
import { askToKeepStorage, onStoredElsewhere, readStored, writeStored } from "../../shell/storage.ts";

const KEY = "records";

export const records = signal(NO_RECORDS);

/** Why the stored records could not be used. */
export const recordsProblem = signal<"damaged" | "newer" | undefined>(undefined);

/** Merges what this tab knows, what is stored and `more`. Returns whether all of it is now in storage. */
export function syncRecords(more: Records = NO_RECORDS): boolean {
  const stored = loadRecords();
  const merged = mergeRecords(mergeRecords(records.peek(), more), stored ?? NO_RECORDS);
  const text = formatRecords(merged);
  records.value = merged;
  if (!stored) return false;
  if (text === formatRecords(mergeRecords(stored, NO_RECORDS))) return true;
  askToKeepStorage();
  return writeStored(KEY, text);
}

/** Null where what is stored must not be overwritten. */
function loadRecords(): Records | null {
  const text = readStored(KEY);
  try {
    return text === null ? NO_RECORDS : parseRecords(text);
  } catch (error) {
    const isNewer = error instanceof MazeError && error.kind === "version";
    recordsProblem.value = isNewer ? "newer" : "damaged";
    if (isNewer || !writeStored(`${KEY}.damaged.${hashText(text ?? "", 0) >>> 0}`, text)) return null;
    writeStored(KEY, null);
    return NO_RECORDS;
  }
}

syncRecords();
onStoredElsewhere(KEY, () => syncRecords());
