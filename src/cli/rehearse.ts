// A large maze takes seconds and much memory to make, so what its writer would refuse is found out first.

import { layOut } from "../draw/layout.ts";
import { checkFitsPage } from "../print/figure.ts";
import { resolveDesign } from "../print/options.ts";
import { checkPngSize } from "../write/png/png.ts";
import { checkModelSize } from "../write/stl/stl.ts";
import { writeMaze } from "../write/writers.ts";
import { build } from "../generate/build.ts";
import { GRIDS } from "../maze/lattices/index.ts";
import type { Spec } from "../maze/spec.ts";
import { formatFor, writeOptionsOf, type OutputFlags } from "./write-flags.ts";

const SMALL = { rows: 12, cols: 12, floors: 1, mask: undefined, origin: undefined, start: undefined, goal: undefined };

export async function rehearse(spec: Spec, flags: OutputFlags): Promise<void> {
  const { grid, floors, mask } = spec;
  // A slight weave might leave so small a maze with no crossing.
  const sample = build({ ...spec, ...SMALL, weave: Math.ceil(spec.weave) });
  const format = formatFor(sample, flags);
  const options = await writeOptionsOf(format, flags);

  const lattice = GRIDS[grid].lattice(spec.rows, spec.cols);
  const cells = floors * (mask?.reduce((sum, cell) => sum + cell, 0) ?? lattice.cellCount);
  if (format === "stl") checkModelSize(cells);
  if (format === "pdf") checkFitsPage(cells, resolveDesign(options).paper);
  if (format === "svg" || format === "png") {
    const layout = layOut(
      { lattice, isSquare: grid === "square", floors, unit: "cell", hasWeave: spec.weave > 0 },
      options,
    );
    if (format === "png") checkPngSize(layout, lattice);
  }
  // Writers check their options before the first chunk, which nobody asks for here.
  await writeMaze(sample, format, { ...options, floor: undefined });
}
