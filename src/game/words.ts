// What the game itself has to say.

import { game } from "../i18n/en/game.ts";
import { levels } from "../i18n/en/levels.ts";
import { wordsIn, type Catalog, type Translation } from "../i18n/languages.ts";
import { setLevels } from "./worlds.ts";

export type GameWords = Catalog["game"] & {
  readonly levels: Catalog["levels"];
  /** Those of the set levels and the puzzles, which are there after `loadWorlds`. */
  readonly worlds: () => Catalog["worlds"];
};

/** In English, unless a translation is given. */
export function gameWords(translation?: Translation): GameWords {
  return {
    ...wordsIn(translation, "game", game),
    levels: wordsIn(translation, "levels", levels),
    worlds: () => wordsIn(translation, "worlds", setLevels().worlds),
  };
}

/** `1:05`, or `1:05.3` with tenths; hours appear when needed. */
export function formatTime(milliseconds: number, withTenths = false): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (count: number): string => String(count % 60).padStart(2, "0");
  const whole =
    minutes < 60 ? `${minutes}:${pad(seconds)}` : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
  return withTenths ? `${whole}.${Math.floor(milliseconds / 100) % 10}` : whole;
}

/** Filled and empty stars, three in all. */
export function formatStars(stars: number): string {
  return "★".repeat(stars).padEnd(3, "☆");
}
