// From a name or an emoji to its drawing in the art font.

import { TRANSLATED_ART_NAMES } from "../../i18n/art-names.ts";
import { ART_ERRORS } from "../../i18n/en/art.ts";
import { MazeError, quote } from "../../maze/error.ts";
import type { Point } from "../../maze/lattices/lattice.ts";
import { namesLike } from "../../options/similar.ts";
import { EMOJI } from "../fonts/faces.ts";
import { packedFont } from "../fonts/loading.ts";
import { tidyText } from "../fonts/setting.ts";
import { fitFigure, type Figure } from "./figure.ts";
import { ART, FACING_LEFT, FACING_RIGHT, type ArtName } from "./names.ts";

/** The built-in art that some text names, in any language or by its emoji. */
export function artNamed(text: string): ArtName | undefined {
  const typed = tidyText(text).toLowerCase().replaceAll(" ", "-");
  return (Object.keys(ART) as ArtName[]).find(
    (name) => name === typed || ART[name] === typed || TRANSLATED_ART_NAMES.some((names) => names[name] === typed),
  );
}

/** @throws {MazeError} If the text is neither a name nor one emoji of the font. */
export function builtInFigure(text: string): Figure {
  const name = artNamed(text);
  const emoji = name ? ART[name] : tidyText(text);
  if (!EMOJI.serves.test(emoji))
    throw new MazeError(ART_ERRORS.unknown(quote(text), namesLike(emoji, Object.keys(ART))));
  const { glyphs } = packedFont(EMOJI).layout(emoji);
  if (glyphs.length !== 1 || glyphs[0].id === 0) throw new MazeError(ART_ERRORS.noSuchEmoji(quote(text)));

  const loops: Point[][][] = [];
  for (const { command, args } of glyphs[0].path.commands) {
    if (command === "moveTo") loops.push([]);
    if (args.length > 0) loops.at(-1)?.push(args.flatMap((x, i) => (i % 2 ? [] : { x, y: -args[i + 1] })));
  }
  return fitFigure(loops, FACING_LEFT.includes(emoji) ? -1 : FACING_RIGHT.includes(emoji) ? 1 : 0);
}
