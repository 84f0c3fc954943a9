// The command's help. What each option of the library does is in options.ts.

import type { OptionWords } from "./options.ts";

export const help = {
  about: "Make, solve, draw and play mazes.",
  /** By the title that commander gives each section. */
  titles: {} as Readonly<Record<string, string>>,
  examplesTitle: "Examples:",
  showHelp: "show this help",
  showCommandHelp: "show the help of a command",
  showVersion: "show the version",
  maze: "a text or picture file, - for standard input, or a maze code",
  flag: (does: string, choices: readonly (string | number)[], usual?: string) =>
    does + (choices.length > 0 ? `: ${choices.join(", ")}` : "") + (usual ? ` (default: ${usual})` : ""),
  negated: (does: string) => `do not ${does}`,

  /** In the order that the help shows them. */
  groups: {
    solving: "The way:",
    book: "The book:",
    size: "The maze:",
    shape: "Its shape:",
    method: "How it is made:",
    variations: "Variations:",
    puzzle: "Puzzles:",
    ends: "Its ends:",
    reading: "Where text could mean two things:",
    picture: "What is drawn:",
    look: "The look:",
    model: "STL models (in millimeters, as --cell and --wall then are):",
    page: "PDF pages:",
  },

  /** The command's own options, and those that one command reads in a way of its own. */
  flags: {
    language: { help: "of messages, and of the words in a picture or a PDF", otherwise: "the locale's, for messages" },
    output: { help: "the extension gives the format", otherwise: "standard output" },
    format: { help: "in place of an extension" },
    port: { help: "the port to serve on; 0 takes any free one", otherwise: "4747, or the next free one" },
    open: { help: "open a browser, only print the address" },
    level: { help: "a level of the campaign" },
    daily: { help: "today's maze, the same for everyone" },
    fog: { help: "see only what your lantern lights" },
    outline: { help: "a built-in shape, such as heart or dinosaur: see mazewright list outlines" },
    json: { help: "print the result as JSON" },
    "generate count": { help: "make this many different ones: numbered files, or JSON Lines" },
    "book output": { help: "the PDF file", otherwise: "standard output" },
    "book size": { help: "in cells, or one number: both sides, or the rings", otherwise: "what fills the page" },
    "book difficulty": { help: "a range to rise through, such as easy..hard, or one grade" },
  } as Readonly<Record<string, Pick<OptionWords, "help" | "otherwise"> | undefined>>,

  commands: {
    web: "Play and design mazes in the browser",
    play: "Play in the terminal",
    generate: "Make a maze",
    solve: "Find the way through a maze",
    analyze: "Count what is in a maze, and grade it",
    convert: "Write a maze in another format",
    book: "Make a PDF of puzzles to print, with an answer key",
    list: "Print the built-in names, one a line",
  },

  /** What each example is for. Their command lines are with the commands. */
  examples: {
    browser: "play in the browser",
    terminal: "play in the terminal",
    picture: "make a picture",
    puzzles: "print puzzles with an answer key",
    more: "see all that a command can do",
    port: "serve it on a port of your choice",
    campaign: "the campaign",
    daily: "today's maze",
    ownMaze: "a maze of your own",
    fromPicture: "one from a picture",
    withWay: "print a maze and its way",
    round: "a round maze with the goal in the middle",
    name: "a name as a maze",
    hard: "a hard one, the same every time",
    levels: "ten levels for a game",
    inText: "draw the way in text",
    onPicture: "solve a picture of a maze, and draw the way on it",
    micromouse: "a micromouse maze",
    between: "between two places",
    howHard: "how hard is it?",
    measure: "measure an algorithm",
    toPicture: "text to a picture",
    toTiles: "a picture to a tile map",
    saved: "show a saved maze and its way",
    worksheets: "thirty different worksheets and their key",
    sheet: "one sheet with a name on it",
    pack: "four a page, in three shapes",
    bound: "a book to bind",
    art: "the pictures that --start-art and --goal-art take",
    outlines: "the shapes that --outline takes",
    scan: "with QR codes that open each in your app",
  },
};
