import type { Catalog } from "../languages.ts";
import { option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const picture: Catalog["picture"] = {
  notAPicture: "无法识别这张图片的格式。请另存为 PNG 或 JPEG。",
  damaged: (format) => `这张 ${format} 图片已损坏或不完整。请重新保存或下载。`,
  cannotOpen: (format, able) => `这里打不开 ${format} 文件。请另存为以下格式之一：${able.join("、")}。`,
  svgHasNoSize: "这张 SVG 图片没有注明尺寸。请加上 viewBox，或者 width 和 height。",
  tooLarge: (width, height, megapixels) =>
    `这张图片有 ${grouped(width)}×${grouped(height)} 像素，上限是 ${megapixels / 100} 亿像素。`,
  tooLargeForBrowser: (width, height, side) =>
    `这个浏览器打不开 ${grouped(width)}×${grouped(height)} 像素的图片。请把边长缩小到 ${grouped(side)} 以内，或改用命令行。`,

  blank: "这张图片是空白的，看不到墙。",
  plain: "这张图片里没有迷宫：找不到墙和墙之间的通道。",
  scattered: "这张图片里是零散的方块，像二维码、棋盘或噪点，而不是迷宫的墙。",
  cells: "这张图片里是互不相通的格子，像一张表格，而不是迷宫。",
  twoToned:
    "这个迷宫有几段墙的颜色与众不同，还隔断了一部分区域，可能是画上去的路线或标记。请换一张没有这些痕迹、或墙的颜色一致的图片。",
  terrain: "这个迷宫带有地形，而图片里读不出地形的代价。请使用它的迷宫代码或 JSON 文件。",
  unclearEnds: "无法确定这个迷宫的标记在哪个格子里。请换一张更大的图片，或使用它的迷宫代码、JSON 文件。",
  puzzle: "这个迷宫里有钥匙、开关或牛头怪，而图片里读不出它们。请使用它的迷宫代码或 JSON 文件。",
  woven: "这个迷宫里有桥：通道上下交叉（或看起来如此），无法在图片里追踪。请使用它的迷宫代码或 JSON 文件。",
  noGrid: "这张图片里的迷宫不在方格上，所以不能编辑、转换或游玩。可以求解，在原图上看到路线。",
  noEnds: `这张图片没有标明迷宫的起点和终点。请用 ${option("startAt")} 和 ${option("goalAt")} 指出来。`,
  startOffFloor: `起点不在迷宫的通道上。请用 ${option("startAt")} 把它放进通道。`,
  goalOffFloor: `终点不在迷宫的通道上。请用 ${option("goalAt")} 把它放进通道。`,
  blocked: `图片里这两端之间走不通，除非有通道从桥下穿过。请去掉堵住通道的污迹，或用 ${option("startAt")} 和 ${option("goalAt")} 移动两端。`,
  faint: `这张图片里有些线太淡，分不清是不是墙，而路线取决于它们。请靠近些拍一张更清晰的，把这些墙描深，或用 ${option("startAt")} 和 ${option("goalAt")} 核对两端。`,

  aPixel: "像素的 x 和 y，例如 120,45",
  someStrokes: '一组笔画，每笔都有 points、width，以及取值为 "wall" 或 "floor" 的 paint',
  offPicture: (name, width, height) =>
    `${option(name)} 超出了图片的范围，图片只有 ${grouped(width)}×${grouped(height)} 像素。`,
  forPictures: (name) => `${option(name)} 只用于图片。请用 ${option("start")} 或 ${option("goal")} 指定格子。`,
  needsCells: (name) =>
    `${option(name)} 只适用于方格迷宫，而这个迷宫不在方格上。请用 ${option("startAt")} 和 ${option("goalAt")} 指出两端。`,
  several: "这张图片里有多个迷宫或多个楼层。请裁剪到只剩一个。",
};
