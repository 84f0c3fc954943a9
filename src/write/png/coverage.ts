import type { Area } from "../../draw/region.ts";

/** How much of each pixel in a band of the picture one layer covers, from 0 to 255. */
export class Coverage {
  readonly width: number;
  readonly values: Uint8Array;
  /** Per row of the band: the pixels that may not be 0 lie from `firsts` to before `ends`. */
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
  /** The rows of the picture that the band is on. */
  top = 0;
  bottom = 0;

  constructor(width: number, rows: number) {
    this.width = width;
    this.values = new Uint8Array(width * rows);
    this.firsts = new Int32Array(rows).fill(width);
    this.ends = new Int32Array(rows);
  }

  get area(): Area {
    return { left: 0, top: this.top, right: this.width, bottom: this.bottom };
  }

  touch(row: number, first: number, end: number): void {
    if (first < this.firsts[row]) this.firsts[row] = first;
    if (end > this.ends[row]) this.ends[row] = end;
  }

  /** Paints a color over the band's pixels, and is then empty again. Both are premultiplied, as 0xAABBGGRR. `opacity` is out of 256. */
  paint(pixels: Int32Array, color: number, opacity = 256): void {
    const { values, width, firsts, ends } = this;
    for (let row = 0; row < ends.length; row++) {
      for (let i = row * width + firsts[row], end = row * width + ends[row]; i < end; i++) {
        if (values[i] === 0) continue;
        const value = (values[i] * opacity) >> 8;
        pixels[i] = value === 255 ? color : blend(pixels[i], color, value + (value >> 7));
        values[i] = 0;
      }
    }
    firsts.fill(width);
    ends.fill(0);
  }
}

const EVERY_OTHER_BYTE = 0x00ff00ff;

/** Mixes two channels at a time. `share` is out of 256. */
function blend(under: number, over: number, share: number): number {
  const rest = 256 - share;
  const even = Math.imul(under & EVERY_OTHER_BYTE, rest) + Math.imul(over & EVERY_OTHER_BYTE, share);
  const odd = Math.imul((under >> 8) & EVERY_OTHER_BYTE, rest) + Math.imul((over >> 8) & EVERY_OTHER_BYTE, share);
  return ((even >> 8) & EVERY_OTHER_BYTE) | (odd & ~EVERY_OTHER_BYTE);
}
