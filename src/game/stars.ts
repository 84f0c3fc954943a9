import type { GameWords } from "./words.ts";

export type Stars = 1 | 2 | 3;

/** Why a win may earn only one star and no record, from the least help to the most. A ghost stores the place. */
export const UNRANKED = ["retry", "fromAbove", "helped"] as const;

export type Unranked = (typeof UNRANKED)[number];

/** The most that a route may cost for three stars and for two: a fifth over the cheapest, and double. */
function starLimits(cheapest: number): { three: number; two: number } {
  return { three: Math.floor((6 * cheapest) / 5), two: 2 * cheapest };
}

export function starsFor(cost: number, cheapest: number): Stars {
  const { three, two } = starLimits(cheapest);
  return cost <= three ? 3 : cost <= two ? 2 : 1;
}

/** The rule with this maze's own numbers, to show on screen. With mud it speaks of cost, else of steps. */
export function starRule(cheapest: number, hasMud: boolean, words: GameWords): string {
  const { three, two } = starLimits(cheapest);
  return (hasMud ? words.starsByCost : words.starsBySteps)(three, two);
}
