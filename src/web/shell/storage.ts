// Browser storage may be full or blocked, and even looking at it can throw. The app goes on without it.

import { signal } from "@preact/signals";

const PREFIX = "mazewright.";

/** False once storage has refused us. */
export const canSave = signal(true);

/** `sessionStorage` belongs to one tab, and outlives a reload. */
type Area = "localStorage" | "sessionStorage";

export function readStored(key: string, area: Area = "localStorage"): string | null {
  try {
    return window[area].getItem(PREFIX + key);
  } catch {
    canSave.value = false;
    return null;
  }
}

/** The keys that start so. */
export function storedKeys(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** Null removes the entry. Returns whether it worked: check that before telling the user so. */
export function writeStored(key: string, text: string | null, area: Area = "localStorage"): boolean {
  try {
    if (text === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, text);
    return true;
  } catch {
    canSave.value = false;
    return false;
  }
}

/** Browsers that decide by themselves may say yes once the app has been used more. */
const ASK_AGAIN_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * Asks the browser not to delete what is stored, as Safari does after a week without a visit. Firefox passes the
 * question on to the user, so call this when there is something worth keeping. It asks once a week at most.
 */
export function askToKeepStorage(): void {
  if (Date.now() - Number(readStored("askedToKeep")) < ASK_AGAIN_MS) return;
  // Plain http, other than on localhost, has no `navigator.storage`.
  if (writeStored("askedToKeep", String(Date.now()))) navigator.storage?.persist().catch(() => undefined);
}

/** Calls back when another tab changes an entry whose key starts so. */
export function onStoredElsewhere(start: string, changed: () => void): void {
  addEventListener("storage", (event) => {
    if (event.key?.startsWith(PREFIX + start)) changed();
  });
}
