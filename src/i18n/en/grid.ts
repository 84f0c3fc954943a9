// Grids: their names, their sizes, and refusals about them and the places on them.

import { messages } from "../message.ts";

export const grid = {
  // Each grid's label, under its name.
  square: "Square",
  hex: "Hexagon",
  triangle: "Triangle",
  polar: "Round",

  oneColumnOfTriangles: "One column of triangles does not join up: give it at least 2 columns.",
};

export const GRID = /* @__PURE__ */ messages("grid", grid);
