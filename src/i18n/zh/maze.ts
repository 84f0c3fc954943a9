import type { Catalog } from "../languages.ts";
import { option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const maze: Catalog["maze"] = {
  unknownChoice: (name, given, choices) => `${option(name)} 不能是 ${given}。可选：${choices.join("、")}。`,
  onlyOne: (first, second) => `${option(first)} 和 ${option(second)} 只能选一个。`,
  mustBe: (name, expected, given) => `${option(name)} 须是${expected}${given ? `，不能是 ${given}` : ""}。`,
  aNumber: "数字",
  aWholeNumber: (least, most) => (most ? `从 ${least} 到 ${grouped(most)} 的整数` : `不小于 ${least} 的整数`),
  aShare: "从 0 到 1 的数",
  oneOf: (choices) => ` ${choices.slice(0, -1).join("、")} 或 ${choices.at(-1)}`,
  aString: "字符串",
  aStringOrNumber: "字符串或数字",
  aBoolean: "布尔值",
  anArray: "数组",
  anObject: "对象",
  anArt: "名称、表情符号或 readArt 得到的图案",
  aFunction: "函数",
  bytes: "文件的字节（Uint8Array）",
  aPath: "路线，例如 solve(maze).path，或位置的数组",
  distances: " distancesFrom 的结果",
  shapes: " true 或形状的数组",
  mazes: "迷宫的数组",
  notAMaze: "迷宫须是 Maze，即 generate、parseText 或 fromCode 的结果。",
  notMazeData: "这不是 toData 给出的迷宫数据。",
  notAPosition: "位置须是 { row, col }，值为数字。",
  badPosition: (given) => `位置 ${given} 应写成“行,列”或“行,列,层”，例如 0,3。`,
  badSize: (name, given, least) =>
    `${option(name)} 应写成“行x列”或一个数，都不小于 ${least}，例如 15x17，不能是 ${given}。`,
  tooManyCells: (cells, limit) => `这个迷宫有 ${grouped(cells)} 格，上限是 ${grouped(limit)} 格。`,

  needsSquareGrid: (name) => `只有方格迷宫才能使用 ${option(name)}。`,
  notOnGrid: (name, grid) => `${option(name)} 不能与 ${option("grid", grid)} 同用。`,
  needsWholeRows: (algorithm, obstacle, others) =>
    `${option("algorithm", algorithm)} 需要整行的方格，做不出${obstacle}。这些算法可以：${others.join("、")}。`,
  languageNotLoaded: (language) =>
    `在浏览器中，请先 await loadLanguage("${language}")，该函数来自 "mazewright/print"。`,
  aGrid: () => "其他形状的格子",
  severalFloors: "多层迷宫",
  aShape: "带形状的迷宫",
  tooManyRooms: (count, most) => `${count} 个房间只放得下 ${most} 个。请减少房间，或加大尺寸。`,
  takesNoPick: `${option("pick")} 需要 ${option("algorithm", "growing-tree")}。`,
  takesNoOrigin: (algorithm) =>
    `${option("algorithm", algorithm)} 不是从一格开始生长的，不能使用 ${option("origin")}。`,
  needsRules: (name) => `${option(name)} 需要和 ${option("rules")} 一起使用。`,
  needsFlatSquares: (rules) => `${option("rules", rules)} 只适用于单层、没有桥的方格迷宫。`,
  notForPuzzles: (name) => `谜题的结构由规则决定，不能使用 ${option(name)}。`,
  puzzlesNotLoaded: "在浏览器中，请先 await loadPuzzles()。",
  tooFewMazes: (found, tries) =>
    `这个大小做不出这么多不同的迷宫：找到了 ${grouped(found)} 个，再试 ${grouped(tries)} 次也没有新的。请减少数量，或加大尺寸。`,
  gradeOutOfReach: (grade, tries, seen) =>
    `试了 ${grouped(tries)} 次也没有做出难度为 ${grade} 的迷宫，这些选项只做得出 ${seen.join(" 或 ")}。请换一种大小、算法或起点终点。`,

  wallsAreLines: "这个迷宫的墙是线条：请使用 openWall 或 closeWall。",
  wallsAreTiles: "这个迷宫的墙是图块：请使用 withTile。",
  neededTile: "起点、终点、楼梯和牛头怪所在的格子不能变成墙。",
  missedWay: "这个解法没有找到路线，但迷宫是走得通的。",
  wrongEnds: (first, last) => `这个解法的路线从 ${first} 到 ${last}，不是从起点到终点。`,
  steppedThroughWall: (from, to) => `这个解法的路线从 ${from} 穿墙到了 ${to}。`,
  leftOut: (cell) => `这个算法漏掉了格子 ${cell}。`,
  madeLoop: (a, b) => `连通 ${a} 和 ${b} 会形成环路，而其他选项需要完美迷宫。`,
  notNeighbors: (first, second) => `${first} 和 ${second} 不相邻。`,
  ofAnotherMaze: (name) => `${option(name)} 属于另一个迷宫，大小或格子与这个不同。`,
  throughWall: (from, to) => `${option("solution")} 与这个迷宫不符：从 ${from} 到 ${to} 没有通道。`,
  tooManySteps: "这次运行的步数太多，无法记录。",
  onlyWalks: (rules) => `这项功能只适用于普通行走，而这个迷宫有 ${option("rules", rules)}。`,
  wallFollowerLoops: "沿墙走又回到了起点：环路使这面墙碰不到终点。迷宫是走得通的，其他解法都能找到路线。",

  notACode: (given) => `${given} 不是迷宫代码。迷宫代码形如 mz1-…，只含字母和数字。`,
  codeTooLong: (limit) => `迷宫代码最多 ${limit} 个字符。`,
  newerCode: "这个迷宫代码来自更新版本的 Mazewright，请更新后再打开。",
  aCode: "迷宫代码",
  damaged: (what) => `${what}有误，可能不完整或抄错了字母。`,
};
