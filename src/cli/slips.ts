// A command line that cannot be parsed: what is wrong with it, and what was probably meant.

import { existsSync } from "node:fs";
import type { Command } from "commander";
import { COMMAND } from "../i18n/en/command.ts";
import type { Message } from "../i18n/message.ts";
import { quote } from "../maze/error.ts";
import type { Table } from "../options/option.ts";
import { namesLike } from "../options/similar.ts";
import { flagOf } from "./voice.ts";

/** What people type for a command or a flag that is spelled nothing like it. */
const GUESSES: Readonly<Record<string, readonly string[]>> = {
  generate: ["make", "create", "new"],
  book: ["print", "pdf", "worksheet"],
  web: ["studio", "start", "serve"],
  "--version": ["v", "version"],
  "--size": ["rows", "cols", "columns", "width"],
  "--count": ["pages", "number", "n"],
  "--outline": ["shape"],
  "--format": ["to", "type"],
  "--goal": ["end", "finish", "exit"],
  "--text": ["name", "word"],
  "--difficulty": ["level", "grade"],
  "--solver": ["algorithm"],
  "--solution": ["solve", "solved", "answer", "path"],
  "--no-answers": ["no-key", "no-solution", "no-solutions"],
};

/** What a stray argument looks like that belongs after a flag. */
const VALUES: readonly [flag: string, looks: RegExp][] = [
  ["--size", /^\d+[x×]\d+$/],
  ["--output", /\.[a-z]{3,5}$/],
];

/** From commander's own message, which has a name in quotes, and any that are like it in parentheses after that. */
export function slipOf(code: string, text: string, command: Command, table: Table): Message {
  const [, name = "", rest = ""] = /'(.*)'(.*)/s.exec(text) ?? [];
  const spelledAlike = rest.match(/[\w-]+(?=,|\?\))/g) ?? [];
  switch (code) {
    case "commander.unknownOption":
      return COMMAND.unknownOption(name, meantBy(name, command, table, spelledAlike));
    case "commander.unknownCommand":
      return COMMAND.unknownCommand(name, meantBy(name, command, table, spelledAlike));
    case "commander.missingArgument":
      return COMMAND.missingArgument(name);
    case "commander.optionMissingArgument":
      return COMMAND.optionMissingArgument(name);
    case "commander.excessArguments": {
      const stray = command.args[command.registeredArguments.length];
      return COMMAND.excessArguments(name, quote(stray), placesFor(stray, command, table));
    }
    default:
      return COMMAND.unexpected(text);
  }
}

function meantBy(typed: string, command: Command, table: Table, spelledAlike: readonly string[]): readonly string[] {
  const word = typed.replace(/^\p{Pd}+|=.*/gsu, "");
  const names = [...command.commands.map((own) => own.name()), ...flagsIn(command)];
  const kinds = [
    names.filter((name) => name === `--${word}` || GUESSES[name]?.includes(word)),
    // `--hard` is `--difficulty hard`.
    Object.keys(table).flatMap((name) => (table[name].kind.choices?.includes(word) ? flagOf(name, word) : [])),
    namesLike(
      word,
      names.filter((name) => word.length > 2 && name.includes(word)),
    ),
    spelledAlike,
  ];
  return kinds.find((meant) => meant.length > 0) ?? [];
}

/** A word processor turns `--` into a dash, and then the flag passes for an argument. */
function placesFor(stray: string, command: Command, table: Table): readonly string[] {
  if (/^\p{Pd}/u.test(stray)) return meantBy(stray, command, table, []);
  // A file that is there is a second input, and must not be offered as the output.
  if (existsSync(stray)) return [];
  const isFree = (flag: string): boolean =>
    flagsIn(command).includes(flag) && command.getOptionValue(flag.slice(2)) === undefined;
  return VALUES.flatMap(([flag, looks]) => (looks.test(stray) && isFree(flag) ? `${flag} ${stray}` : []));
}

function flagsIn({ options }: Command): string[] {
  return options.flatMap(({ long }) => long ?? []);
}
