import type { Catalog } from "../languages.ts";
import { grouped } from "../numbers.ts";

export const grid: Catalog["grid"] = {
  notACell: (given) => `${given} 不是一个格子。`,
  tooManyFloors: (most) => `迷宫最多 ${grouped(most)} 层。`,
  oneColumnOfTriangles: "只有一列的三角形连不起来：请至少给 2 列。",
  tilesNeedSquares: "图块迷宫只能用方形网格。",

  notInMaze: (role, place) => `${role} ${place} 在墙里，或在迷宫的形状之外。`,
  offGrid: (role, place, lastRow, lastCol, lastFloor) =>
    `${role} ${place} 超出了网格：行从 0 到 ${lastRow}，列从 0 到 ${lastCol}${lastFloor === undefined ? "" : `，楼层从 0 到 ${lastFloor}`}。`,
  noRoomFor: (role, place) => `${place} 处放不下${role}。`,
  noPlaceForEnd: "这座迷宫有一层没有空位来放起点或终点。",
  position: "位置",
  start: "起点",
  goal: "终点",
  origin: "开挖位置",
  stairs: "楼梯",
  crossing: "桥",
  opening: "出入口",
  room: "房间",

  maskSize: "形状蒙版需要宽度、高度，且每个像素一个字节。",
  maskPixels: "形状蒙版的像素在形状内须为 1，在形状外须为 0。",
  maskEmpty: "形状蒙版是空的，没有地方生成迷宫。",
  shapeTooSmall: "在这个大小下，形状盖不住任何一格。请把迷宫调大。",
  shapeTooThin: (cells) => `这个形状太细，放不下 ${grouped(cells)} 个格子。请增加格数，让格子变小。`,
  shapeTooSparse: (cells) =>
    `这个形状几乎全是空隙，做成 ${grouped(cells)} 格太费时。请减少格数，或换一个粗一些的形状。`,
  tooFewCells: (least) => `手绘迷宫至少需要 ${least} 格。`,
  organicNotLoaded: '在浏览器中，请先加载手绘网格：从 "mazewright" 导入并 await loadOrganic()。',
  badOutline: "迷宫的轮廓已损坏。",
};
