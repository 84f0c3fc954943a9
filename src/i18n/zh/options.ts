import type { Catalog } from "../languages.ts";

export const options: Catalog["options"] = {};
