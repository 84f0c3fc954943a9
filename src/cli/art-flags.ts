import { ART_FIELDS, namesFile, type Art, type EndArt } from "../maze/art.ts";
import { readInput } from "./input.ts";

/** The art that the flags ask for, with picture files traced. */
export async function artOf(flags: { readonly [End in keyof EndArt]?: string }): Promise<EndArt> {
  const art: Record<string, Art> = {};
  for (const end of ART_FIELDS) {
    const text = flags[end];
    if (text === undefined) continue;
    art[end] = namesFile(text) ? await (await import("../shapes/file.ts")).readArt(await readInput(text)) : text;
  }
  return art;
}
