import type { Catalog } from "../languages.ts";

export const shapes: Catalog["shapes"] = {};
