import { pngOfPixels } from "../../../write/png/smooth.ts";
import { blobOf } from "../../../write/chunks.ts";
import { decodePicture } from "../../../raster/decode.ts";
import { formatOf, HEAD_BYTES } from "../../../raster/sniff.ts";

/** Only a page can draw an SVG, so it calls this before it hands a file to a worker. Other files come back as they are. */
export async function svgToPng(file: Blob): Promise<Blob> {
  const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());
  if (formatOf(await bytesOf(file.slice(0, HEAD_BYTES))) !== "SVG") return file;
  return blobOf(pngOfPixels(await decodePicture(await bytesOf(file))), "image/png");
}
