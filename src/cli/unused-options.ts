import { MazeError } from "../maze/error.ts";
import { DRAW_OPTIONS, MODEL_OPTIONS, SOLUTION_OPTIONS } from "../options/draw.ts";
import { PDF_OPTIONS } from "../options/print.ts";
import { FORMAT_NAMES, type FormatName } from "../write/formats.ts";
import { flagOf } from "./voice.ts";

const TAKES: Partial<Record<FormatName, object>> = {
  svg: DRAW_OPTIONS,
  png: DRAW_OPTIONS,
  pdf: PDF_OPTIONS,
  stl: MODEL_OPTIONS,
};

export function formatsTaking(name: string): FormatName[] {
  return FORMAT_NAMES.filter((format) => name in (TAKES[format] ?? SOLUTION_OPTIONS));
}

export function checkTakes(format: FormatName, options: object): void {
  for (const [name, value] of Object.entries(options)) {
    const able = formatsTaking(name);
    if (able.includes(format)) continue;
    const flag = flagOf(name, value === false ? "false" : undefined);
    throw new MazeError(
      `${flag} has no effect on the ${format} format. These take it: ${able.join(", ")}.`,
      "unsupported",
    );
  }
}
