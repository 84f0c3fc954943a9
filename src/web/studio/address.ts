// The studio's addresses: `#studio/PART?name=value&…`.

import { computed, effect } from "@preact/signals";
import { hash, isStudio, navigate } from "../shell/route.ts";
import { readStored, writeStored } from "../shell/storage.ts";

export const PARTS = ["design", "watch", "solve", "print"] as const;

export type Part = (typeof PARTS)[number];

/** Undefined while the game is on screen. */
export const part = computed((): Part | undefined => {
  const name = /^studio\/(\w+)/.exec(hash.value)?.[1];
  return isStudio.value ? (PARTS.find((known) => known === name) ?? "design") : undefined;
});

export const query = computed(() => new URLSearchParams(/[?&](.*)/.exec(hash.value)?.[1]).toString());

export function routeTo(to: Part, search = ""): string {
  return `studio/${to}${search && `?${search}`}`;
}

/** Where this tab last was in a part, for the way back to it. */
export function lastSearch(of: Part): string {
  return readStored(`studio.${of}`, "sessionStorage") ?? "";
}

/** Makes this the address of a part, whether or not that is on screen. With `replace`, Back skips the one before. */
export function writeSearch(of: Part, search: string, replace = true): void {
  writeStored(`studio.${of}`, search, "sessionStorage");
  if (part.peek() === of) navigate(routeTo(of, search), { replace });
}

effect(() => {
  if (part.value && query.value) writeStored(`studio.${part.value}`, query.value, "sessionStorage");
});
