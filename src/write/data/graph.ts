import type { Cell, Grid } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { dropFirstSide, firstSide } from "../../maze/sides.ts";
import type { SolutionOptions } from "../../options/draw.ts";
import { eachAs, jsonList } from "./json-text.ts";
import { membersOfPieces } from "./pieces.ts";
import { describeMaze } from "./saved.ts";

/** Node-link JSON, as NetworkX and D3 read it. Nodes are numbered from 0 in reading order. */
export function* writeGraph(maze: Maze, { solution }: SolutionOptions = {}): Iterable<string> {
  const { grid, costs } = maze;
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
  yield `},"nodes":`;
  yield* jsonList(
    eachAs(
      cells,
      (cell) => `{"id":${ids[cell]},${place(grid, cell)}${costs ? `,"cost":${costs[cell]}` : ""}${piecesAt(cell)}}`,
    ),
  );
  yield `,"edges":`;
  yield* jsonList(edges(maze, cells, ids, piecesAt));
  yield "}\n";
}

function place(grid: Grid, cell: Cell): string {
  const { x, y } = grid.centerOf(cell);
  const center = `"x":${Math.round(1000 * x) / 1000},"y":${Math.round(1000 * y) / 1000}`;
  return `"row":${grid.rowOf(cell)},"col":${grid.colOf(cell)},"floor":${grid.floorOf(cell)},${center}`;
}

function* edges(
  { grid, open }: Maze,
  cells: Int32Array,
  ids: Int32Array,
  piecesAt: (...cells: Cell[]) => string,
): Iterable<string> {
  for (const cell of cells) {
    for (let rest = open[cell] & grid.forwardSides(cell); rest !== 0; rest = dropFirstSide(rest)) {
      const next = grid.neighbor(cell, firstSide(rest));
      yield `{"source":${ids[cell]},"target":${ids[next]}${piecesAt(cell, next)}}`;
    }
  }
}
