import type { Catalog } from "../languages.ts";
import { option } from "../message.ts";

export const shapes: Catalog["shapes"] = {
  blankPicture: "这张图片是空白的，没有可以做成迷宫的形状。",
  emptyDrawing: "这个形状是空的。请用任意字符（例如 #）画出形状，周围留空格。",
  prose: () => `这里只有文字，没有图形。想把文字做成迷宫，请使用 ${option("text")}。`,
  wordInBrowser: '在浏览器中，请传入 mask: await maskFromWord(text)，该函数来自 "mazewright/print"。',
  fontNotLoaded: '在浏览器中，请先 await loadFonts(book)，该函数来自 "mazewright/print"。',
  outlinesNotLoaded: (name) => `在浏览器中使用形状 "${name}" 之前，请先 await loadOutlines()。`,
  emptyWord: "文字是空的，请输入要做成迷宫的字词。",
  longWord: (text, limit) => `文字 ${text} 太长，做不成迷宫：最多 ${limit} 个字符。`,
  missingLetters: (isOwnFont, letters, more) =>
    `${isOwnFont ? "这个字体" : "内置字体"}无法显示 ${letters.join("、")}${more > 0 ? ` 以及另外 ${more} 个字符` : ""}。请通过 ${option("font")} 提供包含这些字符的 TTF、OTF 或 WOFF 文件。`,
  damagedFont: () => `这个字体已损坏，或者不是字体文件。请通过 ${option("font")} 提供 TTF、OTF 或 WOFF 文件。`,
};
