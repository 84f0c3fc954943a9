// Text that is a JSON object: our own saved mazes, alone or one a line, graphs, and other programs' arrays with their ends.

import { MazeError, spellControls } from "../../maze/error.ts";
import type { Maze } from "../../maze/maze.ts";
import { severalMazes, tooFewMazes } from "../choice.ts";
import { isFields, positionOf, type Fields } from "./fields.ts";
import { readGraph } from "./graph.ts";
import { readJson } from "./json.ts";
import { FORMAT } from "../../write/data/saved.ts";

const GLANCE = 2000;

/** Undefined where the text is no JSON object. `readPlain` finds the maze in one that is not ours. */
export function readData(text: string, nth: number | undefined, readPlain: (text: string) => Maze): Maze | undefined {
  const opening = /^[^\S\n]*\{\s*"/m.exec(text.slice(0, GLANCE));
  if (!opening) return undefined;
  const isOurs = text.includes(`"${FORMAT}"`) || text.includes('"nodes"');
  const whole = text.slice(opening.index, text.lastIndexOf("}") + 1).replaceAll("\u00a0", " ");
  const records = isOurs ? whole.split(/(?<=\})\s*\n(?=\{)/) : [whole];
  if (records.length > 1 && nth === undefined) throw severalMazes(records.length);

  let data: unknown;
  try {
    data = JSON.parse(records[isOurs ? Math.min(nth ?? 1, records.length) - 1 : 0]);
  } catch (error) {
    if (!isOurs) return undefined;
    throw new MazeError(`This JSON is damaged or cut off: ${spellControls((error as Error).message)}.`);
  }
  if (!isFields(data)) return undefined;
  if (data.type === "map" && "tilesets" in data) {
    throw new MazeError(
      "Tiled maps are written but not read. Export the layer as CSV, or keep the maze as JSON.",
      "unsupported",
    );
  }
  if (data.format !== FORMAT && !("nodes" in data)) {
    const lists = Object.values(data).filter((value) => Array.isArray(value) && value[0]?.length > 2);
    return withGivenEnds(readPlain(lists.length === 1 ? JSON.stringify(lists[0]) : whole), data);
  }
  if (nth !== undefined && nth > records.length) throw tooFewMazes(records.length);
  return data.format === FORMAT ? readJson(data) : readGraph(data);
}

/** As in `{ "grid": [[…]], "start": [0, 1], "end": [4, 3] }`. */
function withGivenEnds(maze: Maze, data: Fields): Maze {
  const [start, goal] = [data.start, data.goal ?? data.end ?? data.exit ?? data.finish].map((value, index) => {
    const role = index === 0 ? "start" : "goal";
    const place = isFields(value) ? [value.row ?? value.y, value.col ?? value.x] : value;
    return Array.isArray(place) ? maze.grid.requireCell(positionOf(place, role), role) : undefined;
  });
  if (start === undefined && goal === undefined) return maze;
  return maze.with({
    startCell: start ?? maze.startCell,
    goalCells: goal === undefined ? maze.goalCells : [goal],
    endsFrom: "marks",
  });
}
