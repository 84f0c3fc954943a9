import type { Catalog } from "../languages.ts";
import { option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const draw: Catalog["draw"] = {
  floorCaption: (floor) => `${floor}层`,
  captionLetters:
    "层=M1.6 2L11.4 2L11.4 -1L1.6 -1L1.6 5Q1.6 8.6 0 11" +
    "M4.6 4.4L11 4.4M3.6 6.9L12.4 6.9M7 6.9L4.6 10.8L11.2 10.4M9.9 8.8L11.9 11.3",

  notAColor: (name, given) =>
    `${option(name)} ${given} 不是颜色。请写成 #1f7a5c、rgb(31, 122, 92) 或 teal 这样，且不带透明度。`,
  wallsLikeBackground: (color) => `墙和背景都是 ${color}，会看不见。请换掉其中一个。`,
  corridorTooNarrow: "画成走廊时，墙厚须小于半格。请把墙调薄。",
  crossingsTooSmall: (cell, wall, least) =>
    `格子为 ${cell}、墙厚为 ${wall} 时，看不出桥。请把格子调到 ${least} 或更大。`,
  wallTooThick: (wall, cell) => `墙厚 ${wall} 会堵死大小为 ${cell} 的格子。请把墙调薄，或把格子调大。`,
  badLength: (name, least, most, given) =>
    `${option(name)} 须在 ${least} 到 ${grouped(most)} 像素之间，不能是 ${given}。`,
  noSuchFloor: (given, last) => `没有楼层 ${given}：楼层从 0 到 ${last}。`,
  tooLarge: (width, height, limit) =>
    `这张图会有 ${grouped(width)} × ${grouped(height)} 像素，上限是${limit}。请把格子调小。`,
  perSide: (pixels) => `每边 ${grouped(pixels)}`,
};
