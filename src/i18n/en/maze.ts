// Refusals while making, solving and coding a maze.

import { messages, option } from "../message.ts";

export const maze = {
  unknownChoice: (name: string, given: string, choices: readonly string[]) =>
    `${option(name)} cannot be ${given}. Choose from: ${choices.join(", ")}.`,
};

export const MAZE = /* @__PURE__ */ messages("maze", maze);
