import { drawingOf, extentOf, type Drawing, type Layer } from "../../draw/drawing.ts";
import { stripsOf } from "../../draw/region.ts";
import type { Maze } from "../../maze/maze.ts";
import { checkOptionsFor, DRAW_OPTIONS, type DrawOptions, type WithWalk } from "../../options/draw.ts";
import { textOf } from "../chunks.ts";
import { checkTakes } from "../formats.ts";
import { checkedLayout } from "../picture-layout.ts";
import type { Writer } from "../writer.ts";
import { PathData } from "./path.ts";

export const SVG_WRITER: Writer = {
  write: writeSvg,
  preflight: checkedLayout,
};

/**
 * Any maze as an SVG document.
 *
 * @throws {MazeError} If a size, a color or a name among the options is not valid.
 */
export function toSvg(maze: Maze, options: WithWalk<DrawOptions> = {}): string {
  checkTakes("svg", options);
  return textOf(writeSvg(maze, checkOptionsFor<DrawOptions>(maze, DRAW_OPTIONS, options)));
}

/** Plain paths with plain attributes, in one named group for each layer. */
export function writeSvg(maze: Maze, options: DrawOptions = {}): Iterable<string | Uint8Array> {
  checkedLayout(extentOf(maze), options);
  return svgOf(drawingOf(maze, options));
}

function* svgOf(drawing: Drawing): Iterable<string | Uint8Array> {
  const [width, height] = [drawing.width, drawing.height].map(short);
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n`;
  if (drawing.background) {
    yield `<rect id="background" width="${width}" height="${height}" fill="${drawing.background}"/>\n`;
  }
  // A path for each strip keeps memory small, and attributes within what XML parsers accept.
  const strips = drawing.regionsIn().flatMap((region) => [...stripsOf(region)]);
  const data = new PathData(drawing.layout.scale);
  for (const layer of drawing.layers) {
    yield `<g id="${layer.id}" ${attributesOf(layer)}>\n`;
    for (const strip of layer.isWhole ? strips.slice(0, 1) : strips) {
      layer.trace(data, [strip]);
      const bytes = data.take();
      if (bytes.length > 0) yield* ['<path d="', bytes, '"/>\n'];
    }
    yield "</g>\n";
  }
  yield "</svg>\n";
}

function attributesOf({ fill, stroke, lineWidth, cap, join }: Layer): string {
  if (fill) return `fill="${fill}"`;
  return `fill="none" stroke="${stroke}" stroke-width="${short(lineWidth)}" stroke-linecap="${cap}" stroke-linejoin="${join}"`;
}

function short(length: number): number {
  return Number(length.toFixed(3));
}
