// Every format that can be written: what it can show, and which options it takes. It names no writer, so listing
// them bundles none.

import { MAZE } from "../i18n/en/maze.ts";
import { WRITE } from "../i18n/en/write.ts";
import type { Message } from "../i18n/message.ts";
import { isWoven } from "../draw/layout.ts";
import { MazeError } from "../maze/error.ts";
import { GRIDS } from "../maze/lattices/index.ts";
import { Maze } from "../maze/maze.ts";
import { nameOfPiece } from "../maze/rules/check.ts";
import { RULES } from "../maze/rules/index.ts";
import { cellsOfPiece, type PieceKind } from "../maze/rules/pieces.ts";
import type { Spec } from "../maze/spec.ts";
import {
  DRAW_OPTIONS,
  DXF_OPTIONS,
  MODEL_OPTIONS,
  SIZE_OPTIONS,
  SOLUTION_OPTIONS,
  SVG_OPTIONS,
  TILED_OPTIONS,
} from "../options/draw.ts";
import { hasUnit } from "../options/lengths.ts";
import type { Table } from "../options/option.ts";
import { PDF_OPTIONS } from "../options/print.ts";

export type FormatName =
  | "ascii"
  | "box"
  | "blocks"
  | "svg"
  | "png"
  | "pdf"
  | "json"
  | "graph"
  | "tiled"
  | "stl"
  | "dxf";

/** What a maze may have that not every format can show. Each gives its name, if the maze has it or will. */
const FEATURES = {
  grid: (maze) => {
    const name = maze instanceof Maze ? maze.grid.name : maze.grid;
    return !GRIDS[name].supports.tiles && MAZE.aGrid(name);
  },
  weave: (maze) => (maze instanceof Maze ? isWoven(maze) : maze.weave > 0) && WRITE.aWeave,
  terrain: (maze) => (maze instanceof Maze ? maze.costs !== undefined : maze.terrain > 0) && WRITE.terrain,
  pieces: (maze) => kindsOfPiece(maze).map(nameOfPiece).at(0) ?? false,
  // A tile map has keys and doors.
  otherPieces: (maze) =>
    kindsOfPiece(maze)
      .filter((kind) => kind !== "key" && kind !== "door")
      .map(nameOfPiece)
      .at(0) ?? false,
  otherRules: (maze) => maze.rules !== undefined && !RULES[maze.rules].pieces.includes("door") && WRITE.aPuzzle,
  puzzleFloors: (maze) => maze.rules !== undefined && maze.floors > 1 && WRITE.puzzleFloors,
  crowdedPieces: (maze) => maze instanceof Maze && lacksRoomForLetters(maze) && WRITE.crowdedPieces,
  // In blocks, each step between cells becomes two.
  wholeSteps: (maze) => !(maze instanceof Maze && maze.unit === "tile") && countsWholeSteps(maze) && WRITE.wholeSteps,
} satisfies Record<string, (maze: Maze | Spec) => Message | false>;

type Feature = keyof typeof FEATURES;

function kindsOfPiece(maze: Maze | Spec): readonly PieceKind[] {
  if (maze instanceof Maze) return maze.pieces?.map(({ kind }) => kind) ?? [];
  return maze.rules ? RULES[maze.rules].pieces : [];
}

/** Text has room for one letter in a place, and among tiles for none between two cells. */
function lacksRoomForLetters({ grid, unit, pieces = [], startCell, goalCells }: Maze): boolean {
  const taken = new Set([startCell, ...goalCells].map(String));
  return pieces.some((piece) => {
    if (unit === "tile" && piece.side !== undefined && piece.kind !== "one-way") return true;
    const place = String(unit === "tile" ? piece.cell : cellsOfPiece(grid, piece).sort((a, b) => a - b));
    return taken.size === taken.add(place).size;
  });
}

/** Whether a puzzle would have another solution if one could stop halfway between cells, or in an opening. */
function countsWholeSteps(maze: Maze | Spec): boolean {
  const hasOpenEnds = maze instanceof Maze && maze.openings.length > 0;
  if (maze.rules && RULES[maze.rules].needsSquares && hasOpenEnds) return true;
  return kindsOfPiece(maze).some((kind) => kind === "pursuer" || kind === "one-way");
}

