import type { Catalog } from "../languages.ts";

export const print: Catalog["print"] = {};
