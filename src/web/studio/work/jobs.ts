// What the studio has its workers do.

export { planPages, readFile, readShape, traceArt, writeBookFile, writeFile, writeTileset } from "./files.ts";
export { analyze, findWay, make } from "./making.ts";
export { measure } from "./measuring.ts";
export { drawOverview } from "./overview.ts";
export { drawSolved, drawWay, tracePicture } from "./pictures.ts";
