import type { OrganicEngine } from "../maze/lattices/organic/organic.ts";
import { latticeOf, ringsOf } from "../maze/lattices/organic/plan.ts";
import { comb } from "./comb.ts";
import { resolveShape } from "./shape.ts";

export const ENGINE: OrganicEngine = { latticeOf, ringsOf, resolveShape, comb };
