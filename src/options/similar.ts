// The names that someone may have meant by one that is unknown.

const MOST_SIMILAR = 3;
/** Names that begin with so many of the same letters are alike. */
const STEM = 3;

/** `otherNamesOf` gives what else a name is known by, such as its label. */
export function namesLike(
  typed: string,
  names: readonly string[],
  otherNamesOf: (name: string) => readonly string[] = () => [],
): string[] {
  const text = lettersOf(typed);
  const holds = (whole: string, part: string): boolean => part.length >= STEM && whole.includes(part);
  // The likeliest first.
  const tests: ((name: string) => boolean)[] = [
    (name) => name === text,
    (name) => holds(name, text) || holds(text, name),
    (name) => name.slice(0, STEM) === text.slice(0, STEM),
  ];
  const found = tests.map((test) => names.filter((name) => [name, ...otherNamesOf(name)].map(lettersOf).some(test)));
  return found.find((similar) => similar.length > 0)?.slice(0, MOST_SIMILAR) ?? [];
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[\s_.'’-]/g, "");
}
