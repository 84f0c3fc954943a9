import type { Language, Translation } from "../../i18n/languages.ts";
import { draw } from "../../i18n/zh/draw.ts";
import { page } from "../../i18n/zh/page.ts";

/** The words of pages and pictures that every bundle holds. Others come with `loadLanguage`. */
export const BUNDLED: Partial<Record<Language, Translation>> = { en: {}, zh: { draw, page } };
