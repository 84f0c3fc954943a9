// Dijkstra's algorithm spreads from the start in order of cost, so it flows around costly terrain.
// It is best-first search with no idea where the goal lies.

import { bestFirst } from "./best-first.ts";
import type { Finding, Search } from "./search.ts";

export function dijkstra(search: Search): Finding {
  return bestFirst(search);
}
