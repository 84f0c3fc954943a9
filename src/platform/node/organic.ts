import { ENGINE } from "../../generate/organic-engine.ts";
import type { OrganicEngine } from "../../maze/lattices/organic/organic.ts";

export const BUNDLED: OrganicEngine | undefined = ENGINE;

export async function loadEngine(): Promise<OrganicEngine> {
  return ENGINE;
}
