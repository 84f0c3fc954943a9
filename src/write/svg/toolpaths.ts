import { traceLine, tracePolygon } from "../../draw/pen.ts";
import { toolWriter, type Toolpaths } from "../cut/toolpaths.ts";
import type { Writer } from "../writer.ts";
import { attributesOf, svgTag } from "./attributes.ts";
import { FINE, PathData } from "./path.ts";

export const SVG_TOOL_WRITER: Writer = toolWriter(svgOf);

/** Nothing is filled, and there is no background, which a machine would follow as one more line. */
function* svgOf({ width, height, layers }: Toolpaths): Iterable<string | Uint8Array> {
  yield svgTag(width, height, "mm");
  const data = new PathData(FINE);
  for (const { id, color, lineWidth, lines } of layers) {
    yield `<g id="${id}" ${attributesOf({ id, stroke: color, lineWidth, cap: "round", join: "round" })}>\n`;
    for (const { points, isClosed } of lines) (isClosed ? tracePolygon : traceLine)(data, points);
    yield* ['<path d="', data.take(), '"/>\n</g>\n'];
  }
  yield "</svg>\n";
}
