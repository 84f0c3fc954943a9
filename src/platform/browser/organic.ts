import type { OrganicEngine } from "../../maze/lattices/organic/organic.ts";

export const BUNDLED: OrganicEngine | undefined = undefined;

export async function loadEngine(): Promise<OrganicEngine> {
  return (await import("../../generate/organic-engine.ts")).ENGINE;
}
