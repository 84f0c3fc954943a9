import type { Catalog } from "../languages.ts";

export const read: Catalog["read"] = {};
