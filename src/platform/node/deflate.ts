import { pipeline, Readable } from "node:stream";
import { constants, createDeflate } from "node:zlib";
import type { Deflate } from "../deflate.ts";

/** Larger than most chunks, so that zlib's thread can finish one while the next is being made. */
const BULK_OUTPUT = 1 << 20;

export const deflate: Deflate = (chunks, isBulky) => {
  // A maze is close to noise: searching it for repeats, other than runs, takes long and saves little.
  const deflater = createDeflate(isBulky ? { strategy: constants.Z_RLE, memLevel: 9, chunkSize: BULK_OUTPUT } : {});
  // An error reaches the reader through the stream that it destroys.
  return pipeline(Readable.from(chunks, { highWaterMark: 1 }), deflater, () => {});
};
