// Commander, set up from the commands' descriptions and made to speak the user's language.

import { Command, type ErrorOptions } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { COMMAND } from "../i18n/en/command.ts";
import type { Catalog } from "../i18n/languages.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError } from "../maze/error.ts";
import type { Table } from "../options/option.ts";
import { PAGE_OPTIONS } from "../options/print.ts";
import { addFlags, groupedOptions } from "./flags.ts";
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

/** By commander's code for a slip. */
const SLIPS: Readonly<Record<string, ((name: string, similar: string[]) => Message) | undefined>> = {
  "commander.unknownOption": COMMAND.unknownOption,
  "commander.unknownCommand": COMMAND.unknownCommand,
  "commander.missingArgument": COMMAND.missingArgument,
  "commander.optionMissingArgument": COMMAND.optionMissingArgument,
  "commander.excessArguments": COMMAND.excessArguments,
};

/** What people type for a flag that is spelled nothing like it. */
const GUESSES: Readonly<Record<string, readonly string[]>> = {
  "--size": ["--rows", "--cols", "--columns", "--width"],
  "--count": ["--pages", "--number", "-n"],
  "--outline": ["--shape"],
};

class Program extends Command {
  override createCommand(name?: string): Command {
    return new Program(name);
  }

  /** Commander gives the name in quotes, and any that are like it in parentheses on a line after. */
  override error(text: string, { code = "" }: ErrorOptions = {}): never {
    const [, name = "", rest = ""] = /'(.*)'(.*)/s.exec(text) ?? [];
    const meant = Object.keys(GUESSES).filter((flag) => GUESSES[flag].includes(name.split("=")[0]) && this.has(flag));
    const similar = meant.length > 0 ? meant : (rest.match(/[\w-]+(?=,|\?\))/g) ?? []);
    throw new MazeError(SLIPS[code]?.(name, similar) ?? COMMAND.unexpected(text));
  }

  private has(flag: string): boolean {
    return this.options.some(({ long }) => long === flag);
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
    addFlags(command, process.argv.includes(name) ? table : own, given);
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
