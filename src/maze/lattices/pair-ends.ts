// Wherever several lines meet, the two that score best together are joined, then the next two.

export const NONE = -1;

/** Per end: the end that its line goes on with, or `NONE`. */
export function pairEnds(
  count: number,
  placeOf: (end: number) => number,
  score: (a: number, b: number) => number,
): Int32Array {
  // The ends at each place make a list: `lasts` has the last, and `earlier` the one before each.
  const lasts = new Map<number, number>();
  const earlier = new Int32Array(count);
  for (let end = 0; end < count; end++) {
    const place = placeOf(end);
    earlier[end] = lasts.get(place) ?? NONE;
    lasts.set(place, end);
  }
  const partners = new Int32Array(count).fill(NONE);
  const pairBest = (last: number): boolean => {
    let [first, second, best] = [NONE, NONE, -Infinity];
    for (let a = last; a !== NONE; a = earlier[a]) {
      for (let b = earlier[a]; b !== NONE && partners[a] === NONE; b = earlier[b]) {
        if (partners[b] === NONE && score(a, b) > best) [first, second, best] = [a, b, score(a, b)];
      }
    }
    if (first !== NONE) [partners[first], partners[second]] = [second, first];
    return first !== NONE;
  };
  for (const last of lasts.values()) while (pairBest(last));
  return partners;
}
