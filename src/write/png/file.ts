// The PNG container: a signature, then chunks that each have a length, a type, data and a checksum.

import { deflate } from "#platform/deflate";
import crc32 from "crc-32";
import { toRgb } from "../../draw/color.ts";

/** The first byte of a scanline: its pixels as they are, or as differences from those above. */
export const UNFILTERED = 0;
export const FROM_ABOVE = 2;

export interface Image {
  readonly width: number;
  readonly height: number;
  /** Per pixel: 1, 2 or 4 with a palette, 24 for RGB, 32 for RGBA. */
  readonly bits: number;
  /** As `#rrggbb`, or undefined for a transparent entry. */
  readonly palette?: readonly (string | undefined)[];
  /** Whole scanlines, each with its filter byte. */
  readonly scanlines: Iterable<Uint8Array<ArrayBuffer>>;
}

const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];
const [RGB, INDEXED, RGBA] = [2, 3, 6];
const BULKY_BYTES = 4_000_000;

export async function* pngFile({ width, height, bits, palette, scanlines }: Image): AsyncIterable<Uint8Array> {
  const header = new Uint8Array(13);
  new DataView(header.buffer).setUint32(0, width);
  new DataView(header.buffer).setUint32(4, height);
  header.set(palette ? [bits, INDEXED] : [8, bits === 24 ? RGB : RGBA], 8);
  yield Uint8Array.from(SIGNATURE);
  yield chunk("IHDR", header);
  if (palette) yield chunk("PLTE", Uint8Array.from(palette.flatMap((color) => toRgb(color ?? "#ffffff"))));
  if (palette?.includes(undefined))
    yield chunk(
      "tRNS",
      Uint8Array.from(palette, (color) => (color ? 255 : 0)),
    );
  for await (const data of deflate(scanlines, (width * height * bits) / 8 > BULKY_BYTES)) yield chunk("IDAT", data);
  yield chunk("IEND", new Uint8Array(0));
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(data.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  for (let i = 0; i < 4; i++) bytes[4 + i] = type.charCodeAt(i);
  bytes.set(data, 8);
  view.setInt32(data.length + 8, crc32.buf(bytes.subarray(4, data.length + 8)));
  return bytes;
}
