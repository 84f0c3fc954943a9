import type { Catalog } from "../languages.ts";

export const picture: Catalog["picture"] = {};
