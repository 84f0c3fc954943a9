// Our own saved mazes, alone or one a line, and graphs.

import { READ } from "../../i18n/en/read.ts";
import { MazeError, spellControls } from "../../maze/error.ts";
import type { Maze } from "../../maze/maze.ts";
import { FORMAT } from "../../write/data/saved.ts";
import { chosenIndex, refuseUnused, type ParseOptions } from "../options.ts";
import type { Fields } from "./fields.ts";
import { readGraph } from "./graph.ts";
import { readJson } from "./json.ts";

const GLANCE = 2000;

/** Undefined where the text is neither. */
export function readData(text: string, options: ParseOptions): Maze | undefined {
  const opening = /^[^\S\n]*\{\s*"/m.exec(text.slice(0, GLANCE));
  if (!opening) return undefined;
  if (text.includes('"tilesets"')) throw new MazeError(READ.tiled, "unsupported");
  if (text.includes(`"${FORMAT}-book"`)) throw new MazeError(READ.book, "unsupported");
  if (!text.includes(`"${FORMAT}"`) && !text.includes('"nodes"')) return undefined;
  const whole = text.slice(opening.index, text.lastIndexOf("}") + 1).replaceAll("\u00a0", " ");
  const records = whole.split(/(?<=\})\s*\n(?=\{)/);
  const data = parseObject(records[chosenIndex(records.length, options)]);
  if (data.format !== FORMAT && !("nodes" in data)) return undefined;
  refuseUnused(options, READ.aSavedMaze);
  return data.format === FORMAT ? readJson(data) : readGraph(data, options.rules);
}

function parseObject(json: string): Fields {
  try {
    return JSON.parse(json) as Fields;
  } catch (error) {
    throw new MazeError(READ.badJson(spellControls((error as Error).message)));
  }
}
