import type { Catalog } from "../languages.ts";
import { option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const write: Catalog["write"] = {
  ascii: "文本，用 +---+ 和 | 画墙",
  box: "文本，用制表符号画墙",
  blocks: "文本，一个字符一个图块",
  svg: "矢量图，用于绘图软件和切割机",
  png: "图片",
  pdf: "可打印的单页",
  json: "完整的迷宫，便于保存或编辑",
  graph: "节点与边，NetworkX 可读取",
  tiled: "Tiled 和 Phaser 的图块地图",
  stl: "3D 打印模型",
  dxf: "墙的轮廓，用于激光切割机和 CAD",

  aRecording: " Recording",
  tooLargeToAnimate: (limit) => `动画最多显示 ${grouped(limit)} 格。`,
  framesTooLarge: (limit) => `动画的画面最多 ${grouped(limit)} 像素。请减小 ${option("cell")} 或迷宫的大小。`,
  aWeave: "桥",
  terrain: "地形",
  aPuzzle: "谜题的规则",
  puzzleFloors: "多层的谜题",
  crowdedPieces: "与别的东西同处一格、或夹在两个图块之间的道具",
  wholeSteps: "这个谜题（每一步拆成两步后，解法会改变）",
  cannotShow: (format, feature, able) => `${format} 格式无法表示${feature}。可以改用：${able.join("、")}。`,
  tilesCannotShow: (feature) => `图块无法表示${feature}。`,
  unusedOption: (name, isOff, format, able) =>
    `${option(name, isOff ? "false" : "")} 对 ${format} 格式不起作用。它适用于：${able.join("、")}。`,
  noPassage: (from, to) => `这条路线不属于这个迷宫：从 ${from} 到 ${to} 没有通道。`,
  aReading: "由 readMaze 返回的 picture",
  anotherPicture: "这个文件不是识别出该迷宫的那张图片。",

  inAll: (pixels) => `总共 ${grouped(pixels)} 像素`,
  streamIsPlain: "边生成边写出的迷宫只能用线条样式，且格子、墙和边距都必须是整数像素。",
  modelTooLarge: (cells, limit) => `这个迷宫有 ${grouped(cells)} 个格子，而模型最多只能有 ${grouped(limit)} 个。`,
  wallOutOfRange: (cell, least, most, wall) =>
    `格子为 ${cell} 毫米时，墙厚应在 ${least} 到 ${most} 毫米之间，不能是 ${wall}。`,
  millimeters: (least) => `介于 ${least} 到 1,000 毫米之间的长度（数字，或带单位 mm、cm、in、pt）`,
  pixelsOrLength: (least) => `数字，或介于 ${least}mm 到 1000mm 之间的长度（单位为 mm、cm、in 或 pt）`,
  noUnits: (name, value, format, able) =>
    `${option(name, value)} 是实际长度，${format} 格式不支持。可以改用：${able.join("、")}。`,
  mixedUnits: (real, bare) => `${option(real)} 带了单位，${option(bare)} 也要带上单位：mm、cm、in 或 pt。`,
  unusedByTools: (name) => `${option("tool")} 只输出线条，${option(name)} 不起作用。`,
  toolsCannotShow: (feature) => `给切割机或绘图仪的线条无法表示${feature}。`,
  tooLargeForTools: (cells, limit) =>
    `这个迷宫有 ${grouped(cells)} 个格子，而用于切割机或绘图仪时最多只能有 ${grouped(limit)} 个。`,
  toolNeedsFile: '要用于切割机或绘图仪，请调用 mazewright/files 中的 toFile(maze, "svg", { tool })。',
};
