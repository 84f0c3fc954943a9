import type { Grade } from "../solve/difficulty.ts";

export interface Labels extends Readonly<Record<Grade, string>> {
  maze(number: number): string;
  readonly answers: string;
  readonly name: string;
  readonly date: string;
  readonly start: string;
  readonly finish: string;
  readonly scan: string;
  readonly noWay: string;
}

/** The words that a page brings with it, by language. */
export const LABELS = {
  en: {
    maze: (number) => `Maze ${number}`,
    answers: "Answers",
    name: "Name",
    date: "Date",
    start: "Start",
    finish: "Finish",
    scan: "Scan to play",
    noWay: "No way through",
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
    expert: "Expert",
  },
  zh: {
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
  },
} as const satisfies Record<string, Labels>;

export type Language = keyof typeof LABELS;
