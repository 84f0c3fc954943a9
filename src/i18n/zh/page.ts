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

  keys: "先拿到形状相同的钥匙，才能打开那扇门。钥匙可以一直用。",
  switches: "虚线闸门开着，栅栏闸门关着；每踩一次开关就互换。箭头处只能单向通过。",
  ice: "你会一直滑到撞墙才能转向。滑过终点就算赢。",
  "no-left-turn": "只能直行或右转，不能左转。两样都不行时才可以掉头。",
  minotaur: "你走一步或等一步，牛头怪就朝你走两步：先左右，不行再上下。到达终点而不被抓住就算赢。",
};
