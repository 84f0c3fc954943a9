// A picture of the layers that it is given. The game picks a few, and should not load the code of all the others.

import type { Maze } from "../maze/maze.ts";
import { isWoven, layOut, originOf, type Extent, type Layout } from "./layout.ts";
import type { Palette, PartOptions } from "./options.ts";
import { ScaledPen, type Pen } from "./pen.ts";
import { regionOf, type Area, type Region } from "./region.ts";
import type { FloorLayer, Ink } from "./sketch.ts";

/** All that is painted in one color and one way. */
export interface Layer extends Ink {
  /** Set where it belongs to no region, as art does. It is then traced in full, whatever regions are asked for. */
  readonly isWhole?: boolean;
  /** Traces the layer in pixels: all of it, or what belongs to some regions. */
  trace(pen: Pen, regions?: readonly Region[]): void;
}

/** A picture of a maze as plain geometry, in pixels. Nothing is traced until a layer is asked to. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** Left out where it is transparent. */
  readonly background: string | undefined;
  /** From the bottom up. */
  readonly layers: readonly Layer[];
  readonly layout: Layout;
  /** The cells that show in an area of the picture, or in all of it. */
  regionsIn(area?: Area): Region[];
}

export function extentOf(maze: Maze): Extent {
  const { lattice, kind, floors } = maze.grid;
  return {
    lattice,
    isSquare: kind.hasSquareCells,
    floors,
    unit: maze.unit,
    hasWeave: isWoven(maze),
    isPuzzle: maze.rules !== undefined,
    hasPieces: Boolean(maze.pieces?.length),
  };
}

export function layoutOf(maze: Maze, options: PartOptions): Layout {
  return layOut(extentOf(maze), options);
}

/** Puts layers on each floor of a picture. With `part`, they trace little more than that area unless told otherwise. */
export function plainDrawingOf(
  { grid }: Maze,
  layout: Layout,
  palette: Palette,
  floorLayers: readonly FloorLayer[],
  part?: Area,
): Drawing {
  const { width, height, scale, floors } = layout;

  const regionsIn = (area = part): Region[] =>
    floors.flatMap(({ floor, origin }) => {
      if (!area) return regionOf(grid, { floor });
      // A caption is traced with the last row, which lies well above it.
      const top = (area.top - origin.y - 3 * layout.caption) / scale;
      const [left, right, bottom] = [area.left - origin.x, area.right - origin.x, area.bottom - origin.y];
      const region = regionOf(grid, {
        floor,
        area: { left: left / scale, top, right: right / scale, bottom: bottom / scale },
      });
      return region.firstRow < region.endRow && region.firstCol < region.endCol ? region : [];
    });

  const layers = floorLayers.map((layer) => placedLayer(layer, layout, regionsIn));
  return {
    width,
    height,
    background: palette.isTransparent ? undefined : palette.background,
    layers,
    layout,
    regionsIn,
  };
}

/** A layer on each floor of a picture. Unless it is told other regions, it traces those of `regionsIn`. */
export function placedLayer(layer: FloorLayer, layout: Layout, regionsIn: () => Region[]): Layer {
  return {
    ...layer,
    trace(pen, regions = regionsIn()): void {
      for (const region of regions)
        layer.trace(new ScaledPen(pen, layout.scale, originOf(layout, region.floor)), region);
    },
  };
}
