import type { Catalog } from "../languages.ts";
import { option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const routes: Catalog["routes"] = {
  diagonalNeedsTiles: `${option("diagonal")} 只适用于图块迷宫，而这个迷宫的墙是格子之间的线。`,
  notRows: "图块数据必须是由各行组成的数组，每行是一个数组或字符串。",
  unevenRows: (row, length, first) => `第 ${row} 行有 ${grouped(length)} 个图块，而第 0 行有 ${grouped(first)} 个。`,
  notATile: (place) => `${place} 处的图块必须是数字、字符串或布尔值。`,
  notCosts: `${option("costs")} 必须是普通对象，例如 { 0: 1, 2: 5 }。`,
  badCost: (value, cost, most) =>
    `${value} 的代价必须是 1 到 ${most} 的整数，不能是 ${cost}。需要小数时请把所有代价按比例放大；墙不用给代价。`,
  noFloor: (values) => `没有一个图块的值在 ${option("costs")} 之中（${values.join("、")}），所以全是墙。`,
  tooCostly: (most) => `所有格子的代价之和超过了 ${grouped(most)}。请按比例缩小。`,
};
