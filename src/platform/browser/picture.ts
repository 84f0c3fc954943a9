import type { Decoder, Pixels, Size } from "../picture.ts";

/** The largest square canvas that every browser gives: Safari on a phone allows no more pixels. */
const CANVAS_SIDE = 4096;

export async function loadDecoder(): Promise<Decoder> {
  // Only an <img> draws SVG, and a worker has none.
  const formats = ["PNG", "JPEG", "GIF", "WebP", "BMP", ...(typeof Image === "undefined" ? [] : ["SVG"])];
  return { formats, longestSide: CANVAS_SIDE, decode, render };
}

async function decode(bytes: Uint8Array): Promise<Pixels> {
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  try {
    return pixelsOf(bitmap, bitmap);
  } finally {
    bitmap.close();
  }
}

/** In an <img>, an SVG runs no script and loads nothing. */
async function render(svg: Uint8Array, size: Size): Promise<Pixels> {
  const image = new Image(size.width, size.height);
  image.src = URL.createObjectURL(new Blob([svg as Uint8Array<ArrayBuffer>], { type: "image/svg+xml" }));
  try {
    await image.decode();
    return pixelsOf(image, size);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Piece by piece, since a picture may be larger than a canvas can be. */
function pixelsOf(image: CanvasImageSource, { width, height }: Size): Pixels {
  const canvas = new OffscreenCanvas(Math.min(width, CANVAS_SIDE), Math.min(height, CANVAS_SIDE));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no canvas.");
  const rgba = new Uint8Array(4 * width * height);
  for (let top = 0; top < height; top += CANVAS_SIDE) {
    for (let left = 0; left < width; left += CANVAS_SIDE) {
      const [across, down] = [Math.min(CANVAS_SIDE, width - left), Math.min(CANVAS_SIDE, height - top)];
      context.clearRect(0, 0, across, down);
      context.drawImage(image, -left, -top, width, height);
      const { data } = context.getImageData(0, 0, across, down);
      for (let y = 0; y < down; y++) {
        rgba.set(data.subarray(4 * y * across, 4 * (y + 1) * across), 4 * ((top + y) * width + left));
      }
    }
  }
  return { width, height, rgba };
}
