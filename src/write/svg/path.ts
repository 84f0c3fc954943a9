import type { Pen } from "../../draw/pen.ts";
import { pointAt } from "../../maze/geometry.ts";

const [MOVE, LINE, ACROSS, DOWN, CURVE, ARC, CLOSE, SPACE, MINUS, POINT, ZERO] = Array.from("mlhvqaz -.0", (letter) =>
  letter.charCodeAt(0),
);
/** No command takes more bytes than this. */
const LONGEST_COMMAND = 128;
/** Lengths of fewer steps are spelled once and then copied. */
const REMEMBERED = 1 << 16;

/** Steps to the unit: for whole numbers, for pixels, and for millimeters or tiny cells. */
export const [WHOLE, COARSE, FINE] = [1, 100, 10_000];

/**
 * A pen that spells the `d` attribute of a path, straight into bytes. Commands are relative, which keeps them short.
 * Positions are rounded to whole steps before they are subtracted, so no error builds up.
 */
export class PathData implements Pen {
  private bytes = new Uint8Array(1 << 16);
  private view = new DataView(this.bytes.buffer);
  private length = 0;
  private command = 0;
  private readonly stepsPerPixel: number;
  /** Per length in steps: its spelling where that fits in four bytes, else 0. */
  private readonly spellings = new Int32Array(REMEMBERED);
  private x = 0;
  private y = 0;
  private startX = 0;
  private startY = 0;

  constructor(stepsPerPixel: number) {
    this.stepsPerPixel = stepsPerPixel;
  }

  /** Hands over what was traced, and begins a new path. */
  take(): Uint8Array {
    const path = this.bytes.slice(0, this.length);
    this.length = this.x = this.y = 0;
    return path;
  }

  moveTo(x: number, y: number): void {
    this.begin(MOVE);
    this.goTo(x, y);
    this.startX = this.x;
    this.startY = this.y;
  }

  lineTo(x: number, y: number): void {
    const across = this.steps(x) - this.x;
    const down = this.steps(y) - this.y;
    const command = down === 0 ? ACROSS : across === 0 ? DOWN : LINE;
    const isImplied = command === LINE && across < 0 && (this.command === LINE || this.command === MOVE);
    this.begin(command);
    // Where every byte counts, a minus sign alone parts a line from the line or the move before it.
    if (isImplied && this.stepsPerPixel === WHOLE) this.length--;
    if (across !== 0 && down !== 0) this.pair(across, down);
    else this.number(across + down);
    this.x += across;
    this.y += down;
  }

  /** In quarter turns at most: an SVG arc is given by its ends, which say little about a wider one. */
  arc(x: number, y: number, radius: number, fromAngle: number, toAngle: number, counterclockwise = false): void {
    const pieces = Math.ceil(Math.abs(toAngle - fromAngle) / (Math.PI / 2) - 1e-9);
    for (let piece = 1; piece <= pieces; piece++) {
      const end = pointAt({ x, y }, radius, fromAngle + ((toAngle - fromAngle) * piece) / pieces);
      this.begin(ARC);
      this.pair(this.steps(radius), this.steps(radius));
      for (const flag of [0, 0, counterclockwise ? 0 : 1]) {
        this.bytes[this.length++] = SPACE;
        this.bytes[this.length++] = ZERO + flag;
      }
      this.bytes[this.length++] = SPACE;
      this.goTo(end.x, end.y);
    }
  }

  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void {
    this.begin(CURVE);
    this.pair(this.steps(controlX) - this.x, this.steps(controlY) - this.y);
    this.bytes[this.length++] = SPACE;
    this.goTo(x, y);
  }

  closePath(): void {
    this.begin(CLOSE);
    this.x = this.startX;
    this.y = this.startY;
  }

  private steps(pixels: number): number {
    return Math.floor(pixels * this.stepsPerPixel + 0.5);
  }

  private begin(command: number): void {
    if (this.length + LONGEST_COMMAND > this.bytes.length) this.grow();
    this.bytes[this.length++] = this.command = command;
  }

  private grow(): void {
    const larger = new Uint8Array(2 * this.bytes.length);
    larger.set(this.bytes);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  private goTo(x: number, y: number): void {
    const across = this.steps(x) - this.x;
    const down = this.steps(y) - this.y;
    this.pair(across, down);
    this.x += across;
    this.y += down;
  }

  private pair(first: number, second: number): void {
    this.number(first);
    if (second >= 0) this.bytes[this.length++] = SPACE;
    this.number(second);
  }

  private number(steps: number): void {
    if (steps < 0) this.bytes[this.length++] = MINUS;
    const size = Math.abs(steps);
    const spelling = size < REMEMBERED ? this.spellings[size | 0] : 0;
    if (spelling === 0) return this.spell(size);
    this.view.setInt32(this.length, spelling, true);
    this.length += 4 - (Math.clz32(spelling) >> 3);
  }

  private spell(steps: number): void {
    const { bytes, stepsPerPixel, length: first } = this;
    let unit = stepsPerPixel;
    while (10 * unit <= steps) unit *= 10;
    for (let rest = steps; unit >= stepsPerPixel || rest > 0; unit /= 10) {
      if (10 * unit === stepsPerPixel) bytes[this.length++] = POINT;
      const digit = Math.floor(rest / unit);
      bytes[this.length++] = ZERO + digit;
      rest -= digit * unit;
    }
    const spare = 4 - (this.length - first);
    if (spare >= 0 && steps < REMEMBERED)
      this.spellings[steps] = this.view.getInt32(first, true) & (-1 >>> (8 * spare));
  }
}
