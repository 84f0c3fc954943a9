import type { Catalog } from "../languages.ts";

export const write: Catalog["write"] = {};
