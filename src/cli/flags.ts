// The table of options as flags, each with its line of help.

import { Option as Flag, type Command } from "commander";
import { COMMAND } from "../i18n/en/command.ts";
import type { Message } from "../i18n/message.ts";
import { MazeError } from "../maze/error.ts";
import type { Field } from "../options/kinds.ts";
import { parseOption, type Option, type Table, type ValuesOf } from "../options/option.ts";
import { namesLike } from "../options/similar.ts";
import { labelOfChoice, wordsOfOption } from "../options/words.ts";
import { catalog, flagOf, helpWords } from "./voice.ts";

/** What the flags of a table give: a path for each file, and a switch for what the command works out itself. */
export type FlagsOf<Of extends Table> = {
  readonly [Name in keyof Of]?: Name extends "mask" | "font" | "startArt" | "goalArt"
    ? string
    : Name extends "solution" | "heat"
      ? boolean
      : ValuesOf<Of>[Name];
};

const PLACEHOLDERS: Partial<Record<Field, string>> = {
  number: "n",
  share: "0..1",
  choice: "name",
  position: "ROW,COL",
};

/** A longer list is left to `mazewright list`. */
const MOST_CHOICES = 20;

/** The options that have a flag, group by group. */
export function groupedOptions(table: Table): Table {
  const groups: (string | undefined)[] = Object.keys(helpWords.groups);
  const entries = Object.entries(table).filter(([, { group }]) => group !== undefined);
  return Object.fromEntries(entries.sort(([, a], [, b]) => groups.indexOf(a.group) - groups.indexOf(b.group)));
}

/**
 * Adds a flag for each option. `given` receives the checked values of those that are typed, and no defaults.
 * Commander's own values are not used, since there the last of two wins in silence.
 */
export function addFlags(command: Command, table: Table, given: Record<string, unknown>): void {
  for (const [name, option] of Object.entries(table)) {
    for (const flag of flagsOf(name, option)) {
      flag.description = describe(command.name(), name, option);
      command.addOption(option.group ? flag.helpGroup(helpWords.groups[option.group]) : flag);
      command.on(`option:${flag.name()}`, (text?: string | null) => {
        if (text && isNextFlag(text, flag, command)) throw new MazeError(COMMAND.optionMissingArgument(flag.flags));
        const isPath = option.kind.field === "file" || option.kind.field === "art";
        const value = isSwitch(option) ? !flag.negate : isPath ? text : valueOf(table, name, text ?? "");
        const isChanged = name in given && JSON.stringify(given[name]) !== JSON.stringify(value);
        if (isChanged) throw new MazeError(COMMAND.givenTwice(name));
        given[name] = value;
      });
    }
  }
}

/** Commander takes whatever follows a flag for its value. After `=`, that is meant. */
function isNextFlag(text: string, flag: Flag, { options }: Command): boolean {
  return (
    options.some(({ short, long }) => text === short || text === long) && !process.argv.includes(`${flag.long}=${text}`)
  );
}

/** The refusal of an unknown choice also names those that are like it, by name or by label. */
function valueOf(table: Table, name: string, text: string): unknown {
  try {
    return parseOption(table, name, text);
  } catch (error) {
    if (!(error instanceof MazeError) || error.reason.key !== "maze.unknownChoice") throw error;
    const labelsOf = (choice: string): string[] => [undefined, catalog].map((own) => labelOfChoice(own, name, choice));
    const similar = namesLike(text, table[name].kind.choices?.map(String) ?? [], labelsOf);
    throw new MazeError(COMMAND.orRather(error.reason, similar));
  }
}

function isSwitch({ kind }: Option): boolean {
  return kind.field === "flag" || kind.field === "result";
}

function flagsOf(name: string, option: Option): Flag[] {
  const { kind, placeholder = PLACEHOLDERS[kind.field] ?? kind.field } = option;
  const [on, off] = [flagOf(name), flagOf(name, "false")];
  if (!isSwitch(option)) {
    // An option that is off by default may be switched on with no value.
    const value = option.default === false ? `[${placeholder}]` : `<${placeholder}>`;
    return [new Flag(`${name === "output" ? "-o, " : ""}${on} ${value}`)];
  }
  if (option.default !== undefined || kind.field === "result") return [new Flag(option.default ? off : on)];
  const both = new Flag(on);
  both.flags = `${on}, ${off}`;
  return [both, new Flag(off).hideHelp()];
}

function describe(commandName: string, name: string, option: Option): string {
  const { flags, flag, negated } = helpWords;
  const { help, otherwise } = flags[`${commandName} ${name}`] ?? flags[name] ?? wordsOfOption(catalog, name);
  if (option.default === true) return negated(help);
  const usual = option.default as string | number | false | undefined;
  const { choices = [] } = option.kind;
  return flag(help, choices.length > MOST_CHOICES ? [] : choices, otherwise ?? (usual ? String(usual) : undefined));
}

/** Refuses the first of these options that was given, rather than pass over it. */
export function refuseFlags(names: readonly string[], flags: object, reason: (name: string) => Message): void {
  const given = names.find((name) => name in flags);
  if (given !== undefined) throw new MazeError(reason(given), "unsupported");
}
