import type { Language, Translation } from "../../i18n/languages.ts";
import { draw } from "../../i18n/zh/draw.ts";
import { page } from "../../i18n/zh/page.ts";

/** The words of pages and pictures. In Node, every language has them at hand. */
export const BUNDLED: Partial<Record<Language, Translation>> = {
  en: {},
  zh: { draw, page },
} satisfies Record<Language, Translation>;
