import type { Catalog } from "../languages.ts";

export const play: Catalog["play"] = {};
