// The one place that writes the browser's history. Safari throws after 100 writes in 10 seconds (30 in older
// versions), and others ignore them, so a long burst is thinned out: each write costs a credit, and one that finds
// none waits, giving way to any later one.

import { signal } from "@preact/signals";
import { readStored, writeStored } from "./storage.ts";

/** These allow 25 + 10 + 60 writes in 30 seconds. */
const MOST_CREDIT = 25;
const OVERDRAFT = 10;
const MS_PER_CREDIT = 500;
/** Holds the address in the bar, and on a second line the one that waits to take its place. */
const WAITING_KEY = "address";

interface Entry {
  readonly to: string;
  readonly replace: boolean;
  readonly state: unknown;
}

let credit = MOST_CREDIT;
let countedAt = performance.now();
let waiting: Entry | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** `history.state` is a copy, which cannot be compared with what a caller gives. */
let heldState: unknown = history.state;

/** The address after the `#`. It may be half a second ahead of `location`, so read this. */
export const hash = signal(location.hash.slice(1));

/** What was given to `navigate` along with this address. */
export function historyState(): unknown {
  return heldState;
}

/**
 * Goes to an address, as often as you like. With `replace`, Back skips the address that is left.
 * `state` is what no address can hold: it outlives a reload, unless it is too large for the browser.
 */
export function navigate(route: string, { replace = false, state = null as unknown } = {}): void {
  const to = new URL(`#${route}`, location.href).hash.slice(1);
  const stays = to === hash.peek();
  if (stays && (state === null || state === heldState)) return;
  // A reload can recover an address that was still waiting, but not its state.
  const isUrgent = state !== null && state !== heldState;
  waiting = { to, state, replace: (replace || stays) && (waiting?.replace ?? true) };
  heldState = state;
  write(isUrgent);
  hash.value = to;
}

function write(isUrgent = false): void {
  if (!waiting) return;
  const now = performance.now();
  credit = Math.min(MOST_CREDIT, credit + (now - countedAt) / MS_PER_CREDIT);
  countedAt = now;
  if (credit < (isUrgent ? 1 - OVERDRAFT : 1)) {
    writeStored(WAITING_KEY, `${location.hash}\n${waiting.to}`, "sessionStorage");
    clearTimeout(timer);
    timer = setTimeout(() => write(), Math.ceil((1 - credit) * MS_PER_CREDIT));
    return;
  }
  credit--;
  const { to, replace, state } = waiting;
  const method = replace ? "replaceState" : "pushState";
  stopWaiting();
  try {
    history[method](state, "", `#${to}`);
  } catch {
    // The state is too large for this browser's history: it lasts as long as the page does.
    credit--;
    history[method](null, "", `#${to}`);
  }
}

function stopWaiting(): void {
  waiting = undefined;
  writeStored(WAITING_KEY, null, "sessionStorage");
}

// The entry that a link leaves behind is brought up to date first, for Back to find.
addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && write(true), true);

// `hashchange` comes a moment later, in which a job that ends could write over the address that a link just opened.
addEventListener("popstate", () => {
  stopWaiting();
  heldState = history.state;
  hash.value = location.hash.slice(1);
});

const [inBar, unwritten] = readStored(WAITING_KEY, "sessionStorage")?.split("\n") ?? [];
stopWaiting();
if (inBar === location.hash) navigate(unwritten, { replace: true, state: heldState });
