import type { DrawOptions } from "../draw/options.ts";
import { writeSvg } from "../write/svg/svg.ts";
import type { Maze } from "../maze/maze.ts";
import { checkedMaze, checkedOptions, FLAG, NUMBER, PATH, TEXT, type Kinds } from "./checks.ts";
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
 * Any maze as an SVG document.
 *
 * @throws {MazeError} If a size, a color or a name among the options is not valid.
 */
export function toSvg(maze: Maze, options: DrawOptions = {}): string {
  return joined(writeSvg(checkedMaze(maze), checkedOptions(options, DRAW_KINDS)));
}
