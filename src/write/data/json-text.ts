// JSON that is written as it is made, since a large maze would not fit in one string.

const CHUNK_LENGTH = 1 << 16;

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
