// The game loads once the language is chosen.

import { gameWords } from "../../game/words.ts";
import { play } from "../../i18n/en/play.ts";
import { terminal } from "../../i18n/en/terminal.ts";
import { wordsIn } from "../../i18n/languages.ts";
import { catalog } from "../voice.ts";

export const WORDS = {
  ...gameWords(catalog),
  ...wordsIn(catalog, "terminal", terminal),
  win: wordsIn(catalog, "play", play).win,
};
