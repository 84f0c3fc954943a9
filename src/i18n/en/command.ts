// The command line: its notes and refusals.

import { messages, option } from "../message.ts";

export const command = {
  error: (cause: string) => `error: ${cause}`,
  givenTwice: (name: string) => `${option(name)} is given twice, with different values. Give it once.`,
  outOfMemory: "There is not enough memory for this maze.",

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
};

export const COMMAND = /* @__PURE__ */ messages("command", command);
