import type { Random } from "../../maze/random.ts";

/** Exactly `count` of the items, in their order, each as likely as any other. */
export function sample<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  let wanted = count;
  return items.filter((_, index) => random.below(items.length - index) < wanted && wanted-- > 0);
}
