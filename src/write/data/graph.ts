import type { Maze } from "../../maze/maze.ts";
import { dropFirstSide, firstSide } from "../../maze/sides.ts";
import type { SolutionOptions } from "../../options/draw.ts";
import { eachAs, JsonBytes, jsonList } from "./json-text.ts";
import { membersOfPieces } from "./pieces.ts";
import { describeMaze } from "./saved.ts";

/** Node-link JSON, as NetworkX and D3 read it. Nodes are numbered from 0 in reading order. */
export function* writeGraph(maze: Maze, { solution }: SolutionOptions = {}): Iterable<string | Uint8Array> {
  const { grid, open, costs } = maze;
  const cells = new Int32Array(grid.cellCount);
  const ids = new Int32Array(grid.size);
  let count = 0;
  grid.forEachCell((cell) => {
    cells[count] = cell;
    ids[cell] = count++;
  });

  const piecesAt = membersOfPieces(maze, ids);

  yield `{"directed":false,"multigraph":false,"graph":{`;
  yield* describeMaze(maze, (cell) => ids[cell]);
  const pursuer = maze.pieces?.find(({ kind }) => kind === "pursuer");
  if (pursuer) yield `,"minotaur":${ids[pursuer.cell]}`;
  if (solution) {
    yield `,"solution":`;
    yield* jsonList(eachAs(solution.stands, (cell) => String(ids[cell])));
  }

  const json = new JsonBytes().text(`},"nodes":[`);
  for (let id = 0; id < count; id++) {
    const cell = cells[id];
    const row = grid.rowOf(cell);
    const { x, y } = grid.centerOf(cell);
    json.text(id === 0 ? `{"id":` : `,{"id":`).whole(id);
    json.text(`,"row":`).whole(row).text(`,"col":`).whole(grid.colOf(cell, row));
    json.text(`,"floor":`).whole(grid.floorOf(cell)).text(`,"x":`).decimal(x).text(`,"y":`).decimal(y);
    if (costs) json.text(`,"cost":`).whole(costs[cell]);
    json.text(piecesAt(cell)).text("}");
    if (json.isFull) yield json.take();
  }
  json.text(`],"edges":[`);
  for (let id = 0, comma = ""; id < count; id++) {
    const cell = cells[id];
    for (let rest = open[cell] & grid.forwardSides(cell); rest !== 0; rest = dropFirstSide(rest), comma = ",") {
      const next = grid.neighbor(cell, firstSide(rest));
      json.text(comma).text(`{"source":`).whole(id).text(`,"target":`).whole(ids[next]);
      json.text(piecesAt(cell, next)).text("}");
    }
    if (json.isFull) yield json.take();
  }
  yield json.text("]}\n").take();
}
