import type { Catalog } from "../languages.ts";

export const art: Catalog["art"] = {
  unknown: (text, similar) =>
    `没有名为 ${text} 的图案。${similar.length > 0 ? `是不是想找 ${similar.join(" 或 ")}？` : ""}请给出 "mazewright list art" 中的名称、一个表情符号或一张图片。`,
  noSuchEmoji: (text) => `图案字体中没有 ${text} 对应的单个图案。请换一个表情符号，或给出名称。`,
  notLoaded: '在浏览器中，请先 await loadArt(maze)，该函数来自 "mazewright/print"。',
  blank: "这张图片是空白的，没有可以画出的线条。",
};
