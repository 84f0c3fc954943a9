import type { Random } from "../maze/random.ts";

/** Names in a shuffled order. One that is drawn goes to the back, so the one at the front has waited longest. */
class Deck<Name extends string> {
  readonly #names: Name[];
  /** How many at the back may not be drawn again yet. */
  #resting = 0;
  readonly #rest: number;

  /** A name comes up again only after `rest` others. */
  constructor(names: readonly Name[], random: Random, rest: number) {
    const keys = new Map(names.map((name) => [name, random.bits()]));
    this.#names = names.toSorted((a, b) => Number(keys.get(a)) - Number(keys.get(b)));
    this.#rest = Math.min(rest, names.length - 1);
  }

  /** The first that meets the first of the wishes that any meets, else the first of all. */
  draw(...wishes: ((name: Name) => boolean)[]): Name {
    const rested = this.#names.slice(0, this.#names.length - this.#resting);
    const name = wishes.map((wish) => rested.find(wish)).find(Boolean) ?? rested[0];
    this.#names.push(...this.#names.splice(this.#names.indexOf(name), 1));
    this.#resting = Math.min(this.#rest, this.#resting + 1);
    return name;
  }
}

/** One deck for each list of names, so that a book's sections go on where the one before stopped. */
export class Decks {
  readonly #decks = new Map<readonly string[], Deck<string>>();
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  of<Name extends string>(names: readonly Name[], rest = 0): Deck<Name> {
    const deck = this.#decks.get(names) ?? new Deck(names, this.#random, rest);
    this.#decks.set(names, deck);
    return deck as Deck<Name>;
  }
}
