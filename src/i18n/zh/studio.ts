import type { Catalog } from "../languages.ts";

export const studio: Catalog["studio"] = {};
