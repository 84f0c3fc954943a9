import { loadDecoder } from "#platform/picture";
import { imageMeta } from "image-meta";
import { PICTURE } from "../i18n/en/picture.ts";
import { MazeError } from "../maze/error.ts";
import { MAX_PIXELS } from "../maze/limits.ts";
import type { Pixels, Size } from "../platform/picture.ts";
import { formatOf } from "./sniff.ts";

/** A small SVG is enlarged by a whole factor, up to this many pixels a side, so that thin lines stay apart. */
const ROOMY_SIDE = 2048;

/**
 * A picture's pixels, turned as its EXIF data says. Of an animation, the first frame.
 * `svgSide` sets the longer side of an SVG, which has no pixels of its own.
 */
export async function decodePicture(bytes: Uint8Array, svgSide?: number): Promise<Pixels> {
  const format = formatOf(bytes);
  if (!format) throw new MazeError(PICTURE.notAPicture);
  const decoder = await loadDecoder();
  const failure = decoder.formats.includes(format)
    ? new MazeError(PICTURE.damaged(format))
    : new MazeError(PICTURE.cannotOpen(format, decoder.formats), "unsupported");

  const stated = sizeOf(bytes);
  if (!stated) throw format === "SVG" ? new MazeError(PICTURE.svgHasNoSize) : failure;
  const scale = format === "SVG" && svgSide ? svgSide / Math.max(stated.width, stated.height) : zoomOf(bytes);
  const { width, height } = scaled(stated, scale);
  if (width * height > MAX_PIXELS) throw new MazeError(PICTURE.tooLarge(width, height, MAX_PIXELS / 1e6), "limit");
  try {
    return await (format === "SVG" ? decoder.render(bytes, { width, height }) : decoder.decode(bytes));
  } catch {
    if (failure.kind === "unsupported" || Math.max(width, height) <= decoder.longestSide) throw failure;
    throw new MazeError(PICTURE.tooLargeForBrowser(width, height, decoder.longestSide), "limit");
  }
}

/** From the header: a browser tells a picture's size only after decoding it, which is too late to refuse a huge one. */
function sizeOf(bytes: Uint8Array): Size | undefined {
  try {
    return imageMeta(bytes);
  } catch {
    return undefined;
  }
}

/** How many of the pixels that `decodePicture` gives stand for one of the picture's own, along a side. */
export function zoomOf(bytes: Uint8Array): number {
  const size = formatOf(bytes) === "SVG" && sizeOf(bytes);
  return size ? Math.max(1, Math.floor(ROOMY_SIDE / Math.max(size.width, size.height))) : 1;
}

function scaled({ width, height }: Size, scale: number): Size {
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}
