// Looks across a grid line for a wall.

import { clamp } from "../box.ts";
import { FULL, PLAIN, wallShade } from "./ink.ts";
import type { Lines } from "./ruler.ts";

/** Walls up to this thick are sought near their line; thicker ones must fill their place. */
const THIN = 3.5;

/** Where to look across one grid line, as offsets into the ink. */
interface Probe {
  readonly first: number;
  readonly last: number;
  readonly step: number;
  /** The floor on either side. */
  readonly before: number;
  readonly after: number;
  readonly isThin: boolean;
  readonly isOuter: boolean;
}

export function probeOf({ lines, wall, pitch }: Lines, line: number, size: number, step: number): Probe {
  const offset = (by: number): number => clamp(Math.floor(lines[line] + by), 0, size - 1) * step;
  const isThin = wall < THIN;
  const aside = Math.min(wall / 2 + 2, pitch / 2);
  const reach = isThin ? Math.max(0, Math.min(wall / 2 + 0.5, aside - 1)) : wall / 2 - Math.max(1.5, wall / 4);
  // What lies beyond the outer wall says nothing, and that wall may be cut thin by the picture's edge.
  const [isFirst, isLast] = [line === 0, line === lines.length - 1];
  return {
    first: offset(isFirst && !isThin ? reach : -reach),
    last: offset(isLast && !isThin ? -reach : reach),
    step,
    before: offset(isFirst ? aside : -aside),
    after: offset(isLast ? -aside : aside),
    isThin,
    isOuter: isFirst || isLast,
  };
}

/** How much of a wall crosses one scan line, from 0 to `FULL`, whatever the color of the floor beside it. */
export function shadeAcross(ink: Uint8Array, origin: number, probe: Probe, takesColors: boolean): number {
  const before = ink[origin + probe.before];
  const after = ink[origin + probe.after];
  const isBetweenPlain = before >= PLAIN && after >= PLAIN;
  if (!probe.isThin) {
    const [a, b] = [ink[origin + probe.first], ink[origin + probe.last]];
    return takesColors && isBetweenPlain ? Math.min(a & FULL, b & FULL) : Math.min(wallShade(a), wallShade(b));
  }
  const floor = Math.max(before & FULL, after & FULL);
  let [most, previous] = [0, 0];
  for (let at = origin + probe.first; at <= origin + probe.last; at += probe.step) {
    if (floor > 0.7 * FULL) {
      if (ink[at] >= PLAIN + 0.85 * FULL) return FULL;
      continue;
    }
    // A blurred line shares its ink between two pixels.
    const here = Math.max(0, (takesColors ? ink[at] & FULL : wallShade(ink[at])) - floor);
    most = Math.max(most, here + previous);
    previous = here;
  }
  return most === 0 ? 0 : Math.min(FULL, (most * FULL) / (FULL - floor));
}
