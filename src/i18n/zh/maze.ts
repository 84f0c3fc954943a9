import type { Catalog } from "../languages.ts";
import { option } from "../message.ts";

export const maze: Catalog["maze"] = {
  unknownChoice: (name, given, choices) => `${option(name)} 不能是 ${given}。可选：${choices.join("、")}。`,
};
