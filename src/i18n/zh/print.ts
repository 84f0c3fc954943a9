import type { Catalog } from "../languages.ts";
import { option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const print: Catalog["print"] = {
  aBook: "由 planBook 返回的迷宫书",
  aPage: "迷宫书中的一页",
  aContext: "画布的 2D 上下文",
  puzzleCount: (count, limit) => `一本书可以有 1 到 ${grouped(limit)} 个迷宫，不能是 ${count} 个。`,
  tooManyCells: (count, cells, limit) =>
    `${grouped(count)} 个各有 ${grouped(cells)} 格的迷宫超过了每本书 ${grouped(limit)} 格的上限。请减少数量或缩小尺寸。`,
  fallingGrades: (range) => `难度 ${range} 应当由易到难，例如 easy..hard。`,
  anAgeRange: (youngest, oldest) => `${youngest} 到 ${oldest} 岁的年龄，或由小到大的范围，例如 4..8`,
  pagesToBind: (count, least, most) =>
    `这种开本的平装书应有 ${least} 到 ${most} 页，而这本书有 ${count} 页。太薄请设置 ${option("bound")}，太厚请分册。`,
  at: (place, cause) => `${place} 处：${cause}`,
  notABookFile: '这不是书稿文件：其中应有 "format": "mazewright-book"。',
  badJson: (line, column) => `书稿文件第 ${line} 行第 ${column} 列不是有效的 JSON。`,
  newerBook: "这个书稿文件来自更新版本的 Mazewright，请先升级。",
  noVersion: (version) => `书稿文件缺少版本号。请加上 "version": ${version}。`,
  aVersion: (version) => `数字 ${version}`,
  badBase64: "内嵌的文件已损坏：不是 base64。",
  notAnObject: "这里应是一个用花括号括起的对象。",
  aList: "非空的列表",
  aMaze: "迷宫代码、文件名或已保存的迷宫",
  countOrPuzzles: '每一章要么写 "count" 和迷宫的选项，要么写 "puzzles"。',
  besideSections: (name) => `${option(name)} 在这里不起作用：书中有哪些迷宫由各章决定。`,
  fileNotAtHand: (name) => `${name} 是文件名，而这里无法打开文件。请直接给出内容。`,
  noSuchPuzzle: "书中这个位置没有迷宫。",
  notDealt: "这个迷宫不是按选项生成的，无法换一个同类的。",
  emptyMix: "混合形状需要一个形状列表，例如 square,hex,heart。",

  unknownPaper: (paper, names) =>
    `没有 ${paper} 这种纸张。可选：${names.join("、")}，或直接给出尺寸，例如 6x9in 或 148x210mm。`,
  paperOutOfRange: (paper) =>
    `纸张 ${paper} 超出范围：每边须在 3 到 50 英寸（77 到 1270 毫米）之间。请检查单位，例如 148x210mm。`,
  badBinding: (length) => `装订边距 ${length} 应是带单位的长度，例如 0.5in 或 12mm。`,
  longText: (name, text, limit) => `${text} 太长：${option(name)} 最多 ${limit} 个字符。`,
  textHasControls: (name, text) => `${text} 含有控制字符，请从 ${option(name)} 中删除。`,
  badLink: (link) => `链接 ${link} 应是应用的完整网址，例如 https://example.org/maze/。`,
  longLink: (limit) => `链接太长，放不进二维码：最多 ${limit} 个字符。`,
  woff2: () => `WOFF2 字体无法嵌入 PDF。请通过 ${option("font")} 提供 TTF、OTF 或 WOFF 文件。`,

  noRoom: "页边距和标题占满了页面，放不下迷宫。请换大一些的纸，或减小装订边距。",
  tooFine: (cells) =>
    `${grouped(cells)} 格的迷宫印在这个位置上太密了：格子宽度会小于 1 毫米。请缩小迷宫、换大一些的纸，或减少每页的数量。`,
  noCodeToLink: "这个迷宫太复杂，没有迷宫代码，因此无法用二维码打开。请缩小迷宫，或去掉链接。",
  codeLeavesNoRoom: (length, hasQr) =>
    `${length} 个字符的迷宫代码${hasQr ? "及其二维码" : ""}占满了位置，放不下迷宫。请换大一些的纸、减少每页的数量，或去掉${hasQr ? "链接" : "迷宫代码"}。`,
};
