import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type { Mask } from "../maze/mask.ts";
import { BYTES } from "../options/kinds.ts";
import { isPicture } from "../read/picture/sniff.ts";
import { maskFromText } from "./text.ts";

/**
 * Reads a shape for `generate` from a picture, or from a drawing in text.
 *
 * @throws {MazeError} If the file shows no shape, or is of a format that cannot be opened here.
 */
export async function readMask(bytes: Uint8Array): Promise<Mask> {
  if (!isPicture(BYTES.check(bytes, "file"))) return maskFromText(legacyHookDecode(bytes));
  return (await import("./picture.ts")).maskFromPicture(bytes);
}
