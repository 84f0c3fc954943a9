// The packed fonts. A face is a list of them, and each letter is set in the first that has it.

import type { FontFile } from "../../platform/font.ts";

export interface PackedFont extends FontFile {
  /** The letters for which it is worth loading. It may still lack them. */
  readonly serves: RegExp;
  /** Its size beside other fonts. */
  readonly scale?: number;
}

const LATIN = /[\p{sc=Latin}\p{sc=Common}\p{sc=Inherited}]/u;

/** Fontsource cuts a family into a file for each of these. */
const SUBSETS = {
  latin: LATIN,
  "latin-ext": /[\p{sc=Latin}\p{Lm}\p{Sc}]/u,
  vietnamese: /\p{sc=Latin}/u,
  cyrillic: /\p{sc=Cyrillic}|№/u,
  "cyrillic-ext": /\p{sc=Cyrillic}/u,
  greek: /\p{sc=Greek}/u,
  "greek-ext": /\p{sc=Greek}/u,
  hebrew: /\p{sc=Hebrew}/u,
  "chinese-simplified": /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Latin}\p{sc=Common}\p{sc=Inherited}]/u,
  emoji: /[\p{Extended_Pictographic}\p{RI}\u20e3]/u,
};

function family(name: string, weight: number, subsets: readonly (keyof typeof SUBSETS)[]): PackedFont[] {
  return subsets.map((subset) => ({
    family: name,
    file: `${name}-${subset}-${weight}-normal.woff`,
    serves: SUBSETS[subset],
  }));
}

const EUROPEAN = ["latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext"] as const;

const NOTO_SANS = family("noto-sans", 500, [...EUROPEAN, "greek", "greek-ext"]);
const [CHINESE] = family("noto-sans-sc", 500, ["chinese-simplified"]);
const [HEBREW] = family("fredoka", 600, ["hebrew"]);

/** Its line drawings are also the built-in art. */
export const EMOJI: PackedFont = { ...family("noto-emoji", 400, ["emoji"])[0], scale: 0.86 };

/** The largest file comes last, so that it loads only for what no other has. */
const PLAIN = [...NOTO_SANS, HEBREW, EMOJI, CHINESE];

export const FACES = {
  friendly: [
    ...family("fredoka", 600, ["latin", "latin-ext"]),
    ...family("nunito", 800, EUROPEAN),
    ...family("m-plus-rounded-1c", 700, ["greek"]),
    ...PLAIN,
  ],
  quiet: [...family("literata", 500, [...EUROPEAN, "greek"]), ...PLAIN],
  plain: PLAIN,
} satisfies Record<string, readonly PackedFont[]>;

export type FaceName = keyof typeof FACES;

/** For a maze in the shape of a word. Its letters decide walls, so fonts may only be added at the end. */
export const WORD_FACE: readonly PackedFont[] = [CHINESE, ...NOTO_SANS, HEBREW, EMOJI];
