import type * as Drawings from "../../shapes/drawings/index.ts";

export const BUNDLED: typeof Drawings | undefined = undefined;

export function loadDrawings(): Promise<typeof Drawings> {
  return import("../../shapes/drawings/index.ts");
}
