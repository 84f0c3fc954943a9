// A lint rule: each folder under src/ imports only the folders listed for it, and a folder that is not listed
// imports nothing. docs/architecture.md says why. Plain JavaScript, because the linter loads it in Node 20.

import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

const CORE = ["i18n", "maze", "options"];
const MAKING = [...CORE, "solve", "generate", "code"];
const LIBRARY = [...MAKING, "platform", "raster", "shapes", "draw", "read", "write", "print", "book"];

const MAY_IMPORT = {
  i18n: [],
  maze: ["i18n", "platform"],
  platform: ["i18n", "maze", "generate", "shapes"],
  // An option's choices are the keys of the table that serves them.
  options: ["i18n", "maze", "platform", "solve", "generate", "shapes", "draw", "print"],
  solve: CORE,
  draw: [...CORE, "platform", "shapes"],
  raster: ["i18n", "maze", "platform"],
  shapes: [...CORE, "platform", "raster", "read"],
  generate: [...CORE, "platform", "solve", "shapes"],
  code: [...CORE, "generate", "shapes"],
  read: [...MAKING, "platform", "raster", "shapes", "draw", "write"],
  write: LIBRARY,
  print: [...MAKING, "platform", "shapes", "draw"],
  book: LIBRARY,
  game: MAKING,
  cli: [...LIBRARY, "print.ts", "game", "node"],
  web: [...LIBRARY, "game"],
  "platform/node": ["i18n", "maze", "generate", "shapes", "platform", "node"],
  "index.ts": LIBRARY,
  "files.ts": LIBRARY,
  "print.ts": LIBRARY,
};

/** The folder of src/ that holds a file, at the depth at which the table knows it. */
function layerOf(file) {
  const [top, next] = relative(SOURCE, file).split(sep);
  return `${top}/${next}` in MAY_IMPORT ? `${top}/${next}` : top;
}

/** Undefined for a package, or for data. */
function layerImported(specifier, file) {
  if (specifier.startsWith("node:")) return "node";
  if (specifier.startsWith("#platform/")) return "platform";
  return /^\..*\.tsx?$/.test(specifier) ? layerOf(resolve(dirname(file), specifier)) : undefined;
}

function create(context) {
  const own = layerOf(context.filename);
  const check = ({ source }) => {
    const other = typeof source?.value === "string" ? layerImported(source.value, context.filename) : undefined;
    if (other === undefined || other === own || MAY_IMPORT[own]?.includes(other)) return;
    context.report({ node: source, message: `${own} may not import ${other}: see scripts/layers.js.` });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

export default { meta: { name: "mazewright" }, rules: { layers: { create } } };
