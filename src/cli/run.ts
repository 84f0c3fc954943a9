import { COMMAND } from "../i18n/en/command.ts";
import { ANALYZE } from "./analyze.ts";
import { BOOK } from "./book.ts";
import { CONVERT } from "./convert.ts";
import { failedTo, reportFailure } from "./failure.ts";
import { GENERATE } from "./generate.ts";
import { LIST } from "./list.ts";
import { PLAY } from "./play-command.ts";
import { createProgram } from "./program.ts";
import { SOLVE } from "./solve.ts";
import { chooseLanguage } from "./voice.ts";
import { WEB } from "./web.ts";

async function dispatch(): Promise<void> {
  await chooseLanguage();
  const program = createProgram([WEB, PLAY, GENERATE, SOLVE, ANALYZE, CONVERT, BOOK, LIST], {
    browser: "web",
    terminal: "play",
    picture: "generate --outline heart -o heart.png",
    onPicture: "solve screenshot.png -o solved.png",
    puzzles: "book --count 30 -o puzzles.pdf",
    more: "generate --help",
  });
  if (process.argv.length > 2) await program.parseAsync();
  else program.outputHelp();
}

export function run(): Promise<void> {
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") reportFailure(failedTo(COMMAND.writeStandardOutput, error));
    process.exit();
  });
  process.stderr.on("error", () => {});
  return dispatch().catch(reportFailure);
}
