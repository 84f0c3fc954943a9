// The entry `mazewright/files`: files as bytes, pictures included. All here is asynchronous, and loads what it needs.

export { openPicture, readMaze, solvePicture } from "./read/read.ts";
export { readArt, readMask } from "./shapes/file.ts";
export { toAnimation } from "./write/animation/animation.ts";
export { drawOnPicture } from "./write/overlay.ts";
export { toFile, writeMaze } from "./write/writers.ts";

export type { AnimationOptions } from "./write/animation/animation.ts";
export type { FormatName } from "./write/formats.ts";
export type { PictureOptions, Pixel, Stroke } from "./options/read.ts";
export type { MazePicture, PictureEnds, PictureReading, PictureWay } from "./read/picture/read.ts";
export type { Reading, ReadMazeOptions } from "./read/read.ts";
export type { WriteOptions } from "./write/writer.ts";
export type { Chunks } from "./write/chunks.ts";
