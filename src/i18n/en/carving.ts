// What an algorithm cannot carve.

import { messages } from "../message.ts";
import { grouped } from "../numbers.ts";

const walking = {
  tooThin:
    "This shape is too long and thin for wilson and aldous-broder, which walk at random. Use kruskal, which looks much the same.",
};

/** Of a maze that is made as it is written. */
const streaming = {
  streamIsPlain: "A maze too large for memory has its ends in the corners, and no variation such as braid or weave.",
  streamTooWide: (limit: number) => `A maze too large for memory has at most ${grouped(limit)} columns.`,
};

export const carving = /* @__PURE__ */ Object.assign({}, walking, streaming);

// A bundler keeps or drops each of these whole, so a page that only generates mazes gets the first alone.
export const CARVING = /* @__PURE__ */ messages("carving", walking);
export const STREAMING = /* @__PURE__ */ messages("carving", streaming);
