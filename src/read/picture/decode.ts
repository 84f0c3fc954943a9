import { loadDecoder } from "#platform/picture";
import { MazeError } from "../../maze/error.ts";
import { grouped } from "../../i18n/numbers.ts";
import { MAX_PIXELS } from "../../maze/limits.ts";
import type { Pixels } from "../../platform/picture.ts";
import { formatOf, type Size } from "./sniff.ts";

/** A picture's pixels, turned as its EXIF data says. Of an animation, the first frame. */
export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  const format = formatOf(bytes);
  if (!format) throw new MazeError("This is not a PNG, JPEG, GIF or WebP picture. Save it as one of those.");
  const damaged = new MazeError(`This ${format.name} picture is damaged or cut short. Save or download it again.`);
  let size: Size;
  try {
    size = format.size(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch {
    throw damaged;
  }
  if (size.width * size.height > MAX_PIXELS) {
    const pixels = `${grouped(size.width)}×${grouped(size.height)} pixels`;
    throw new MazeError(`This picture has ${pixels}; the limit is ${MAX_PIXELS / 1e6} megapixels.`, "limit");
  }
  const decode = await loadDecoder();
  return decode(bytes, MAX_PIXELS).catch(() => Promise.reject(damaged));
}
