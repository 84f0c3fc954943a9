// The lines that a cutter or a plotter follows, in millimeters. SVG and DXF only spell them differently.

import { layersOf } from "../../draw/layers.ts";
import { layOut, type Extent, type Layout } from "../../draw/layout.ts";
import { paletteOf } from "../../draw/options.ts";
import { extentOf, plainDrawingOf } from "../../draw/plain-drawing.ts";
import { STYLES } from "../../draw/styles.ts";
import { WRITE } from "../../i18n/en/write.ts";
import { MazeError } from "../../maze/error.ts";
import type { Maze } from "../../maze/maze.ts";
import type { SvgOptions } from "../../options/draw.ts";
import { featureAmong, NOT_FOR_TOOLS } from "../formats.ts";
import { polylinesOf, type Polyline } from "../polylines.ts";
import { PIXELS_IN_A_CELL, realSizeOf } from "../real-size.ts";
import type { Writer } from "../writer.ts";
import { outlinesOf } from "./outlines.ts";

const MOST_CELLS = 20_000;
const MOST_CURVED_CELLS = 5000;
/** In pixels: how far a straight piece may stray from a curve. */
const TOLERANCE = PIXELS_IN_A_CELL / 1000;
/** A wall's share of a cell: strong enough in plywood, and a fine pen's line. */
const USUAL_WALLS = { cutter: 0.2, plotter: 0.05 };
/** In millimeters. */
const HAIRLINE = 0.1;
/** The layers of a picture that are lines to follow. The others are tints. */
const FOLLOWED = /^(walls|solution|stair|captions|start|goal)/;
const LETTERING = ["stair-labels", "captions"];

/** With y pointing down. */
export interface Toolpaths {
  readonly width: number;
  readonly height: number;
  readonly layers: readonly ToolLayer[];
}

export interface ToolLayer {
  readonly id: string;
  readonly color: string;
  readonly lineWidth: number;
  readonly lines: readonly Polyline[];
}

export function toolWriter(spell: (toolpaths: Toolpaths) => Iterable<string | Uint8Array>): Writer {
  return { write: (maze, options) => spell(toolpathsOf(maze, options)), preflight: checkedSize };
}

function checkedSize(extent: Extent & { cells: number }, options: SvgOptions): { layout: Layout; pixel: number } {
  const { lattice, cells } = extent;
  const most = lattice.settle ? MOST_CURVED_CELLS : MOST_CELLS;
  if (cells > most) throw new MazeError(WRITE.tooLargeForTools(cells, most), "limit");
  const thickest = lattice.thickestWall ?? lattice.inradius;
  const { pixels, pixel } = realSizeOf(extent, options, thickest, USUAL_WALLS[options.tool ?? "cutter"]);
  return { layout: layOut(extent, { ...pixels, floor: options.floor }), pixel };
}

function toolpathsOf(maze: Maze, options: SvgOptions): Toolpaths {
  const feature = featureAmong(NOT_FOR_TOOLS, maze);
  if (feature) throw new MazeError(WRITE.toolsCannotShow(feature), "unsupported");
  const { tool = "cutter", solution, marks, language, wallColor, solutionColor } = options;
  const { layout, pixel } = checkedSize({ ...extentOf(maze), cells: maze.grid.cellCount }, options);
  const palette = paletteOf({ wallColor, solutionColor, background: "transparent" });
  const floorLayers = layersOf(STYLES.line(maze, layout, palette), layout, palette, { solution, marks, language });

  const layers = plainDrawingOf(maze, layout, palette, floorLayers)
    .layers.filter(({ id }) => FOLLOWED.test(id))
    .map((layer) => {
      const traced = polylinesOf((pen) => layer.trace(pen), TOLERANCE);
      const isWalls = layer.id === "walls";
      // Wall tiles have no middle line, so a plotter draws around them too.
      const isOutlined = isWalls && (tool === "cutter" || layer.fill !== undefined);
      const lines = (isOutlined ? outlinesOf(traced, layer, TOLERANCE) : traced).map(({ points, isClosed }) => ({
        points: points.map(({ x, y }) => ({ x: x * pixel, y: y * pixel })),
        isClosed,
      }));
      const lineWidth = tool === "cutter" ? HAIRLINE : layout.wall * pixel || HAIRLINE;
      // Programs sort a job's steps by color, so lettering must not have that of the walls.
      const color = LETTERING.includes(layer.id) ? palette.stairs : (layer.fill ?? layer.stroke ?? palette.wall);
      return { id: layer.id, color, lineWidth, lines };
    })
    .filter(({ lines }) => lines.length > 0);
  return { width: layout.width * pixel, height: layout.height * pixel, layers };
}
