import type { Catalog } from "../languages.ts";

export const game: Catalog["game"] = {};
