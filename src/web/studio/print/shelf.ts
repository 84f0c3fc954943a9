// The books that this device holds, apart from what `held.ts` does, so that neither crowds the other out.

import { createStore, delMany, get, keys, set } from "idb-keyval";
import { freshSeed } from "../../../maze/random.ts";
import type { LayoutOptions } from "../../../options/print.ts";
import { canSave } from "../../shell/storage.ts";
import type { SectionData } from "../work/book-data.ts";

/** A book's mazes. Its page options are in the address. */
export interface HeldBook {
  readonly version: 1;
  readonly sections: readonly SectionData[];
  /** The order's key and the page's fit, while the mazes are as they were dealt. Without it they are fixed. */
  readonly dealt?: { readonly key: string; readonly fit: string };
  /** The page options of a fixed book that its address does not hold. */
  readonly own?: LayoutOptions;
}

const MOST_BOOKS = 30;
const DEALT = "dealt-";
const store = createStore("mazewright-books", "books");

/** Names of one kind sort by age. */
export function freshName({ dealt }: HeldBook): string {
  return `${dealt ? DEALT : ""}${Date.now().toString(36)}-${freshSeed()}`;
}

export function namesFixedBook(name: string): boolean {
  return !name.startsWith(DEALT);
}

/** The oldest make way, but never a fixed book for one that was only dealt. */
export async function shelve(name: string, book: HeldBook): Promise<void> {
  try {
    await set(name, book, store);
    const names = await keys<string>(store);
    for (const isFixed of [true, false]) {
      await delMany(names.filter((other) => namesFixedBook(other) === isFixed).slice(0, -MOST_BOOKS), store);
    }
  } catch {
    canSave.value = false;
  }
}

/** Undefined on another device, or once it has made way. */
export async function shelved(name: string): Promise<HeldBook | undefined> {
  return get<HeldBook>(name, store).catch(() => undefined);
}
