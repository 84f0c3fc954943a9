// The one place that writes the browser's history. Safari throws after 100 writes in 10 seconds (30 in older
// versions), and others ignore them, so a long burst is thinned out: each write costs a credit, and one that finds
// none waits, giving way to any later one.

import { signal } from "@preact/signals";
import { readStored, writeStored } from "./storage.ts";

/** These allow 25 + 10 + 60 writes in 30 seconds. */
const MOST_CREDIT = 25;
const OVERDRAFT = 10;
const MS_PER_CREDIT = 500;
const LAST_ADDRESS_KEY = "address";

let credit = MOST_CREDIT;
let countedAt = performance.now();
let waiting: { readonly to: string; readonly replace: boolean } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The address after the `#`. It may be half a second ahead of `location`, so read this. */
export const hash = signal(location.hash.slice(1));

/** Goes to an address, as often as you like. With `replace`, Back skips the address that is left. */
export function navigate(route: string, { replace = false } = {}): void {
  const to = new URL(`#${route}`, location.href).hash.slice(1);
  if (to === hash.peek()) return;
  waiting = { to, replace: replace && (waiting?.replace ?? true) };
  write();
  hash.value = to;
}

function write(overdraft = 0): void {
  if (!waiting) return;
  const now = performance.now();
  credit = Math.min(MOST_CREDIT, credit + (now - countedAt) / MS_PER_CREDIT);
  countedAt = now;
  if (credit + overdraft >= 1) {
    credit--;
    history[waiting.replace ? "replaceState" : "pushState"](null, "", `#${waiting.to}`);
    waiting = undefined;
    return;
  }
  clearTimeout(timer);
  timer = setTimeout(() => write(), Math.ceil((1 - credit) * MS_PER_CREDIT));
}

// The entry that a link leaves behind is brought up to date first, for Back to find.
addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && write(OVERDRAFT), true);

// `hashchange` comes a moment later, in which a job that ends could write over the address that a link just opened.
addEventListener("popstate", () => {
  waiting = undefined;
  hash.value = location.hash.slice(1);
});

// A reload asks for the address that was in the bar as it began, so the page leaves word of where it had got to.
addEventListener("pagehide", () => writeStored(LAST_ADDRESS_KEY, hash.peek(), "sessionStorage"));
const lastAddress = readStored(LAST_ADDRESS_KEY, "sessionStorage");
writeStored(LAST_ADDRESS_KEY, null, "sessionStorage");
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (arrival?.type === "reload" && lastAddress !== null) navigate(lastAddress, { replace: true });
