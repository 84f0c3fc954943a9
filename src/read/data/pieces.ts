// A puzzle's pieces, from a saved maze's list or from a graph's nodes and edges.

import { READ } from "../../i18n/en/read.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import { KEY_LETTERS, PIECES } from "../../maze/rules/pieces.ts";
import type { PlacedPiece } from "../../maze/rules/placed.ts";
import { GATE_STATES } from "../../write/data/pieces.ts";
import { choice, damaged, objectsOf, positionOf, wholeNumber, type Fields } from "./fields.ts";

export function listedPieces(fields: Fields): PlacedPiece[] {
  return objectsOf(fields.pieces, "pieces").map(({ kind, at, to, group }) => ({
    kind: choice(PIECES, kind, "kind"),
    at: positionOf(at, "at"),
    to: to === undefined ? undefined : positionOf(to, "to"),
    group: group === undefined ? undefined : wholeNumber(group, "group"),
  }));
}

/** Other people's graphs use names such as `key` for other things, so call this only where there is a rule. */
export function piecesInGraph(
  grid: Grid,
  graph: { fields: Fields; nodes: readonly Fields[]; edges: readonly Fields[] },
  cellOf: (id: unknown, field: string) => Cell,
): PlacedPiece[] {
  const { fields, nodes, edges } = graph;
  const at = (id: unknown, field: string): PlacedPiece["at"] => grid.positionOf(cellOf(id, field));
  const grouped = (kind: "key" | "door" | "gate", holder: Fields, place: Omit<PlacedPiece, "kind">): PlacedPiece[] => {
    const names = kind === "gate" ? GATE_STATES : KEY_LETTERS.split("");
    const group = names.indexOf(holder[kind] as string);
    if (holder[kind] !== undefined && group < 0) throw damaged(kind, READ.oneOf(names));
    return group < 0 ? [] : [{ kind, ...place, group }];
  };
  const filled = new Set(nodes.filter(({ door, gate }) => door ?? gate).map(({ id }) => cellOf(id, "id")));
  const onNodes = nodes.flatMap((node): PlacedPiece[] => {
    const place = { at: at(node.id, "id") };
    const own = (["key", "door", "gate"] as const).flatMap((kind) => grouped(kind, node, place));
    return node.switch === true ? [...own, { kind: "switch", ...place }] : own;
  });
  const onEdges = edges.flatMap((edge): PlacedPiece[] => {
    const place = { at: at(edge.source, "source"), to: at(edge.target, "target") };
    const [source, target] = [cellOf(edge.source, "source"), cellOf(edge.target, "target")];
    const isOfNode = filled.has(source) || filled.has(target);
    const own = isOfNode ? [] : [...grouped("door", edge, place), ...grouped("gate", edge, place)];
    if (edge.onlyFrom === undefined) return own;
    const from = cellOf(edge.onlyFrom, "onlyFrom");
    if (from !== source && from !== target) throw damaged("onlyFrom", READ.oneOf(["source", "target"]));
    return [...own, { kind: "one-way", ...(from === source ? place : { at: place.to, to: place.at }) }];
  });
  const pursuer: PlacedPiece[] =
    fields.minotaur === undefined ? [] : [{ kind: "pursuer", at: at(fields.minotaur, "minotaur") }];
  return [...onNodes, ...onEdges, ...pursuer];
}
