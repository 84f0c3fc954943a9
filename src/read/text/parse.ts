// Reading text takes four stages:
//
//     clean    undo what mail, terminals and source files wrap around it
//     search   find the blocks that could be a maze; the rest is notes
//     read     make walls and signs of a block: as lines, as tiles, or as a list of cells
//     settle   choose the wall and the ends, so that the notes are accounted for, or else ask
//
// Formats that announce themselves need only the first.

import type { Maze } from "../../maze/maze.ts";
import { checkOptions } from "../../options/option.ts";
import { readMaz } from "../cells/rows.ts";
import { readData } from "../data/read.ts";
import { chosenIndex, PARSE_OPTIONS, withGiven, type ParseOptions } from "../options.ts";
import { checkText, cleanText, withoutRowLabels } from "./clean.ts";
import { readFloors } from "./floors.ts";
import { readMovingAi } from "./moving-ai.ts";
import { searchText } from "./find/search.ts";
import { statedRules, withLettersDisguised } from "./puzzle.ts";
import { settle } from "./settle/settle.ts";

/**
 * Reads a maze from text: walls drawn as lines or blocks, a table or array of 0 and 1, a list of each cell's
 * walls, a Moving AI map, or Mazewright's own JSON and graphs. The ends come from the options, or else from marks
 * or notes, openings, or the corners; `endsFrom` says which.
 *
 * @throws {MazeError} If the text is not a maze, is too large, or could mean two things.
 */
export function parseText(text: string, options: ParseOptions = {}): Maze {
  checkText(text);
  checkOptions(PARSE_OPTIONS, options);
  return withGiven(readText(text, options), options);
}

function readText(raw: string, options: ParseOptions): Maze {
  const maz = readMaz(raw);
  const text = maz ? "" : cleanText(raw);
  const only = maz ? settle(maz, {}, "", options) : (readMovingAi(text, options) ?? readFloors(text, options));
  if (only) return [only][chosenIndex(1, options)];
  const saved = readData(text, options);
  if (saved) return saved;
  const { rules, rest } = statedRules(text, options);
  const ruled = { ...options, rules };
  return searchText(withoutRowLabels(withLettersDisguised(rest, ruled)), ruled);
}
