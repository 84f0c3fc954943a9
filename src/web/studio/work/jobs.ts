// What the studio has its workers do.

export { deal, dealAgain, openBook, planPages, writeBookData, writeBookPdf } from "./books.ts";
export { readFile, readShape, traceArt, writeFile, writeTileset } from "./files.ts";
export { analyze, findWay, make } from "./making.ts";
export { animate } from "./animating.ts";
export { measure } from "./measuring.ts";
export { drawOverview } from "./overview.ts";
export { drawSolved, drawWay, tracePicture } from "./pictures.ts";
