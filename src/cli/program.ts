// Commander, set up from the commands' descriptions and made to speak the user's language.

import { Command, type ErrorOptions } from "commander";
import manifest from "../../package.json" with { type: "json" };
import type { Catalog } from "../i18n/languages.ts";
import { MazeError } from "../maze/error.ts";
import type { Table } from "../options/option.ts";
import { PAGE_OPTIONS } from "../options/print.ts";
import { addFlags, groupedOptions } from "./flags.ts";
import { slipOf } from "./slips.ts";
import { widthOf, wrap } from "./text-width.ts";
import { helpWords } from "./voice.ts";

/** Command lines, each under the name of its purpose in the catalog. */
export type Examples = Partial<Record<keyof Catalog["help"]["examples"], string>>;

export interface Subcommand<Flags = never> {
  readonly name: keyof Catalog["help"]["commands"];
  readonly argument?: "<maze>" | "[maze]" | "<what>" | "[file]";
  /** What the argument may be, where it is not a maze. */
  readonly choices?: readonly string[];
  /** The options that only the command line has. */
  readonly own: Table;
  /** Those of the library. */
  readonly options?: Table;
  readonly examples: Examples;
  run(flags: Flags, source: string): Promise<void>;
}

class Program extends Command {
  /** The options that it has flags for. */
  table: Table = {};

  override createCommand(name?: string): Program {
    return new Program(name);
  }

  override error(text: string, { code = "" }: ErrorOptions = {}): never {
    throw new MazeError(slipOf(code, text, this, this.table));
  }
}

export function createProgram(subcommands: readonly Subcommand[], examples: Examples): Command {
  const words = helpWords;
  const given: Record<string, unknown> = {};
  const program = new Program("mazewright")
    .description(words.about)
    .exitOverride()
    .helpOption("-h, --help", words.showHelp)
    .helpCommand("help [command]", words.showCommandHelp)
    .configureHelp({
      showGlobalOptions: true,
      displayWidth: widthOf,
      boxWrap: (text, width) => wrap(text, width).join("\n"),
      styleTitle: (title) => words.titles[title] ?? title,
    })
    .addHelpText("after", helpOf(examples));
  addFlags(program, { language: { ...PAGE_OPTIONS.language, group: undefined } }, given);
  program.version(manifest.version, undefined, words.showVersion);

  for (const subcommand of subcommands) {
    const { name, argument, choices, own, options } = subcommand;
    const command = program.command(name).description(words.commands[name]);
    if (argument)
      command.argument(argument, choices?.join(", ") ?? (argument === "[file]" ? words.bookFile : words.maze));
    const { language: _global, ...table } = { ...own, ...groupedOptions(options ?? {}) };
    // Making the flags of every command would show in the start-up.
    command.table = process.argv.includes(name) ? table : own;
    addFlags(command, command.table, given);
    command.addHelpText("after", helpOf(subcommand.examples));
    command.action(() => subcommand.run(given as never, command.args[0]));
  }
  return program;
}

function helpOf(examples: Examples): string {
  const purposes: Readonly<Record<string, string>> = helpWords.examples;
  const lines = Object.entries(examples).map(([name, line]) => `  # ${purposes[name]}\n  mazewright ${line}`);
  return `\n${helpWords.examplesTitle}\n${lines.join("\n\n")}`;
}
