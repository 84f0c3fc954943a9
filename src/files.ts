// The entry `mazewright/files`: files as bytes, pictures included. All here is asynchronous, and loads what it needs.

export { drawOnPicture, readMask, toFile, writeMaze } from "./library/files.ts";
export { readMaze } from "./read/read.ts";

export type { FormatName } from "./write/formats.ts";
export type { PictureReading } from "./read/picture/read.ts";
export type { Reading } from "./read/read.ts";
export type { WriteOptions } from "./write/options.ts";
export type { Chunks } from "./write/writers.ts";
