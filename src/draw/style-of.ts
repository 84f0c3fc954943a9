import type { Maze } from "../maze/maze.ts";
import { isWoven, type Layout } from "./layout.ts";
import type { Palette, StyleName } from "./options.ts";
import { inkedStyle, roadStyle } from "./organic.ts";
import type { Style } from "./sketch.ts";
import { STYLES, usualStyle } from "./styles.ts";

const ON_OUTLINE: typeof STYLES = { line: inkedStyle, corridor: roadStyle };

/** A crayon follows a road more easily than it keeps between walls. */
const OLDEST_ON_ROADS = 5;

export function styleOf(maze: Maze, layout: Layout, palette: Palette, name: StyleName | undefined): Style {
  const usual = usualStyle(maze, layout, isWoven(maze) || (maze.spec?.age ?? Infinity) <= OLDEST_ON_ROADS);
  return (maze.grid.kind.followsOutline ? ON_OUTLINE : STYLES)[name ?? usual](maze, layout, palette);
}
