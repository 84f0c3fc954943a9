import { drawingOf, extentOf, type Drawing } from "../../draw/drawing.ts";
import { WALLS_IN_A_CROSSING, type Extent } from "../../draw/layout.ts";
import { ScaledPen } from "../../draw/pen.ts";
import { stripsOf } from "../../draw/region.ts";
import { WRITE } from "../../i18n/en/write.ts";
import { MazeError } from "../../maze/error.ts";
import type { Grid } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { checkOptionsFor, SVG_OPTIONS, type DrawOptions, type SvgOptions, type WithWalk } from "../../options/draw.ts";
import { hasUnit } from "../../options/lengths.ts";
import { textOf } from "../chunks.ts";
import { checkTakes } from "../formats.ts";
import { checkedLayout } from "../picture-layout.ts";
import { realSizeOf } from "../real-size.ts";
import type { Writer } from "../writer.ts";
import { attributesOf, short, svgTag } from "./attributes.ts";
import { compactWalls } from "./compact-walls.ts";
import { COARSE, FINE, PathData } from "./path.ts";

/** In real units, as a share of the room in a cell. */
const THICKEST_WALL = 0.9;

/** Past this, walls that slant or curve are written in fewer bytes, under a transform. */
const MOST_PLAIN_CELLS = 50_000;

export const SVG_WRITER: Writer = {
  write: writeSvg,
  preflight: checkedPicture,
};

/**
 * Any maze as an SVG document. For a `tool`, use `toFile`, which loads what that needs.
 *
 * @throws {MazeError} If a size, a color or a name among the options is not valid.
 */
export function toSvg(maze: Maze, options: WithWalk<Omit<SvgOptions, "tool">> = {}): string {
  checkTakes("svg", options);
  const checked = checkOptionsFor<SvgOptions>(maze, SVG_OPTIONS, options);
  if (checked.tool) throw new MazeError(WRITE.toolNeedsFile, "unsupported");
  return textOf(writeSvg(maze, checked));
}

/** Plain paths with plain attributes, in one named group for each layer. */
export function writeSvg(maze: Maze, options: SvgOptions = {}): Iterable<string | Uint8Array> {
  const { inPixels, pixel } = checkedPicture(extentOf(maze), options);
  return svgOf(drawingOf(maze, inPixels), maze.grid, pixel);
}

/** `pixel` is in millimeters, and is left out where no size has a unit. */
function checkedPicture(extent: Extent, options: SvgOptions): { inPixels: DrawOptions; pixel?: number } {
  const sizes = ["cell", "wall", "margin"] as const;
  const real = sizes.find((name) => hasUnit(options[name]));
  const bare = sizes.find((name) => options[name] && !hasUnit(options[name]));
  if (real && bare) throw new MazeError(WRITE.mixedUnits(real, bare));
  const thickest = extent.hasWeave ? 1 / WALLS_IN_A_CROSSING : THICKEST_WALL * 2 * extent.lattice.inradius;
  const size = real && realSizeOf(extent, options, thickest);
  const inPixels = { ...options, ...size?.pixels } as DrawOptions;
  checkedLayout(extent, inPixels);
  return { inPixels, pixel: size?.pixel };
}

function* svgOf(drawing: Drawing, grid: Grid, pixel?: number): Iterable<string | Uint8Array> {
  const scale = pixel ?? 1;
  const [width, height] = [drawing.width, drawing.height].map((side) => short(side * scale));
  yield svgTag(width, height, pixel ? "mm" : "");
  if (drawing.background) {
    yield `<rect id="background" width="${width}" height="${height}" fill="${drawing.background}"/>\n`;
  }
  // A path for each strip keeps memory small, and attributes within what XML parsers accept.
  const strips = drawing.regionsIn().flatMap((region) => [...stripsOf(region)]);
  const data = new PathData(pixel || drawing.layout.scale < 2 ? FINE : COARSE);
  const pen = pixel ? new ScaledPen(data, pixel, { x: 0, y: 0 }) : data;
  for (const layer of drawing.layers) {
    if (layer.id === "walls" && layer.cap === "round" && grid.cellCount > MOST_PLAIN_CELLS) {
      yield* compactWalls(layer, grid.lattice, drawing, scale);
      continue;
    }
    yield `<g id="${layer.id}" ${attributesOf({ ...layer, lineWidth: layer.lineWidth * scale })}>\n`;
    for (const strip of layer.isWhole ? strips.slice(0, 1) : strips) {
      layer.trace(pen, [strip]);
      const bytes = data.take();
      if (bytes.length > 0) yield* ['<path d="', bytes, '"/>\n'];
    }
    yield "</g>\n";
  }
  yield "</svg>\n";
}
