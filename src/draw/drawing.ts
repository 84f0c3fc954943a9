// A whole picture: the maze, and the arrows and art at its ends.

import { hasArt } from "../maze/art.ts";
import type { Area } from "../maze/lattices/lattice.ts";
import type { Maze } from "../maze/maze.ts";
import { distance } from "../maze/points.ts";
import { silhouetteOf } from "../shapes/art/figure.ts";
import { figureOf } from "../shapes/art/store.ts";
import { traceFigure } from "./figures.ts";
import { layersOf } from "./layers.ts";
import { originOf, type Layout } from "./layout.ts";
import { paletteOf, type DrawOptions, type Palette, type PartOptions } from "./options.ts";
import { ScaledPen, traceLine, type Pen } from "./pen.ts";
import { layoutOf, plainDrawingOf, type Drawing, type Layer } from "./plain-drawing.ts";
import { ARROW_WEIGHT, linesOf } from "./signs/arrow.ts";
import { areaOfDiscs, Signer, type Sign } from "./signs/place.ts";
import { filled, stroked } from "./sketch.ts";
import { styleOf } from "./style-of.ts";

export type { DrawOptions };
export { extentOf, layoutOf, type Drawing, type Layer } from "./plain-drawing.ts";

function showsArrows(maze: Maze, { arrows, marks }: DrawOptions): boolean {
  return arrows ?? (marks !== false && (hasArt(maze) || (maze.grid.kind.followsOutline === true && !marks)));
}

/** `drawMaze` for options that have been checked. A page, which has placed the signs and made room, passes them in. */
export function drawingOf(maze: Maze, options: PartOptions = {}, placed?: readonly Sign[]): Drawing {
  const hasArrows = showsArrows(maze, options);
  const showsArt = hasArt(maze) && options.marks !== false;
  const palette = paletteOf(options);
  const bare = layoutOf(maze, options);
  const style = styleOf(maze, bare, palette, options.style);
  const signer = placed || !(hasArrows || showsArt) ? undefined : new Signer(style, bare, { hasArrows, showsArt });
  const layout = signer ? withRoomFor(bare, areaOfDiscs(signer.taken)) : bare;
  const signs = (signer?.signs ?? placed ?? []).map((sign) =>
    options.solution && sign.arrow?.isInside ? { ...sign, arrow: undefined } : sign,
  );
  const signed = signs.filter(({ arrow, spot }) => spot ?? (arrow && !options.marks)).map(({ cell }) => cell);
  const drawing = plainDrawingOf(
    maze,
    layout,
    palette,
    layersOf(style, layout, palette, options, signed),
    options.area,
  );
  return {
    ...drawing,
    layers: [...drawing.layers, ...signs.flatMap((sign) => layersOfSign(maze, sign, layout, palette))],
  };
}

/** Grows a picture by whole pixels, on the sides where an area in cells would reach into its margin. */
function withRoomFor(layout: Layout, area: Area): Layout {
  const { scale, margin, width, height, floors } = layout;
  const { x, y } = floors[0].origin;
  const lacking = (pixels: number): number => Math.max(0, Math.ceil(pixels));
  const [left, top] = [x + area.left * scale, y + area.top * scale].map((edge) => lacking(margin - edge));
  const right = lacking(x + area.right * scale + margin - width);
  const bottom = lacking(y + area.bottom * scale + margin - height);
  return {
    ...layout,
    width: left + width + right,
    height: top + height + bottom,
    floors: floors.map(({ floor, origin }) => ({ floor, origin: { x: origin.x + left, y: origin.y + top } })),
  };
}

function layersOfSign(maze: Maze, { end, cell, arrow, spot }: Sign, layout: Layout, palette: Palette): Layer[] {
  const { scale } = layout;
  const origin = originOf(layout, maze.grid.floorOf(cell));
  const onFloor = (trace: (pen: Pen) => void) => (pen: Pen) => trace(new ScaledPen(pen, scale, origin));
  const layers: Layer[] = [];
  if (arrow) {
    const width = ARROW_WEIGHT * distance(arrow.from, arrow.to) * scale;
    const trace = onFloor((pen) => linesOf(arrow).forEach((line) => traceLine(pen, line)));
    layers.push(stroked(`${end}-arrow`, palette.arrow ?? palette.wall, width, "round", trace));
  }
  const art = maze[`${end}Art`];
  if (spot && art !== undefined) {
    const figure = figureOf(art);
    // Inside the maze it lies over the way and the floor's colors.
    const ground = onFloor((pen) => traceFigure(pen, silhouetteOf(figure), spot, spot.facing));
    if (spot.isInside) layers.push(filled(`${end}-art-ground`, palette.background, ground));
    layers.push(
      filled(
        `${end}-art`,
        palette.wall,
        onFloor((pen) => traceFigure(pen, figure, spot, spot.facing)),
      ),
    );
  }
  return layers.map((layer) => ({ ...layer, isWhole: true }));
}
