import { DRAW } from "../i18n/en/draw.ts";
import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { traceBesideBridges, traceTunnelMouths } from "./bridges.ts";
import { tintOfCells, traceLonePostsIn, traceWallTilesIn } from "./cells.ts";
import { mix } from "./color.ts";
import { Corridors } from "./corridors.ts";
import { isWoven, type Layout } from "./layout.ts";
import type { Palette, StyleName } from "./options.ts";
import { everyCell, filled, stroked, type FloorLayer, type Style } from "./sketch.ts";
import { traceWallsIn } from "./walls.ts";

export const STYLES: Readonly<Record<StyleName, typeof lineStyle>> = { line: lineStyle, corridor: corridorStyle };

/** Bridges are easier to follow between corridors, where there is room for those. */
export function usualStyle(maze: Maze, layout: Layout, wantsRoads = isWoven(maze)): StyleName {
  return wantsRoads && layout.scale >= 6 * layout.wall ? "corridor" : "line";
}

function lineStyle(maze: Maze, { scale, wall, passage }: Layout, palette: Palette): Style {
  const { grid } = maze;
  const tint = tintOfCells(grid);
  const cap = grid.kind.hasSquareCells && !isWoven(maze) ? "square" : "round";
  const over = [
    maze.unit === "tile"
      ? filled("walls", palette.wall, (pen, region) => traceWallTilesIn(maze, pen, region))
      : stroked("walls", palette.wall, wall, cap, (pen, region) => traceWallsIn(maze, pen, region)),
  ];
  if (isWoven(maze)) {
    const shadow = mix(palette.background, palette.wall, 0.36);
    over.unshift(filled("tunnels", shadow, (pen, region) => traceTunnelMouths(maze, pen, region)));
  }
  // Walls as thick as the passages read as tiles, among which a post that stands alone belongs.
  if (cap === "square" && wall >= passage) {
    over.push(filled("posts", palette.wall, (pen, region) => traceLonePostsIn(maze, pen, region, wall / scale)));
  }
  const under = palette.floor ? [tint("floor", palette.floor, everyCell)] : [];
  return { maze, passage, tint, under, over, middleOf: (cell) => grid.centerOf(cell) };
}

function corridorStyle(maze: Maze, layout: Layout, palette: Palette): Style {
  const { scale } = layout;
  const wall = layout.wall || scale / 12;
  const room = layout.passage + layout.wall;
  const outer = Math.min(room, (maze.grid.kind.hasSquareCells ? 0.5 : 0.6) * room + 2 * wall);
  const passage = outer - 2 * wall;
  if (passage <= 0) throw new MazeError(DRAW.corridorTooNarrow);

  const corridors = new Corridors(maze);
  const rail = (passage + wall) / 2 / scale;
  const intoTunnel = 0.5 - rail;
  // The floor runs a little farther out of an opening than its outline, to leave no line across it.
  const tint: Style["tint"] = (id, color, isWanted) =>
    stroked(id, color, passage, "butt", (pen, region) =>
      corridors.trace(pen, region, { intoTunnel, outOfOpening: (0.75 * wall) / scale }, isWanted),
    );
  const walls = stroked("walls", palette.wall, outer, "butt", (pen, region) =>
    corridors.trace(pen, region, { intoTunnel, outOfOpening: (0.5 * wall) / scale }, everyCell),
  );
  const floor = palette.floor ?? mix(palette.background, palette.wall, 0.12);
  const beside = (x: number, reach: number): FloorLayer["trace"] => {
    const line = [-reach, reach].map((y) => ({ x, y }));
    return (pen, region) => traceBesideBridges(maze, pen, region, line);
  };
  const shade = 0.12;
  const bridges = [
    stroked(
      "tunnels",
      mix(floor, "#000000", 0.25),
      shade * scale,
      "butt",
      beside(rail + (wall / scale + shade) / 2, passage / 2 / scale),
    ),
    stroked("bridges", palette.wall, wall, "butt", beside(rail, 0.5)),
  ];
  return {
    maze,
    passage,
    tint,
    under: [walls, tint("floor", floor, everyCell)],
    over: isWoven(maze) ? bridges : [],
    middleOf: (cell) => corridors.middleOf(cell),
  };
}
