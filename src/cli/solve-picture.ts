// What `solve` does with a picture alone.

import { COMMAND } from "../i18n/en/command.ts";
import { MazeError } from "../maze/error.ts";
import { SVG_OPTIONS } from "../options/draw.ts";
import type { PictureWay } from "../read/picture/read.ts";
import type { FormatName } from "../write/formats.ts";
import { refuseFlags } from "./flags.ts";
import type { LoadedPicture } from "./load-maze.ts";
import { writeOutput } from "./output.ts";
import { hideProgress, showProgress, tell } from "./progress.ts";
import type { OutputFlags } from "./write-flags.ts";

const STYLING = Object.keys(SVG_OPTIONS).filter((name) => name !== "solution");

/** A maze on no square grid has no cells: its way is a line, to be drawn on the picture or given as JSON. */
export async function solveOverFloor(
  { picture, options, bytes }: LoadedPicture,
  flags: OutputFlags & { readonly json?: boolean },
  format: FormatName | undefined,
): Promise<void> {
  showProgress(COMMAND.solving);
  const way = picture.solve(options);
  refuseFlags(["solver", "diagonal", ...STYLING], flags, COMMAND.notWithoutGrid);
  const isReport = format === "json" && flags.json;
  if (format === "png") await saveOnPicture(bytes, way, flags);
  else if (!isReport && (format || flags.output)) throw new MazeError(COMMAND.onlyOnPicture);

  const { width, height, pixels, corridor, endsFrom } = way;
  const [start, goal] = [pixels[0], pixels[pixels.length - 1]].map((pixel) => pixel.map(Math.round));
  const length = Math.round(
    pixels.slice(1).reduce((sum, [x, y], at) => sum + Math.hypot(x - pixels[at][0], y - pixels[at][1]), 0),
  );
  if (!flags.json) return tell(COMMAND.traced(length, start.join(), goal.join(), endsFrom, format === "png"));
  const facts = { width, height, unit: "pixel", start, goal, endsFrom, length, corridor: Math.round(corridor), pixels };
  await writeOutput([`${JSON.stringify(facts)}\n`], isReport ? flags.output : undefined);
  hideProgress();
}

export async function saveOnPicture(bytes: Uint8Array, way: PictureWay, flags: OutputFlags): Promise<void> {
  refuseFlags(STYLING, flags, COMMAND.notOnPicture);
  const { drawOnPicture } = await import("../write/overlay.ts");
  await writeOutput([await drawOnPicture(bytes, way)], flags.output);
}
