import { FLAG, wholeNumber } from "../options/kinds.ts";
import type { FlagsOf } from "./flags.ts";
import type { Subcommand } from "./program.ts";

const OWN = { port: { kind: wholeNumber(0, 65_535) }, open: { kind: FLAG, default: true } };

export const WEB: Subcommand<FlagsOf<typeof OWN>> = {
  name: "web",
  own: OWN,
  examples: { browser: "web", port: "web --port 8080 --no-open" },
  run: async ({ port, open = true }) => (await import("./serve.ts")).serveApp(port, open),
};
