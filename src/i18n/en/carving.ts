// What an algorithm cannot carve.

import { messages } from "../message.ts";
import { grouped } from "../numbers.ts";

export const carving = {
  tooThin:
    "This shape is too long and thin for wilson and aldous-broder, which walk at random. Use kruskal, which looks much the same.",
  streamIsPlain: "A maze too large for memory has its ends in the corners, and no variation such as braid or weave.",
  streamTooWide: (limit: number) => `A maze too large for memory has at most ${grouped(limit)} columns.`,
};

export const CARVING = /* @__PURE__ */ messages("carving", carving);
