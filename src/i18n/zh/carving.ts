import type { Catalog } from "../languages.ts";
import { grouped } from "../numbers.ts";

export const carving: Catalog["carving"] = {
  tooThin: "这个形状太细长，不适合随机游走的 wilson 和 aldous-broder。请改用效果相近的 kruskal。",
  streamIsPlain: "内存放不下的迷宫，起点和终点只能在角上，且不能有环路、桥之类的变化。",
  streamTooWide: (limit) => `内存放不下的迷宫最多只能有 ${grouped(limit)} 列。`,
};
