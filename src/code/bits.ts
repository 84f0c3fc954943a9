// Bits as text that survives a URL, a chat window and being typed from paper: Crockford's base 32,
// in either case, with check letters at the end.

import { CODES } from "../i18n/en/maze.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError } from "../maze/error.ts";
import { hashText } from "../maze/random.ts";

const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const CHECK_LETTERS = 4;
const WIDEST_NUMBER = 32;

function checkLetters(text: string): string {
  const hash = hashText(text, 0);
  return Array.from({ length: CHECK_LETTERS }, (_, i) => ALPHABET[(hash >>> (5 * i)) & 31]).join("");
}

export class BitWriter {
  private letters = "";
  private pending = 0;
  private pendingCount = 0;

  /** The length of the text so far, check letters included. */
  get length(): number {
    return this.letters.length + Math.sign(this.pendingCount) + CHECK_LETTERS;
  }

  flag(isSet: boolean): void {
    this.pending = 2 * this.pending + Number(isSet);
    if (++this.pendingCount < 5) return;
    this.letters += ALPHABET[this.pending];
    this.pending = this.pendingCount = 0;
  }

  fixed(value: number, width: number): void {
    for (let bit = width - 1; bit >= 0; bit--) this.flag(((value >>> bit) & 1) === 1);
  }

  /** Any whole number from 0, in fewer bits the smaller it is (Elias gamma): 0 takes one. */
  number(value: number): void {
    const width = 32 - Math.clz32(value + 1);
    this.fixed(0, width - 1);
    this.fixed(value + 1, width);
  }

  toString(): string {
    const text = this.letters + (this.pendingCount > 0 ? ALPHABET[this.pending << (5 - this.pendingCount)] : "");
    return text + checkLetters(text);
  }
}

export class BitReader {
  private readonly letters: string;
  private readonly what: Message;
  private position = 0;

  /** `what` names the text in messages. */
  constructor(text: string, what: Message) {
    const plain = text.toLowerCase().replace(/[il]/g, "1").replace(/o/g, "0");
    this.what = what;
    this.letters = plain.slice(0, -CHECK_LETTERS);
    const isKnown = (letter: string): boolean => ALPHABET.includes(letter);
    this.check(plain.split("").every(isKnown) && plain.slice(-CHECK_LETTERS) === checkLetters(this.letters));
  }

  /** Refuses the whole text unless something that it must satisfy holds. */
  check(holds: boolean): void {
    if (!holds) throw new MazeError(CODES.damaged(this.what));
  }

  flag(): boolean {
    const index = Math.floor(this.position / 5);
    this.check(index < this.letters.length);
    return ((ALPHABET.indexOf(this.letters[index]) >> (4 - (this.position++ % 5))) & 1) === 1;
  }

  fixed(width: number): number {
    let value = 0;
    for (let bit = 0; bit < width; bit++) value = 2 * value + Number(this.flag());
    return value;
  }

  number(): number {
    let zeros = 0;
    while (!this.flag()) this.check(++zeros < WIDEST_NUMBER);
    return 2 ** zeros + this.fixed(zeros) - 1;
  }

  /** Checks that nothing but padding is left. */
  end(): void {
    this.check(Math.ceil(this.position / 5) === this.letters.length);
  }
}
