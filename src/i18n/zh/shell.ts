import type { Catalog } from "../languages.ts";

export const shell: Catalog["shell"] = {};
