// What is too large for an address (a file, a picture's shape, a font) is held on this device, and the address names it.

import { delMany, get, keys, set } from "idb-keyval";
import { freshSeed } from "../../maze/random.ts";
import { canSave } from "../shell/storage.ts";

const MOST_HELD = 20;

/** Serves for as long as the page lasts, even where storage is full or blocked. */
const inMemory = new Map<string, unknown>();

/** Returns its name. Names sort by age, and the oldest things make way. */
export async function hold(thing: unknown): Promise<string> {
  const name = `${Date.now().toString(36)}-${freshSeed()}`;
  inMemory.set(name, thing);
  for (const old of [...inMemory.keys()].slice(0, -MOST_HELD)) inMemory.delete(old);
  try {
    await set(name, thing);
    await delMany((await keys()).slice(0, -MOST_HELD));
  } catch {
    canSave.value = false;
  }
  return name;
}

/** Undefined on another device, or once it has made way. */
export async function held<Thing>(name: string | null | undefined): Promise<Thing | undefined> {
  if (!name) return undefined;
  try {
    return (inMemory.get(name) ?? (await get(name))) as Thing | undefined;
  } catch {
    return undefined;
  }
}
