// JSON that is written as it is made, since a large maze would not fit in one string.

const CHUNK_LENGTH = 1 << 16;
const FRACTIONS = /* @__PURE__ */ Array.from({ length: 1000 }, (_, thousandths) => String(thousandths / 1000).slice(1));
const ZERO = "0".charCodeAt(0);

/** For lists of millions of items, whose strings would take twice as long. It holds only ASCII. */
export class JsonBytes {
  private readonly bytes = new Uint8Array(2 * CHUNK_LENGTH);
  private length = 0;

  get isFull(): boolean {
    return this.length >= CHUNK_LENGTH;
  }

  take(): Uint8Array {
    const taken = this.bytes.slice(0, this.length);
    this.length = 0;
    return taken;
  }

  text(text: string): this {
    const { bytes, length } = this;
    for (let i = 0; i < text.length; i++) bytes[length + i] = text.charCodeAt(i);
    this.length += text.length;
    return this;
  }

  /** From 0 to 2³¹. */
  whole(number: number): this {
    for (let unit = 1; unit === 1 || unit <= number; unit *= 10) this.length++;
    let at = this.length;
    do this.bytes[--at] = ZERO + (number % 10);
    while ((number = (number / 10) | 0) > 0);
    return this;
  }

  /** To three places. */
  decimal(number: number): this {
    const thousandths = Math.round(1000 * number);
    const whole = Math.floor(Math.abs(thousandths) / 1000);
    if (thousandths < 0) this.text("-");
    return this.whole(whole).text(FRACTIONS[Math.abs(thousandths) - 1000 * whole]);
  }
}

/** The members of an object, without its braces. Those that are undefined are left out. */
export function members(fields: object): string {
  return JSON.stringify(fields).slice(1, -1);
}

/** An array from the JSON of its items, in chunks. */
export function* jsonList(items: Iterable<string>): Iterable<string> {
  let text = "[";
  let comma = "";
  for (const item of items) {
    text += comma + item;
    comma = ",";
    if (text.length < CHUNK_LENGTH) continue;
    yield text;
    text = "";
  }
  yield `${text}]`;
}

export function* eachAs<Item>(items: Iterable<Item>, toJson: (item: Item) => string): Iterable<string> {
  for (const item of items) yield toJson(item);
}
