// What the library has to say, as a key with values. It is plain data, so it can leave a worker, and whoever
// shows it chooses the language and the names of the options.

/** One of a catalog's sentences, before a language is chosen. */
export interface Message {
  /** The catalog's part and the entry in it, as in `maze.offGrid`. */
  readonly key: string;
  readonly values: readonly Value[];
  /** Carried along, so that English needs no catalog to be loaded. */
  readonly english: string;
}

export type Value = string | number | boolean | undefined | Message | readonly Value[];

/** A sentence, or a function from values to one. */
type Entry = string | ((...values: never[]) => string);

/** Where an entry takes words, it also takes a message, which is translated with it. */
type Translatable<Type> = Type extends string
  ? string extends Type
    ? string | Message
    : Type
  : Type extends readonly unknown[]
    ? { readonly [Index in keyof Type]: Translatable<Type[Index]> }
    : Type;

export type Messages<Part> = {
  readonly [Name in keyof Part]: Part[Name] extends (...values: infer Values) => string
    ? (...values: Extract<Translatable<Values>, readonly unknown[]>) => Message
    : Message;
};

/** How a front end speaks. */
export interface Voice {
  /** English where this lacks an entry. */
  readonly catalog?: Readonly<Record<string, object | undefined>>;
  /** `--ends corners` on the command line, and a field's label in the browser. */
  readonly nameOption?: (name: string, value?: string) => string;
}

/** Stands for an option in a sentence, by its name in the library. Users' text cannot: `quote` spells out controls. */
export function option(name: string, value = ""): string {
  return `\0${name}=${value}\0`;
}

/** Turns each entry of an English part into its message, or into a function that makes one. */
export function messages<Part extends Record<string, Entry>>(partName: string, part: Part): Messages<Part> {
  const entries = Object.entries(part).map(([name, entry]) => {
    const make = (...values: Value[]): Message => ({
      key: `${partName}.${name}`,
      values,
      english: fill(entry, values),
    });
    return [name, typeof entry === "string" ? make() : make];
  });
  return Object.fromEntries(entries) as Messages<Part>;
}

/** A message in words. With no voice, these are the library's own: English, with `wallChars` for that option. */
export function say(message: Message, { catalog, nameOption = asInLibrary }: Voice = {}): string {
  return translate(message, catalog).replace(/\0(\w+)=([^\0]*)\0/g, (_, name: string, value: string) =>
    nameOption(name, value || undefined),
  );
}

function asInLibrary(name: string, value?: string): string {
  return value === undefined ? name : `${name}: ${JSON.stringify(value)}`;
}

function translate({ key, values, english }: Message, catalog: Voice["catalog"]): string {
  const [part, name] = key.split(".");
  const entry = (catalog?.[part] as Record<string, Entry> | undefined)?.[name];
  return entry === undefined ? english : fill(entry, values, catalog);
}

function fill(entry: Entry, values: readonly Value[], catalog?: Voice["catalog"]): string {
  const inWords = (value: Value): unknown =>
    typeof value !== "object" ? value : "key" in value ? translate(value, catalog) : value.map(inWords);
  return typeof entry === "string" ? entry : entry(...(values.map(inWords) as never[]));
}
