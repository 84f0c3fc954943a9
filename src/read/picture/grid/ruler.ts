// Finds the evenly spaced lines that explain a set of peaks. Each line snaps to its peak, so neither a
// pitch with a fraction nor a drawing that drifts adds up to an error.

import { strongPeaks, totalWeight, type Peak } from "./edges.ts";

export interface Ruler {
  /** In pixels, from the first peak that fits to the last. */
  readonly lines: readonly number[];
  readonly pitch: number;
  /** The share of the peaks' weight that lies on a line. */
  readonly fit: number;
  /** The share of the lines that have a peak. */
  readonly fill: number;
}

/** The grid lines along one axis, and the thickness of the walls on them. */
export interface Lines extends Ruler {
  readonly wall: number;
}

const LEAST_FIT = 0.6;
const LEAST_PITCH = 1.9;
const MOST_GUESSES = 4;

/** The best ruler, of about the given pitch if there is one. */
export function fitRuler(peaks: readonly Peak[], pitch?: number): Ruler | undefined {
  const strong = strongPeaks(peaks);
  if (strong.length < 2) return undefined;
  const anchor = strong.reduce((a, b) => (b.weight > a.weight ? b : a));
  // Half the true pitch fits as well, but leaves half its lines empty.
  const merit = ({ fit, fill }: Ruler): number => fit + 0.35 * fill;
  // A drawn way may put a peak between each two lines.
  return (pitch ? [pitch] : [...commonGaps(strong, 1), ...commonGaps(strong, 2)])
    .filter((guess) => guess >= LEAST_PITCH)
    .flatMap((guess) => [anchor, strong[strong.length >> 1]].map((from) => walk(peaks, from, guess)))
    .filter(({ fit, fill, lines }) => fit >= LEAST_FIT && fill >= 0.4 && lines.length > 1)
    .filter((ruler) => !hasSlipped(ruler))
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** The most common distances between peaks that are `skip` apart, the most common first. */
export function commonGaps(peaks: readonly Peak[], skip: number): number[] {
  const gaps = peaks.slice(skip).map(({ at }, index) => at - peaks[index].at);
  const groups: { first: number; sum: number; count: number }[] = [];
  for (const gap of gaps.sort((a, b) => a - b)) {
    const group = groups.at(-1);
    if (group && gap < group.first + Math.max(1.2, 0.12 * gap)) {
      group.sum += gap;
      group.count++;
    } else groups.push({ first: gap, sum: gap, count: 1 });
  }
  groups.sort((a, b) => b.count - a.count);
  return groups.slice(0, MOST_GUESSES).map(({ sum, count }) => sum / count);
}

/** On a fine grid, snapping to blurred peaks can lose or gain a whole line. */
function hasSlipped({ lines, pitch }: Ruler): boolean {
  return pitch < 5 && lines.some((at, line) => Math.abs(lines[line + 2] - at - 2 * pitch) > 1.2);
}

function walk(peaks: readonly Peak[], anchor: Peak, guess: number): Ruler {
  const reach = Math.max(0.16 * guess, Math.min(1.1, 0.36 * guess));
  // Less than a part of one wall is no evidence of a line.
  const leastWeight = Math.min(0.3 * guess, 0.2 * anchor.weight);
  const lines = [anchor.at];
  let [weight, found] = [anchor.weight, 1];
  for (const direction of [-1, 1]) {
    let index = peaks.indexOf(anchor) + direction;
    for (let skipped = 0; index >= 0 && index < peaks.length; skipped++) {
      const last = lines[lines.length - 1];
      const pitch = (Math.abs(last - lines[0]) + 3 * guess) / (lines.length + 2);
      const expected = last + direction * (skipped + 1) * pitch;
      let best: Peak | undefined;
      for (; direction * (peaks[index]?.at - expected) <= reach; index += direction) {
        const peak = peaks[index];
        if (Math.abs(peak.at - expected) <= reach && peak.weight > (best?.weight ?? leastWeight)) best = peak;
      }
      if (!best) continue;
      for (let line = 1; line <= skipped + 1; line++) lines.push(last + ((best.at - last) * line) / (skipped + 1));
      weight += best.weight;
      found++;
      skipped = -1;
    }
    if (direction < 0) lines.reverse();
  }
  const pitch = (lines[lines.length - 1] - lines[0]) / (lines.length - 1);
  return { lines, pitch, fit: weight / totalWeight(peaks), fill: found / lines.length };
}
