import type { Catalog } from "../languages.ts";

export const command: Catalog["command"] = {};
