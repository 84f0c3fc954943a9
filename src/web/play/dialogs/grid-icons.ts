import type { GridName } from "../../../maze/lattices/index.ts";

/** SVG paths in a box of 24 by 24, to be stroked. A grid that has none goes by its name alone. */
export const GRID_ICONS: Readonly<Partial<Record<GridName, string>>> = {
  square: "M5 5h14v14H5z",
  hex: "M7.5 4.5h9L21 12l-4.5 7.5h-9L3 12z",
  triangle: "M12 4l9 15H3z",
  polar: "M12 4a8 8 0 100 16 8 8 0 000-16zM12 9a3 3 0 100 6 3 3 0 000-6z",
  organic:
    "M12 21C5 16 2 12 2 8a5 5 0 0 1 10-1 5 5 0 0 1 10 1c0 4-3 8-10 13ZM12 16c-4-3-6-5-6-7.500M12 11.500c2-3 6-5 6-2.500 0 1.500-1 3-3 4.500",
};
