import { READ } from "../../i18n/en/read.ts";
import { cornerCell } from "../../generate/cells.ts";
import { MazeError, quote } from "../../maze/error.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import { MAX_COST } from "../../maze/limits.ts";
import type { Maze } from "../../maze/maze.ts";
import { describePosition } from "../../maze/position.ts";
import type { RuleName } from "../../maze/rules/index.ts";
import {
  damaged,
  finishMaze,
  isFields,
  objectsOf,
  readGrid,
  wholeNumber,
  withFeatures,
  withMask,
  type Fields,
} from "./fields.ts";
import { VERSION } from "../../write/data/saved.ts";
import { piecesInGraph } from "./pieces.ts";

/** Reads our own node-link JSON, also after another tool has saved it, and any other whose nodes have a row and a col. */
export function readGraph(data: Fields, rules?: RuleName): Maze {
  const listed = objectsOf(data.nodes, "nodes");
  const nodes = listed.map(({ id, row, col, floor = 0, cost = 1 }) => {
    if (row === undefined) throw new MazeError(READ.nodesWithoutPlace);
    const place = { row: wholeNumber(row, "row"), col: wholeNumber(col, "col"), floor: wholeNumber(floor, "floor") };
    return { id: keyOf(id), place, cost: wholeNumber(cost, "cost") };
  });
  if (nodes.length === 0) throw damaged("nodes", READ.someNodes);
  const span = (axis: "row" | "col" | "floor"): number =>
    1 + nodes.reduce((most, { place }) => Math.max(most, place[axis]), 0);
  const size = { version: VERSION, rows: span("row"), cols: span("col"), floors: span("floor") };
  const fields: Fields = { ...size, rules, ...(isFields(data.graph) ? data.graph : {}) };
  const { bare, unit } = readGrid(fields);

  const cells = new Map<unknown, Cell>();
  const mask = new Uint8Array(bare.size);
  const costs = nodes.some(({ cost }) => cost !== 1) ? new Uint8Array(bare.size).fill(1) : undefined;
  for (const { id, place, cost } of nodes) {
    const cell = bare.requireCell(place);
    if (cells.has(id) || mask[cell] === 1) throw damaged("nodes", READ.differentNodes);
    if (cost < 1 || cost > MAX_COST) throw damaged("cost", READ.aCost(MAX_COST));
    cells.set(id, cell);
    mask[cell] = 1;
    if (costs) costs[cell] = cost;
  }
  const cellOf = (id: unknown, field: string): Cell => {
    if (id === undefined) throw damaged(field, READ.aNodeId);
    const cell = cells.get(keyOf(id));
    if (cell === undefined) throw new MazeError(READ.noSuchNode(field, quote(JSON.stringify(id))));
    return cell;
  };

  const links = objectsOf(data.edges ?? data.links, "edges");
  const edges = links.map(({ source, target }) => [cellOf(source, "source"), cellOf(target, "target")]);
  const stairs = edges.flatMap(([a, b]) => (Math.abs(a - b) === bare.floorSize ? [Math.min(a, b)] : []));
  const { grid, open } = joined(withFeatures(withMask(bare, mask, unit), fields, stairs, unit), edges);
  const idAt = (cell: Cell): unknown => nodes.find(({ id }) => cells.get(id) === cell)?.id;
  const { start, goal, goals } = fields;
  const [hasStart, hasGoal] = [start, goal ?? goals].map((end) => end !== undefined);
  const ends = {
    start: start ?? idAt(cornerCell(grid, 0, "top", "left")),
    goal: goal ?? idAt(cornerCell(grid, grid.floors - 1, "bottom", "right")),
    endsFrom: hasStart && hasGoal ? fields.endsFrom : hasStart || hasGoal ? "guess" : "corners",
  };
  return finishMaze({ ...fields, ...ends }, { grid, open, costs, unit }, cellOf, () =>
    piecesInGraph(grid, { fields, nodes: listed, edges: links }, cellOf),
  );
}

/** NetworkX writes a tuple for an id as a list. */
function keyOf(id: unknown): unknown {
  return typeof id === "object" ? JSON.stringify(id) : id;
}

function joined(grid: Grid, edges: readonly Cell[][]): { grid: Grid; open: Uint8Array } {
  const open = new Uint8Array(grid.size);
  for (const [a, b] of edges) {
    const side = grid.sideToward(a, b);
    if (side < 0) {
      const [from, to] = [a, b].map((cell) => describePosition(grid.positionOf(cell)));
      throw new MazeError(READ.farEdge(from, to));
    }
    grid.link(open, a, side);
  }
  return { grid, open };
}
