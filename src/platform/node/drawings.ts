import * as drawings from "../../shapes/drawings/index.ts";

/** In Node the built-in outlines are always at hand. They are only text until one is used. */
export const BUNDLED: typeof drawings | undefined = drawings;

export async function loadDrawings(): Promise<typeof drawings> {
  return drawings;
}
