import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { TracedArt } from "../maze/art.ts";
import type { Mask } from "../maze/mask.ts";
import { BYTES } from "../options/kinds.ts";
import { isPicture } from "../raster/sniff.ts";
import { maskFromText } from "./text.ts";

/**
 * Traces a picture into a line drawing, for `startArt` or `goalArt`.
 *
 * @throws {MazeError} If the file is blank, or is no picture that can be opened here.
 */
export async function readArt(bytes: Uint8Array): Promise<TracedArt> {
  return (await import("./art/picture.ts")).artFromPicture(BYTES.check(bytes, "file"));
}

/**
 * Reads a shape for `generate` from a picture, or from a drawing in text.
 *
 * @throws {MazeError} If the file shows no shape, or is of a format that cannot be opened here.
 */
export async function readMask(bytes: Uint8Array): Promise<Mask> {
  if (!isPicture(BYTES.check(bytes, "file"))) return maskFromText(legacyHookDecode(bytes));
  return (await import("./picture.ts")).maskFromPicture(bytes);
}
