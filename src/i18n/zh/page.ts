import type { Catalog } from "../languages.ts";

export const page: Catalog["page"] = {
  maze: (number) => `迷宫 ${number}`,
  answers: "答案",
  name: "姓名",
  date: "日期",
  start: "起点",
  finish: "终点",
  scan: "扫码来玩",
  noWay: "无解",
  easy: "简单",
  medium: "中等",
  hard: "困难",
  expert: "专家",
};
