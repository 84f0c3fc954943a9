import * as drawing from "../draw/drawing.ts";
import type { DrawOptions, PartOptions } from "../draw/options.ts";
import { writeSvg } from "../write/svg/svg.ts";
import type { Maze } from "../maze/maze.ts";
import { checkedMaze, checkedOptions, FLAG, NUMBER, OBJECT, PATH, TEXT, type Kinds } from "./checks.ts";
import { joined } from "./joined.ts";

export const DRAW_KINDS: Kinds<DrawOptions> = {
  cell: NUMBER,
  wall: NUMBER,
  margin: NUMBER,
  theme: TEXT,
  style: TEXT,
  wallColor: TEXT,
  background: TEXT,
  solutionColor: TEXT,
  marks: FLAG,
  solution: PATH,
  heat: { words: "what distancesFrom gives", holds: (value) => value instanceof Int32Array },
  floor: NUMBER,
};

/**
 * Lays a maze out as plain geometry, for `paintDrawing` or a pen of your own.
 *
 * @throws {MazeError} If a size, a color or a name among the options is not valid.
 */
export function drawMaze(maze: Maze, options: PartOptions = {}): drawing.Drawing {
  return drawing.drawMaze(checkedMaze(maze), checkedOptions(options, { ...DRAW_KINDS, area: OBJECT }));
}

/**
 * Any maze as an SVG document.
 *
 * @throws {MazeError} If a size, a color or a name among the options is not valid.
 */
export function toSvg(maze: Maze, options: DrawOptions = {}): string {
  return joined(writeSvg(checkedMaze(maze), checkedOptions(options, DRAW_KINDS)));
}
