// The studio: what its parts share, and Design.

import { messages } from "../message.ts";

const refusals = {
  damagedEdits: "The changes in this link are damaged. It may have been cut short.",
  noSuchWall: (at: string) => `${at} has no wall on that side to change.`,
  mazeNotHeld: "That maze was too large for a link. Ask for its JSON file, and open that in Solve.",
  fileNotHeld: "The file that this address names is not on this device. Choose it again.",
  fileTooLarge: (bytes: string, most: string) => `That file has ${bytes} bytes; the limit is ${most}.`,
  noWayToDraw: "This maze has no way through to draw.",
};

export const STUDIO = /* @__PURE__ */ messages("studio", refusals);

export const studio = {
  ...refusals,

  name: "Studio",
  parts: "Parts of the studio",
  tabs: { design: "Design", watch: "Watch", solve: "Solve", print: "Print" },
  cancel: "Cancel",
  automatic: "Automatic",
  ruledOut: (choices: readonly string[]) => `Not with the other options as they are: ${choices.join(", ")}.`,
  sizes: { small: "Small", medium: "Medium", large: "Large", huge: "Huge" },
  folds: {
    size: "Exact size and floors",
    variations: "Loops, bridges and mud",
    ends: "Start and goal",
    method: "Algorithm and seed",
  },
  moreOptions: "More options",

  options: "Options",
  plain: "Plain",
  wordExample: "Mia",
  fileChosen: "The shape comes from your file.",
  dropPicture: "Drop the picture to shape the maze",
  any: "Any",
  missedGrade: (asked: string, nearest: string) =>
    `No maze of this shape and size came out ${asked}. This one is ${nearest}, the nearest.`,
  rings: "Rings",
  tiles: "Count in block tiles",
  position: "row,column",
  editsLeft: "This is a new maze, without your edits.",
  another: "Another",
  making: "Making the maze…",
  drawing: "Drawing the maze…",
  play: "Play",
  play3d: "Play in 3D",
  print: "Print or download",
  copyLink: "Copy link",
  copyCommand: "Copy command",
  linkCopied: "Link copied.",
  noLink: "This maze is too large for a link. Download it as JSON under Print, and share that.",
  commandCopied: "Command copied.",
  commandNeedsFile: "Command copied. It needs the maze's JSON file, which is under Print.",
  analysis: "Analysis",
  showWay: "Show the way",
  nearStart: "Near the start",
  farFromStart: "Far",
  checking: "Checking…",
  solvable: (steps: string) => `Solvable in ${steps} ${steps === "1" ? "step" : "steps"}`,
  unsolvable: "No way through",
  figures: {
    difficulty: "Difficulty",
    effort: "A walker’s steps",
    cost: "Cost of the way",
    turns: "Turns",
    decisions: "Decisions",
    cells: "Cells",
    deadEnds: "Dead ends",
    junctions: "Junctions",
    loops: "Loops",
    regions: "Separate regions",
    perfect: "Perfect",
  },
  yes: "Yes",
  no: "No",
  model:
    "A perfect maze has one way between any two cells. The grade comes from simulated walkers, not from tests on people.",

  maze: "Maze editor",
  undo: "Undo",
  redo: "Redo",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Show the whole maze",
  mouse: "Click a wall to remove it, or a gap to add one. Drag the start or the goal.",
  touch: "Tap to add or remove a wall. Drag the ends.",
  far: "Zoom in to change the walls.",
  keys: "Arrows move, Space picks a wall, Enter adds or removes it. S and G place the start and the goal.",
  place: (row: number, col: number, floor?: number) =>
    `row ${row}, column ${col}${floor === undefined ? "" : `, floor ${floor + 1}`}`,
  wall: (to: string) => `Wall toward ${to}.`,
  passage: (to: string) => `Passage toward ${to}.`,
  wallTile: "Wall.",
  floorTile: "Floor.",
};
