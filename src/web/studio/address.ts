// The studio's addresses: `#studio/PART?name=value&…`.

import { computed, effect, signal } from "@preact/signals";
import { formatOptions, type Table } from "../../options/option.ts";
import { hash, isStudio, navigate } from "../shell/route.ts";
import { readStored, writeStored } from "../shell/storage.ts";

export const PARTS = ["design", "watch", "solve", "print"] as const;

export type Part = (typeof PARTS)[number];

export type Pair = [name: string, text: string];

/** Undefined while the game is on screen. */
export const part = computed((): Part | undefined => {
  const name = /^studio\/(\w+)/.exec(hash.value)?.[1];
  return isStudio.value ? (PARTS.find((known) => known === name) ?? "design") : undefined;
});

export const query = computed(() => searchFrom(pairsIn(/[?&](.*)/.exec(hash.value)?.[1])));

/** Where this tab last was in each part, so that leaving one loses nothing. */
export const searches = signal(
  Object.fromEntries(PARTS.map((name) => [name, readStored(`studio.${name}`, "sessionStorage") ?? ""])),
);

export function pairsIn(search = ""): Pair[] {
  return [...new URLSearchParams(search)];
}

export function searchFrom(pairs: Pair[]): string {
  return new URLSearchParams(pairs).toString();
}

/**
 * Options as an address or a command has them. A choice that was made is written even where it is the default, since
 * another option can change the default: an age brings the organic grid, unless squares are asked for.
 */
export function formatChosen(table: Table, values: object): Pair[] {
  const options = Object.entries(table).map(([name, option]) => [
    name,
    option.kind.field === "choice" ? { ...option, default: undefined } : option,
  ]);
  return formatOptions(Object.fromEntries(options), values);
}

export function routeTo(to: Part, search = searches.value[to]): string {
  return `studio/${to}${search && `?${search}`}`;
}

/** Makes this the address of a part, whether or not that is on screen. With `replace`, Back skips the one before. */
export function writeSearch(of: Part, search: string, replace = true): void {
  remember(of, search);
  if (part.peek() === of) navigate(routeTo(of, search), { replace });
}

function remember(of: Part, search: string): void {
  searches.value = { ...searches.peek(), [of]: search };
  writeStored(`studio.${of}`, search, "sessionStorage");
}

// A bare address goes on with the maze in hand. Watch has none, so its bare address stands for its defaults.
effect(() => {
  if (part.value && (query.value || part.value === "watch")) remember(part.value, query.value);
});
