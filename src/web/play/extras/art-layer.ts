// The art at a maze's ends, where a picture of the maze would have it. Play does not wait for it to load.

import { signal } from "@preact/signals";
import { traceFigure } from "../../../draw/figures.ts";
import { layoutOf } from "../../../draw/plain-drawing.ts";
import { areaOfDiscs, Signer, type Sign } from "../../../draw/signs/place.ts";
import { styleOf } from "../../../draw/style-of.ts";
import { THEMES } from "../../../draw/themes.ts";
import type { Area } from "../../../maze/lattices/lattice.ts";
import type { Maze } from "../../../maze/maze.ts";
import { silhouetteOf } from "../../../shapes/art/figure.ts";
import { loadArt } from "../../../shapes/art/loading.ts";
import { figureOf } from "../../../shapes/art/store.ts";
import type { Brush } from "../board/brush.ts";
import type { BoardColors } from "../board/palette.ts";

export class ArtLayer {
  /** Around the maze and its art, in lattice units. */
  readonly area: Area;
  readonly isLoaded = signal(false);
  private readonly maze: Maze;
  private readonly signs: readonly Sign[];

  constructor(maze: Maze) {
    const { width, height } = maze.grid.lattice;
    const layout = layoutOf(maze, { cell: 9, wall: 1, margin: 0 });
    const style = styleOf(maze, layout, { ...THEMES.paper, isTransparent: true }, "line");
    this.maze = maze;
    this.signs = new Signer(style, layout, { hasArrows: false, showsArt: true }).signs;
    const { left, top, right, bottom } = areaOfDiscs(this.signs.flatMap(({ spot }) => spot ?? []));
    this.area = {
      left: Math.min(0, left),
      top: Math.min(0, top),
      right: Math.max(width, right),
      bottom: Math.max(height, bottom),
    };
    // Without it, the start and the goal still have their marks.
    loadArt(maze).then(
      () => (this.isLoaded.value = true),
      () => {},
    );
  }

  paint(brush: Brush, { ink, floor }: BoardColors): void {
    const { context } = brush;
    for (const { end, cell, spot } of this.isLoaded.peek() ? this.signs : []) {
      const art = this.maze[`${end}Art`];
      if (!spot || art === undefined || !brush.shows(cell)) continue;
      const figure = figureOf(art);
      for (const [shape, color] of [
        [silhouetteOf(figure), floor],
        [figure, ink],
      ] as const) {
        context.beginPath();
        traceFigure(context, shape, spot, spot.facing);
        context.fillStyle = color;
        context.fill();
      }
    }
  }
}
