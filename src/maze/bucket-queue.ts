import { doubled } from "./doubled.ts";

/**
 * A priority queue for whole-number keys that never fall below the last one taken, as in Dijkstra's
 * algorithm. It is a ring of buckets, one a key, so nothing is ever compared. Among equal keys the
 * newest comes first, which lets A* run straight on where all ways look alike.
 */
export class BucketQueue {
  size = 0;
  /** The key of the item last taken. */
  key = 0;
  /** Per bucket: its first entry, or 0. */
  private readonly buckets: Int32Array;
  /** Two numbers an entry: its item, and the next entry of its bucket or of those that are free. */
  private entries = new Int32Array(256);
  private used = 2;
  private free = 0;

  /** No two keys that are in the queue together may differ by more than `spread`. */
  constructor(spread: number) {
    this.buckets = new Int32Array(2 ** (32 - Math.clz32(spread)));
  }

  /** Empties the queue, for keys from `key` up. */
  restart(key: number): void {
    while (this.size > 0) this.pop();
    this.key = key;
  }

  push(item: number, key: number): void {
    const entry = this.free === 0 ? this.newEntry() : this.free;
    const { buckets, entries } = this;
    const bucket = key & (buckets.length - 1);
    this.free = entries[entry + 1];
    entries[entry] = item;
    entries[entry + 1] = buckets[bucket];
    buckets[bucket] = entry;
    this.size++;
  }

  /** The item with the lowest key. The queue must not be empty. */
  pop(): number {
    const { buckets, entries } = this;
    let { key } = this;
    while (buckets[key & (buckets.length - 1)] === 0) key++;
    const bucket = key & (buckets.length - 1);
    const entry = buckets[bucket];
    buckets[bucket] = entries[entry + 1];
    entries[entry + 1] = this.free;
    this.free = entry;
    this.key = key;
    this.size--;
    return entries[entry];
  }

  private newEntry(): number {
    if (this.used === this.entries.length) this.entries = doubled(this.entries);
    return (this.used += 2) - 2;
  }
}
