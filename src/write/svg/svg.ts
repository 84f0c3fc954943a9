import { drawingOf, extentOf, type Drawing, type Layer } from "../../draw/drawing.ts";
import { WALLS_IN_A_CROSSING, type Extent, type Layout } from "../../draw/layout.ts";
import { ScaledPen } from "../../draw/pen.ts";
import { stripsOf, type Region } from "../../draw/region.ts";
import type { Ink } from "../../draw/sketch.ts";
import { BY_FORMULA } from "../../draw/walls.ts";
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
import { COARSE, FINE, PathData, WHOLE } from "./path.ts";
import { Trails } from "./trails.ts";

/** In real units, as a share of the room in a cell. */
const THICKEST_WALL = 0.9;

/** Past this, walls that slant or curve are written in whole steps, under a transform. */
const MOST_PLAIN_CELLS = 50_000;
/** Where corners lie anywhere, they are rounded to the smaller of these steps. */
const FINE_STEP = { ofCell: 1 / 32, pixels: 0.2 };
const CELLS_IN_A_BAND = 3;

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

/** In real units, one unit of the paths is one of those. */
export function svgTag(width: number, height: number, unit: "mm" | ""): string {
  const [across, down] = [width, height].map(short);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${across}${unit}" height="${down}${unit}" viewBox="0 0 ${across} ${down}">\n`;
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
      yield* wallsInSteps(layer, grid, drawing.layout, strips, scale);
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

function* wallsInSteps(
  walls: Layer,
  grid: Grid,
  { scale, floors }: Layout,
  strips: readonly Region[],
  pixel: number,
): Iterable<string | Uint8Array> {
  const fine = Math.min(FINE_STEP.ofCell, FINE_STEP.pixels / scale);
  const { x, y } = BY_FORMULA[grid.name]?.step ?? { x: fine, y: fine };
  const step = { x: x * scale, y: y * scale };
  const data = new PathData(WHOLE);
  yield `<g id="${walls.id}" ${attributesOf({ ...walls, lineWidth: walls.lineWidth / Math.sqrt(step.x * step.y) })}>\n`;
  for (const strip of strips) {
    const { origin } = floors[strip.floor - floors[0].floor];
    const trails = new Trails(origin, step);
    walls.trace(trails, [strip]);
    trails.trace(data, CELLS_IN_A_BAND / y);
    const matrix = [step.x, 0, 0, step.y, origin.x, origin.y].map((length) => Number((length * pixel).toPrecision(10)));
    const bytes = data.take();
    if (bytes.length > 0) yield* [`<path transform="matrix(${matrix.join(" ")})" d="`, bytes, '"/>\n'];
  }
  yield "</g>\n";
}

export function attributesOf({ fill, stroke, lineWidth, cap, join }: Ink): string {
  if (fill) return `fill="${fill}"`;
  return `fill="none" stroke="${stroke}" stroke-width="${short(lineWidth)}" stroke-linecap="${cap}" stroke-linejoin="${join}"`;
}

function short(length: number): number {
  return Number(length.toFixed(3));
}
