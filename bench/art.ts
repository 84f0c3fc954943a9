// Art, words and packed fonts, as whole commands.

import { wait } from "./commands.ts";
import type { Result } from "./measure.ts";

const ART = "--start-art mouse --goal-art cheese --format svg --seed bench";
const HAS_ART = /id="goal-art"/;

export async function* art(): AsyncIterable<Result> {
  yield wait("a maze with art, as SVG", `generate ${ART}`, HAS_ART, 3, 500);
  yield wait("an organic cat with art, as SVG", `generate --grid organic --outline cat ${ART}`, HAS_ART, 3, 1000);
  yield wait("an organic name with art, as SVG", `generate --grid organic --text Sophie ${ART}`, HAS_ART, 3);
  yield wait("a page with a title in three scripts", "generate --title Šárka·Маша·♥ --format pdf", /^%PDF/, 3, 1000);
}
