// What is too large for an address (a file, a picture's shape, a font) is held on this device, and the address names it.

import { delMany, get, keys, set } from "idb-keyval";
import { freshSeed } from "../../maze/random.ts";
import { canSave } from "../shell/storage.ts";

const MOST_HELD = 20;

/** Serves for as long as the page lasts, even where storage is full or blocked. */
const inMemory = new Map<string, object>();
const names = new WeakMap<object, string>();

/** Undefined for a thing that is not held. */
export function nameOf(thing: unknown): string | undefined {
  return names.get(thing as object);
}

/** Names sort by age, and the oldest things make way. */
export async function hold(thing: object): Promise<void> {
  if (names.has(thing)) return;
  const name = `${Date.now().toString(36)}-${freshSeed()}`;
  names.set(thing, name);
  inMemory.set(name, thing);
  for (const old of [...inMemory.keys()].slice(0, -MOST_HELD)) inMemory.delete(old);
  try {
    await set(name, thing);
    await delMany((await keys()).slice(0, -MOST_HELD));
  } catch {
    canSave.value = false;
  }
}

/** Undefined on another device, or once it has made way. */
export async function held<Thing extends object>(name: string | null | undefined): Promise<Thing | undefined> {
  if (!name) return undefined;
  try {
    const thing = (inMemory.get(name) ?? (await get(name))) as Thing | undefined;
    if (thing) names.set(thing, name);
    return thing;
  } catch {
    return undefined;
  }
}
