import type { DrawOptions } from "../draw/options.ts";
import type { TiledOptions } from "./data/tiled.ts";
import type { PdfOptions } from "../print/pdf.ts";
import type { StlOptions } from "./stl/stl.ts";

/** The options of all formats together. Each format takes those that it knows. */
export interface WriteOptions extends DrawOptions, PdfOptions, StlOptions, TiledOptions {}
