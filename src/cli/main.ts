#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { COMMAND } from "../i18n/en/command.ts";
import { MazeError, spellControls } from "../maze/error.ts";
import { addWeb } from "./web.ts";
import { examples } from "./help.ts";
import { failedTo, reportFailure } from "./failure.ts";
import { addAnalyze } from "./analyze.ts";
import { addBook } from "./book.ts";
import { addConvert } from "./convert.ts";
import { addGenerate } from "./generate.ts";
import { addPlay } from "./play-command.ts";
import { addSolve } from "./solve.ts";

const program = new Command("mazewright")
  .description("Make, solve, draw and play mazes.")
  .version(manifest.version)
  .exitOverride()
  // Commander quotes what was typed, which may hold terminal escapes.
  .configureOutput({
    outputError: (text, write) => write(`${spellControls(text.trim().replace(/\n\(Did/, " (Did"))}\n`),
  })
  .addHelpText(
    "after",
    examples([
      ["web", "play in the browser"],
      ["play", "play in the terminal"],
      ["generate --outline heart -o heart.png", "make a picture"],
      ["solve screenshot.png -o solved.png", "solve a picture of a maze"],
      ["book --count 30 -o puzzles.pdf", "print puzzles with an answer key"],
      ["generate --help", "see all that a command can do"],
    ]),
  );

for (const add of [addWeb, addPlay, addGenerate, addSolve, addAnalyze, addConvert, addBook]) add(program);
for (const command of program.commands) refuseRepeats(command);

/** Commander would let the last of two values win in silence. */
function refuseRepeats(command: Command): void {
  const given = new Map<string, string>();
  for (const option of command.options) {
    command.on(`option:${option.name()}`, (value?: string) => {
      const [name, typed] = [option.attributeName(), `${option.name()}=${value}`];
      if ((given.get(name) ?? typed) !== typed) throw new MazeError(COMMAND.givenTwice(name));
      given.set(name, typed);
    });
  }
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(failedTo(COMMAND.writeStandardOutput, error));
  process.exit();
});
process.stderr.on("error", () => {});

// Not a top-level await: the parts that load on demand import from this very file.
if (process.argv.length > 2) program.parseAsync().catch(reportFailure);
else program.outputHelp();
