import type { Sharp } from "sharp";
import type { Decoder, Pixels } from "../picture.ts";

/** Loads the decoder, so that a broken installation is not taken for a damaged file. */
export async function loadDecoder(): Promise<Decoder> {
  const { default: sharp } = await import("sharp");
  return {
    formats: ["PNG", "JPEG", "GIF", "WebP", "AVIF", "TIFF", "SVG"],
    longestSide: Infinity,
    decode: (bytes) => pixelsOf(sharp(bytes, { autoOrient: true, failOn: "error" })),
    // Given bytes and no path, librsvg follows `data:` links alone.
    render: (svg, size) => pixelsOf(sharp(svg, { limitInputPixels: false }).resize({ ...size, fit: "inside" })),
  };
}

async function pixelsOf(image: Sharp): Promise<Pixels> {
  const { data, info } = await image.toColorspace("srgb").ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const rgba = new Uint8Array(data.buffer as ArrayBuffer, data.byteOffset, data.length);
  return { width: info.width, height: info.height, rgba };
}
