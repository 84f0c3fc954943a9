// What the library's tables are called on screen. A new entry in a table does not compile until it is named here.

import type { StyleName } from "../../draw/options.ts";
import type { ThemeName } from "../../draw/themes.ts";
import type { OutlineName } from "../../shapes/outlines.ts";
import type { EndsName, PickName } from "../../maze/spec.ts";
import type { Grade } from "../../solve/difficulty.ts";
import type { SolverName } from "../../solve/solvers.ts";
import { locale, messages } from "../i18n.ts";
import type { SizeName } from "./design/sizes.ts";

interface Names {
  readonly sizes: Record<SizeName, string>;
  readonly outlines: Record<OutlineName, string>;
  readonly grades: Record<Grade, string>;
  readonly picks: Record<PickName, string>;
  readonly ends: Record<EndsName, string>;
  readonly solvers: Record<SolverName, string>;
  readonly themes: Record<ThemeName, string>;
  readonly styles: Record<StyleName, string>;
}

export const names = messages<Names>({
  en: {
    sizes: { small: "Small", medium: "Medium", large: "Large", huge: "Huge" },
    outlines: {
      heart: "Heart",
      star: "Star",
      circle: "Circle",
      hexagon: "Hexagon",
      diamond: "Diamond",
      cat: "Cat",
      fish: "Fish",
      house: "House",
      tree: "Tree",
      rocket: "Rocket",
      butterfly: "Butterfly",
    },
    grades: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" },
    picks: {
      mixed: "Mostly the newest cell",
      newest: "The newest cell",
      random: "Any cell",
      oldest: "The oldest cell",
      middle: "The middle cell",
    },
    ends: {
      corners: "Opposite corners",
      random: "Anywhere on the edge",
      farthest: "As far apart as can be",
      center: "From the edge to the middle",
    },
    solvers: {
      bfs: "BFS",
      astar: "A*",
      dijkstra: "Dijkstra",
      dfs: "DFS",
      "wall-follower": "Wall follower",
      "dead-end-filling": "Dead-end filling",
    },
    themes: {
      classic: "Classic",
      paper: "Paper",
      night: "Night",
      blueprint: "Blueprint",
      garden: "Garden",
      candy: "Candy",
    },
    styles: { line: "Lines", corridor: "Corridors" },
  },
  zh: {
    sizes: { small: "小", medium: "中", large: "大", huge: "超大" },
    outlines: {
      heart: "爱心",
      star: "星星",
      circle: "圆形",
      hexagon: "六边形",
      diamond: "钻石",
      cat: "小猫",
      fish: "小鱼",
      house: "房子",
      tree: "松树",
      rocket: "火箭",
      butterfly: "蝴蝶",
    },
    grades: { easy: "简单", medium: "中等", hard: "困难", expert: "专家" },
    picks: {
      mixed: "多数选最新的格子",
      newest: "最新的格子",
      random: "任意格子",
      oldest: "最早的格子",
      middle: "中间的格子",
    },
    ends: { corners: "对角", random: "边缘任意位置", farthest: "相距最远", center: "从边缘到中心" },
    solvers: {
      bfs: "BFS",
      astar: "A*",
      dijkstra: "Dijkstra",
      dfs: "DFS",
      "wall-follower": "沿墙走",
      "dead-end-filling": "填死路",
    },
    themes: { classic: "白底黑线", paper: "纸张", night: "夜色", blueprint: "蓝图", garden: "花园", candy: "糖果" },
    styles: { line: "线条", corridor: "走廊" },
  },
});

export function keysOf<Name extends string>(table: Readonly<Record<Name, unknown>>): Name[] {
  return Object.keys(table) as Name[];
}

/** A table's entries as the choices of a menu, in the table's own order. */
export function menuOf<Name extends string>(
  table: Readonly<Record<Name, unknown>>,
  labels: Readonly<Record<NoInfer<Name>, string>>,
): { value: Name; label: string }[] {
  return keysOf(table).map((value) => ({ value, label: labels[value] }));
}

export function formatNumber(value: number, digits = 0): string {
  return value.toLocaleString(locale.value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
