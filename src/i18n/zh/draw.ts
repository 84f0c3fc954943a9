import type { Catalog } from "../languages.ts";

export const draw: Catalog["draw"] = {};
