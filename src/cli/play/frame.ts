import { widthOf } from "../text-width.ts";
import type { Line } from "./lines.ts";
import { styleCode, type Style } from "./palette.ts";

export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const PLAIN: Style = {};

/** One screenful of characters, drawn in memory so that the terminal never shows half of it. */
export class Frame implements Rectangle {
  readonly left = 0;
  readonly top = 0;
  readonly width: number;
  readonly height: number;
  /** One for each column. The second column of a wide character is empty. */
  private readonly characters: string[];
  private readonly styles: Style[];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.characters = Array<string>(width * height).fill(" ");
    this.styles = Array<Style>(width * height).fill(PLAIN);
  }

  /** What falls outside `clip`, or off the screen, is left out. */
  put(left: number, row: number, text: string, style: Style = PLAIN, clip: Rectangle = this): void {
    if (row < Math.max(0, clip.top) || row >= Math.min(this.height, clip.top + clip.height)) return;
    const { characters, styles } = this;
    const end = Math.min(this.width, clip.left + clip.width);
    let col = left;
    for (const [character] of text.matchAll(/\P{M}\p{M}*/gu)) {
      const width = widthOf(character);
      const index = row * this.width + col;
      if (width > 0 && col >= Math.max(0, clip.left) && col + width <= end) {
        // Half of a wide character cannot stay.
        if (characters[index] === "") characters[index - 1] = " ";
        if (characters[index + width] === "") characters[index + width] = " ";
        characters.fill("", index, index + width)[index] = character;
        styles.fill(style, index, index + width);
      }
      col += width;
    }
  }

  /** `base` supplies what a span's own style leaves open. */
  putLine(left: number, row: number, line: Line, base: Style = PLAIN): void {
    for (const [text, style] of line) {
      this.put(left, row, text, { ...base, ...style });
      left += widthOf(text);
    }
  }

  /** Each row with its escape sequences, for a color depth. */
  rows(depth: number): string[] {
    return Array.from({ length: this.height }, (_, row) => {
      let text = "";
      let style: Style | undefined;
      let code = "";
      for (let index = row * this.width; index < (row + 1) * this.width; index++) {
        if (this.styles[index] !== style) {
          style = this.styles[index];
          const next = styleCode(style, depth);
          if (next !== code) text += code = next;
        }
        text += this.characters[index];
      }
      return text;
    });
  }
}
