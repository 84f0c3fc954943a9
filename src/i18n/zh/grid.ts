import type { Catalog } from "../languages.ts";

export const grid: Catalog["grid"] = {
  square: "方形",
  hex: "六边形",
  triangle: "三角形",
  polar: "圆形",

  oneColumnOfTriangles: "只有一列的三角形连不起来：请至少给 2 列。",
};
