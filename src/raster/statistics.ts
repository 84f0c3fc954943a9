/** Samples that lie an even stride apart could fall in step with the walls. By the golden ratio they never do. */
const GOLDEN = 0.6180339887498949;
const ENOUGH_SAMPLES = 3000;

/** Up to `most` numbers below `count`. */
export function scatter(count: number, most = ENOUGH_SAMPLES): Uint32Array {
  const places = new Uint32Array(Math.min(count, most));
  for (let i = 0; i < places.length; i++) places[i] = count <= most ? i : ((i * GOLDEN) % 1) * count;
  return places;
}

export function histogramOf(bytes: ArrayLike<number>): Float64Array {
  const counts = new Float64Array(256);
  for (let at = 0; at < bytes.length; at++) counts[bytes[at]]++;
  return counts;
}

/** The index of a histogram below which a share of its weight lies. */
export function quantile(counts: Float64Array, share: number): number {
  let rest = share * counts.reduce((sum, count) => sum + count, 0);
  return counts.findIndex((count) => (rest -= count) <= 0);
}

/** Otsu's threshold: the last index of the lower of the two classes that differ most. */
export function partingOf(counts: Float64Array): number {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const moment = counts.reduce((sum, count, index) => sum + count * index, 0);
  let [best, most, below, sum] = [0, 0, 0, 0];
  counts.forEach((count, index) => {
    below += count;
    sum += count * index;
    const spread = below * (total - below) * (sum / below - (moment - sum) / (total - below)) ** 2;
    if (spread > most) [best, most] = [index, spread];
  });
  return best;
}

export function clamp(value: number, least = 0, most = 1): number {
  return Math.max(least, Math.min(most, value));
}
