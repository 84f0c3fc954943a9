import { artNames as zh } from "./zh/art-names.ts";

/** Art is found by its name in any language, whichever the user reads. */
export const TRANSLATED_ART_NAMES: readonly Readonly<Record<string, string>>[] = [zh];
