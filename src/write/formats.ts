// Every format that can be written, and what each can show. It names no writer, so listing them bundles none.

import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";

export type FormatName = "ascii" | "box" | "blocks" | "svg" | "png" | "pdf" | "json" | "graph" | "tiled" | "stl";

/** What a maze may have that not every format can show. */
const FEATURES = {
  grid: (maze: Maze) => maze.grid.name !== "square" && `a ${maze.grid.name} grid`,
  weave: (maze: Maze) => (maze.grid.plan.crossings?.length ?? 0) > 0 && "a weave",
  terrain: (maze: Maze) => maze.costs !== undefined && "terrain",
} as const;

export interface Format {
  readonly summary: string;
  /** With its dot. Where formats share one, it means the first of them. */
  readonly extension: string;
  readonly mediaType: string;
  readonly isBinary?: true;
  readonly lacks: readonly (keyof typeof FEATURES)[];
}

const TEXT = { extension: ".txt", mediaType: "text/plain", lacks: ["grid", "weave", "terrain"] } as const;

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  ascii: {
    ...TEXT,
    summary: "Text, with +---+ and | for walls",
  },
  box: {
    ...TEXT,
    summary: "Text, with box-drawing characters",
  },
  blocks: {
    ...TEXT,
    summary: "Text, one character a tile",
  },
  svg: {
    summary: "A vector picture, for editors and cutters",
    extension: ".svg",
    mediaType: "image/svg+xml",
    lacks: [],
  },
  png: {
    summary: "A picture",
    extension: ".png",
    mediaType: "image/png",
    isBinary: true,
    lacks: [],
  },
  pdf: {
    summary: "A page to print",
    extension: ".pdf",
    mediaType: "application/pdf",
    isBinary: true,
    lacks: [],
  },
  json: {
    summary: "The whole maze, to keep or to edit",
    extension: ".json",
    mediaType: "application/json",
    lacks: [],
  },
  graph: {
    summary: "Nodes and edges, as NetworkX reads them",
    extension: ".json",
    mediaType: "application/json",
    lacks: [],
  },
  tiled: {
    summary: "A tile map for Tiled and Phaser",
    extension: ".tmj",
    mediaType: "application/json",
    lacks: ["grid", "weave", "terrain"],
  },
  stl: {
    summary: "A model for a 3D printer",
    extension: ".stl",
    mediaType: "model/stl",
    isBinary: true,
    lacks: ["weave", "terrain"],
  },
};

export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

/** What the maze has that the format cannot show, in words, if anything. */
export function cannotShow(format: FormatName, maze: Maze): string | undefined {
  return FORMATS[format].lacks.map((feature) => FEATURES[feature](maze)).find((words) => words !== false);
}

/** The writers count on this having been called. */
export function checkCanShow(format: FormatName, maze: Maze): void {
  const missing = cannotShow(format, maze);
  if (missing === undefined) return;
  const able = FORMAT_NAMES.filter((name) => cannotShow(name, maze) === undefined);
  throw new MazeError(`The ${format} format cannot show ${missing}. These can: ${able.join(", ")}.`, "unsupported");
}
