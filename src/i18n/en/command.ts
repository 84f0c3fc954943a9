// The command line: its notes and refusals.

import { messages, option } from "../message.ts";
import { grouped } from "../numbers.ts";

function counted(count: number, what: string): string {
  return `${grouped(count)} ${what}${count === 1 ? "" : "s"}`;
}

function orRather(similar: readonly string[]): string {
  return similar.length > 0 ? ` (Did you mean ${similar.join(" or ")}?)` : "";
}

const ENDS_FROM = {
  options: "as chosen",
  marks: "as marked",
  guess: "partly guessed: only one is marked",
  openings: "at the openings",
  contest: "as in a micromouse contest",
  corners: "in the corners",
};

type EndsFrom = keyof typeof ENDS_FROM;

export const command = {
  error: (cause: string) => `error: ${cause}`,
  unexpected: (description: string) => description,
  inWords: (words: string) => words,
  outOfMemory: "There is not enough memory for this maze.",

  // The arguments
  unknownOption: (flag: string, similar: readonly string[]) => `unknown option '${flag}'${orRather(similar)}`,
  unknownCommand: (name: string, similar: readonly string[]) =>
    `unknown command '${name}'${orRather(similar) || ". See mazewright --help."}`,
  orRather: (refusal: string, similar: readonly string[]) => refusal + orRather(similar),
  unknownList: (given: string, lists: readonly string[]) =>
    `There is no list of ${given}. Choose from: ${lists.join(", ")}.`,
  missingArgument: (name: string) => `missing required argument '${name}'`,
  optionMissingArgument: (flag: string) => `option '${flag}' needs a value`,
  excessArguments: (name: string, stray: string, similar: readonly string[]) =>
    `too many arguments for '${name}': ${stray}${orRather(similar) || ". Give one maze at a time, and put a value with spaces in quotes."}`,
  givenTwice: (name: string) => `${option(name)} is given twice, with different values. Give it once.`,
  onlyRings: (grid: string, rings: string) =>
    `A ${grid} grid has rings but no columns to choose: making ${rings} rings.`,
  notForCode: (name: string) => `${option(name)} is for text, and this maze is a code.`,
  onlyForReading: (name: string) => `${option(name)} is for a maze that is read from text.`,
  onlyForMaking: (name: string) => `${option(name)} is for a new maze, and one is given already.`,
  notOnPicture: (name: string) =>
    `${option(name)} has no effect on your own picture. To draw it anew, use convert ${option("solution")}.`,
  onlyOnPicture: `This maze lies on no square grid, so its way can only be drawn on the picture, with -o solved.png, or given by ${option("json")}.`,
  notWithoutGrid: (name: string) => `${option(name)} has no effect on a picture whose maze lies on no square grid.`,
  needsFlag: (name: string, needed: string) => `${option(name)} has no effect without ${option(needed)}.`,
  fontUnused: `${option("font")} is for ${option("text")}, and for PDF pages.`,
  colorUnused: `${option("solutionColor")} colors the way: add ${option("solution")} to draw it.`,
  jsonTakesOutput: (format: string) => `${option("json")} takes standard output: give the ${format} a file with -o.`,
  playOneThing: `Play one thing at a time: a ${option("level")}, the ${option("daily")} maze, the day's ${option("puzzle")}, or a maze of your own.`,
  notStreamed: (limit: number, formats: readonly string[]) =>
    `Past ${grouped(limit)} cells a maze is written as it is made: as ${formats.join(", ")}, with no solution, heat map or difficulty.`,

  // Files
  cannot: (action: string, cause: string) => `Cannot ${action}: ${cause}.`,
  read: (name: string) => `read ${name}`,
  write: (name: string) => `write ${name}`,
  writeStandardOutput: "write to standard output",
  serve: (port: number) => `serve on port ${port}`,
  standardInput: "standard input",
  isFolder: "it is a folder",
  noFolder: "its folder does not exist",
  tooLarge: (megabytes: number) => `the limit is ${megabytes} MB`,
  /** `description` is the system's own, in English. */
  systemCause: (_code: string, description: string) => description,
  isInput: (name: string) => `${name} is an input. Write to another name.`,
  noFileName: "-o needs the name of a file.",
  binaryOnTerminal: "That format is binary and would garble the terminal. Name a file with -o.",
  svgOnTerminal: "Text cannot show this maze, so that is its SVG. To see it, add -o maze.png.",
  unknownExtension: (extension: string, known: readonly string[]) =>
    `No format has the extension ${extension}. Use ${known.join(", ")}, or name one with ${option("format")}.`,
  onLine: (line: number, cause: string) => `Line ${line}: ${cause}`,
  someHaveNoWay: (count: number, total: number) => `${grouped(count)} of ${grouped(total)} mazes have no solution.`,
  tooManyFiles: (limit: number) => `A batch is written to at most ${grouped(limit)} files.`,
  batchNeedsJson: (name: string) => `For a batch, ${option(name)} needs ${option("json")}.`,
  batchAsJson: `With ${option("json")}, a batch is described and not drawn. Leave it out to draw the ways.`,
  animationFormat: "An animation is a .gif or an .svg file.",
  notForAnimation: (name: string) => `${option(name)} has no effect on an animation.`,
  needsOwnFiles: (format: string, extension: string) =>
    `Each ${format} maze needs a file of its own. Name them with -o, as in -o maze${extension}.`,
  writtenTwice: (name: string) => `Two of the results would go to ${name}. Give each a file of its own.`,
  pdfAsBookFile: (name: string) => `${name} stands where a book file would. To write the book there, put -o before it.`,
  bookIsPdf: (name: string) => `A book is a PDF, so ${name} should end in .pdf.`,
  paste: "Paste the text, then press Ctrl-D.",
  keptTileset: (name: string) => `Kept ${name} as the tileset. Remove it to get a new one.`,

  // Progress
  reading: "Reading the maze",
  making: "Making the maze",
  solving: "Solving the maze",
  analyzing: "Analyzing the maze",
  writing: "Writing the maze",
  makingMany: "Making the mazes",
  writingMany: "Writing the mazes",
  writingPages: "Writing the pages",

  // Results
  code: (code: string) => `Code: ${code}`,
  seed: (seed: string) => `Seed: ${seed}`,
  seedForCode: (seed: string) => `Seed: ${seed} (this shape is too detailed for a code)`,
  bookMade: (puzzles: number, pages: number, seed: string) =>
    `${counted(puzzles, "puzzle")} on ${counted(pages, "page")}.${seed && ` Seed: ${seed}`}`,
  size: (rows: number, cols: number | undefined, unit: "cell" | "tile", floors: number) =>
    (cols ? `${rows}×${cols} ${unit}s` : counted(rows, "ring")) + (floors > 1 ? ` on ${floors} floors` : ""),
  solved: (steps: number, cost: number | undefined, from: string, to: string, size: string, ends: EndsFrom) =>
    `${steps} step${steps === 1 ? "" : "s"}${cost === undefined ? "" : `, costing ${cost},`} from ${from} to ${to} in a maze of ${size}, with the ends ${ENDS_FROM[ends]}.`,
  traced: (length: number, from: string, to: string, ends: EndsFrom, isDrawn: boolean) =>
    `A way of ${counted(length, "pixel")} leads from ${from} to ${to}, with the ends ${ENDS_FROM[ends]}.${isDrawn ? "" : " To see it, add -o solved.png."}`,
  noWay: (from: string, to: string | undefined, ends: EndsFrom) =>
    `There is no way from ${from} to ${to ?? "any goal"}, with the ends ${ENDS_FROM[ends]}.`,

  // The server
  portInUse: (port: number) => `Port ${port} is in use. Choose another with ${option("port")}.`,
  running: "Mazewright is running at that address. Press Ctrl-C to stop.",
  noBrowser: "No browser could be started: open the address yourself.",
};

export const COMMAND = /* @__PURE__ */ messages("command", command);

/** The table that `analyze` prints. */
export const analysis = {
  labels: {
    size: "Size",
    ends: "Ends",
    cells: "Cells",
    passages: "Passages",
    deadEnds: "Dead ends",
    junctions: "Junctions",
    loops: "Loops",
    regions: "Regions",
    perfect: "Perfect",
    rules: "Rules",
    steps: "Steps",
    walkingSteps: "Rule off",
    lostPositions: "Traps",
    cost: "Cost",
    turns: "Turns",
    decisions: "Decisions",
    effort: "Effort",
    difficulty: "Difficulty",
  },
  size: (size: string, grid: string) => `${size}, ${grid}`,
  ends: (from: string, to: string, source: EndsFrom) => `${from} to ${to} (${ENDS_FROM[source]})`,
  yes: "yes",
  no: "no",
  noWay: "no way through",
  walkingSteps: (steps: number) => `${steps} step${steps === 1 ? "" : "s"}`,
  lostPositions: (count: number) =>
    count === 0 ? "none" : `${count} position${count === 1 ? "" : "s"} with no way to win`,
  difficulty: (grade: string, score: number) => `${grade.toLowerCase()} (score ${score})`,
};
