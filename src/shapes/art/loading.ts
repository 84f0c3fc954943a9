import { ART_FIELDS, type Art, type EndArt } from "../../maze/art.ts";
import { object } from "../../options/kinds.ts";
import { NAMED_FIGURES } from "./store.ts";

/**
 * In a browser, call this before you draw a maze that has art, with the maze, its options, or one name or emoji.
 * Node needs no call, and nor do `toFile`, `writeMaze` and `writeBook`.
 *
 * @throws {MazeError} If there is no such art.
 */
export async function loadArt(source: EndArt | Art): Promise<void> {
  const wanted =
    typeof source === "string" ? [source] : ART_FIELDS.map((end) => object<EndArt>().check(source, "maze")[end]);
  for (const art of wanted) {
    if (typeof art !== "string" || NAMED_FIGURES.has(art)) continue;
    const [{ builtInFigure }, { withFonts }] = await Promise.all([
      import("./built-in.ts"),
      import("../fonts/loading.ts"),
    ]);
    NAMED_FIGURES.set(art, await withFonts(() => builtInFigure(art)));
  }
}
