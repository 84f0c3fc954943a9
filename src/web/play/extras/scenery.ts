// The walls, mud and stairs of any maze, as a picture has them.

import { stairLayers, terrainLayers } from "../../../draw/ground.ts";
import type { PartOptions } from "../../../draw/options.ts";
import { paintDrawing } from "../../../draw/paint.ts";
import { layoutOf, plainDrawingOf } from "../../../draw/plain-drawing.ts";
import { styleOf } from "../../../draw/style-of.ts";
import { usualStyle } from "../../../draw/styles.ts";
import { THEMES } from "../../../draw/themes.ts";
import type { Maze } from "../../../maze/maze.ts";
import type { BoardColors } from "../board/palette.ts";

export function paintScenery(
  context: CanvasRenderingContext2D,
  maze: Maze,
  part: PartOptions,
  colors: BoardColors,
): void {
  const floor = maze.grid.kind.followsOutline ? colors.floor : undefined;
  const palette = { ...THEMES[colors.theme], floor, isTransparent: true };
  const layout = layoutOf(maze, { ...part, margin: 0 });
  // The player goes between an organic maze's walls, so it is never drawn as roads, which lie a little differently.
  const style = styleOf(maze, layout, palette, usualStyle(maze, layout));
  const layers = [
    ...style.under.map((layer) =>
      layer.id === "floor" && layer.stroke ? { ...layer, stroke: colors.corridor } : layer,
    ),
    ...terrainLayers(maze, layout, style, palette, false),
    ...style.over,
    ...stairLayers(maze, layout, palette),
  ];
  paintDrawing(context, plainDrawingOf(maze, layout, palette, layers, part.area));
}
