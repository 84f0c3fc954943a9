import type { Catalog } from "../languages.ts";

export const terminal: Catalog["terminal"] = {};
