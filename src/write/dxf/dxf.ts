// DXF as of release 12, which cutters' programs read most widely. A file is a list of pairs, each on two lines: a
// code that says what the value means, and the value.

import type { Point } from "../../maze/lattices/lattice.ts";
import { toolWriter, type Toolpaths } from "../cut/toolpaths.ts";
import type { Writer } from "../writer.ts";

export const DXF_WRITER: Writer = toolWriter(dxfOf);

const CODES = {
  type: 0,
  text: 1,
  name: 2,
  description: 3,
  lineType: 6,
  layer: 8,
  variable: 9,
  x: 10,
  y: 20,
  z: 30,
  length: 40,
  color: 62,
  hasVertices: 66,
  integer: 70,
  alignment: 72,
  dashes: 73,
};

const MILLIMETERS = 4;
const METRIC = 1;
/** From DXF's own palette. Programs sort a job's steps by color, so no mark has that of the walls. */
const COLORS: Readonly<Record<string, number>> = { walls: 7, goal: 1, start: 3, solution: 5 };
const OTHER_COLOR = 6;

function pairs(values: Partial<Record<keyof typeof CODES, string | number>>): string {
  return Object.entries(values)
    .map(([name, value]) => `${String(CODES[name as keyof typeof CODES]).padStart(3)}\n${value}\n`)
    .join("");
}

function* section(name: string, content: Iterable<string>): Iterable<string> {
  yield pairs({ type: "SECTION", name });
  yield* content;
  yield pairs({ type: "ENDSEC" });
}

function table(name: string, entries: readonly string[]): string {
  return pairs({ type: "TABLE", name, integer: entries.length }) + entries.join("") + pairs({ type: "ENDTAB" });
}

function* dxfOf({ width, height, layers }: Toolpaths): Iterable<string> {
  // Its y points up.
  const place = ({ x, y }: Point): string => pairs({ x: x.toFixed(3), y: (height - y).toFixed(3), z: 0 });
  const lineType = "CONTINUOUS";

  yield* section("HEADER", [
    pairs({ variable: "$ACADVER", text: "AC1009" }),
    pairs({ variable: "$INSUNITS", integer: MILLIMETERS }),
    pairs({ variable: "$MEASUREMENT", integer: METRIC }),
    pairs({ variable: "$EXTMIN" }) + place({ x: 0, y: height }),
    pairs({ variable: "$EXTMAX" }) + place({ x: width, y: 0 }),
  ]);
  yield* section("TABLES", [
    table("LTYPE", [
      pairs({ type: "LTYPE", name: lineType, integer: 0, description: "Solid", alignment: 65, dashes: 0, length: 0 }),
    ]),
    table(
      "LAYER",
      layers.map(({ id }) =>
        pairs({ type: "LAYER", name: id, integer: 0, color: COLORS[id] ?? OTHER_COLOR, lineType }),
      ),
    ),
  ]);
  const polylines = layers.flatMap(({ id: layer, lines }) => {
    const vertex = pairs({ type: "VERTEX", layer });
    return lines.map(
      ({ points, isClosed }) =>
        pairs({ type: "POLYLINE", layer, hasVertices: 1, x: 0, y: 0, z: 0, integer: Number(isClosed) }) +
        points.map((point) => vertex + place(point)).join("") +
        pairs({ type: "SEQEND", layer }),
    );
  });
  yield* section("ENTITIES", polylines);
  yield pairs({ type: "EOF" });
}
