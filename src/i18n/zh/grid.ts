import type { Catalog } from "../languages.ts";

export const grid: Catalog["grid"] = {};