export interface Format {
  /** With its dot. Where formats share one, it means the first of them. */
  readonly extension: string;
  readonly mediaType: string;
  readonly options: Table;
  readonly isBinary?: true;
  /** It can write a maze that is made as it is written. */
  readonly canStream?: true;
  /** Its sizes may be real lengths, such as 10mm. */
  readonly hasUnits?: true;
  readonly lacks?: readonly Feature[];
}

const ALL: readonly Feature[] = ["grid", "weave", "terrain"];
const NOT_IN_TEXT: readonly Feature[] = [...ALL, "puzzleFloors", "crowdedPieces"];
/** What neither bare lines nor a model can show. */
export const NOT_FOR_TOOLS: readonly Feature[] = ["weave", "terrain", "pieces"];
const TEXT: Format = {
  extension: ".txt",
  mediaType: "text/plain",
  options: SOLUTION_OPTIONS,
  canStream: true,
  lacks: NOT_IN_TEXT,
};
const DATA: Format = { extension: ".json", mediaType: "application/json", options: SOLUTION_OPTIONS };

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  ascii: TEXT,
  box: TEXT,
  blocks: { ...TEXT, lacks: [...NOT_IN_TEXT, "wholeSteps"] },
  svg: { extension: ".svg", mediaType: "image/svg+xml", options: SVG_OPTIONS, hasUnits: true },
  png: { extension: ".png", mediaType: "image/png", options: DRAW_OPTIONS, isBinary: true, canStream: true },
  pdf: { extension: ".pdf", mediaType: "application/pdf", options: PDF_OPTIONS, isBinary: true },
  json: DATA,
  graph: DATA,
  tiled: { extension: ".tmj", mediaType: "application/json", options: TILED_OPTIONS, lacks: [...ALL, "otherRules"] },
  stl: {
    extension: ".stl",
    mediaType: "model/stl",
    options: MODEL_OPTIONS,
    isBinary: true,
    hasUnits: true,
    lacks: NOT_FOR_TOOLS,
  },
  dxf: { extension: ".dxf", mediaType: "image/vnd.dxf", options: DXF_OPTIONS, hasUnits: true, lacks: NOT_FOR_TOOLS },
};

export const FORMAT_NAMES = /* @__PURE__ */ Object.keys(FORMATS) as FormatName[];

/** The first of some features that a maze has. */
export function featureAmong(features: readonly Feature[], maze: Maze | Spec): Message | undefined {
  return features.map((feature) => FEATURES[feature](maze)).find((name) => name !== false);
}

/** What the maze has that the format cannot show, if anything. */
export function cannotShow(format: FormatName, maze: Maze | Spec): Message | undefined {
  return featureAmong(FORMATS[format].lacks ?? [], maze);
}

export function checkCanShow(format: FormatName, maze: Maze | Spec): void {
  const feature = cannotShow(format, maze);
  if (!feature) return;
  const able = FORMAT_NAMES.filter((name) => !cannotShow(name, maze));
  throw new MazeError(WRITE.cannotShow(format, feature, able), "unsupported");
}

export function formatsTaking(option: string): FormatName[] {
  return FORMAT_NAMES.filter((name) => Object.hasOwn(FORMATS[name].options, option));
}

/** Refuses an option, or a real length, that only other formats take. */
export function checkTakes(format: FormatName, options: object): void {
  for (const [name, value] of Object.entries(options ?? {})) {
    const able = formatsTaking(name);
    if (Object.hasOwn(SIZE_OPTIONS, name) && hasUnit(value) && !FORMATS[format].hasUnits) {
      const real = able.filter((other) => FORMATS[other].hasUnits);
      throw new MazeError(WRITE.noUnits(name, value, format, real), "unsupported");
    }
    if (value === undefined || able.length === 0 || able.includes(format)) continue;
    throw new MazeError(WRITE.unusedOption(name, value === false, format, able), "unsupported");
  }
}
