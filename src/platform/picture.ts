export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A decoded picture. */
export interface Pixels extends Size {
  /** Red, green, blue and alpha of each pixel, in reading order. Alpha is not multiplied in. */
  readonly rgba: Uint8Array<ArrayBuffer>;
}

export interface Decoder {
  /** The formats and the longest side that it is sure to take, so that a failure means damage. It may take more. */
  readonly formats: readonly string[];
  readonly longestSide: number;
  decode(bytes: Uint8Array): Promise<Pixels>;
  /** Draws an SVG as large as fits in a size. It runs no script, and loads no other file or address. */
  render(svg: Uint8Array, size: Size): Promise<Pixels>;
}
