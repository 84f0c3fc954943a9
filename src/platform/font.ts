import type { Bidi } from "bidi-js";
import type { create } from "fontkit";

/** The libraries that setting text needs. They are heavy, so each platform loads them only when asked. */
export interface FontTools {
  readonly create: typeof create;
  readonly bidi: Bidi;
}

/** A file of a Fontsource package. */
export interface FontFile {
  readonly family: string;
  readonly file: string;
}

/** What a platform has that can read a file in the middle of a call. */
export interface SyncFonts {
  loadTools(): FontTools;
  read(font: FontFile): Uint8Array;
}
