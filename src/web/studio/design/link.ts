// A design, and the address that names it.
//
//     #studio/design?maze=CODE&outline=heart&seed=owl&edits=w3.4-1_s0.2
//
// The code decides the walls, and the options only fill in the form. A maze with no code is made again from the
// options. One that was read is `held` on this device, as are the files among the options.

import { askedSize } from "../../../generate/size.ts";
import { STUDIO } from "../../../i18n/en/studio.ts";
import { MazeError } from "../../../maze/error.ts";
import { cellUnder } from "../../../maze/geometry.ts";
import type { Grid } from "../../../maze/grid.ts";
import { organicEngine } from "../../../maze/lattices/organic/organic.ts";
import type { Mask } from "../../../maze/mask.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";
import { freshSeed } from "../../../maze/random.ts";
import { ART_OPTIONS, MAZE_OPTIONS } from "../../../options/maze.ts";
import { pickOptions } from "../../../options/option.ts";
import { loadArt } from "../../../shapes/art/loading.ts";
import type { Grade } from "../../../solve/difficulty.ts";
import { upgradeMazeData } from "../../shell/stored-maze.ts";
import type { Job } from "../../work/queue.ts";
import { formatChosen, searchFrom, type Pair } from "../address.ts";
import { held, hold, nameOf } from "../held.ts";
import type { Source } from "../work/making.ts";
import { mazeOnRings } from "../work/rings.ts";
import type { Draft } from "./editor.ts";
import { readEdits, writeEdits, type Edit } from "./edits.ts";
import { FILES, filesIn, hasShape, readRecipe, recipeOf, sizeNameOf, type Recipe } from "./recipe.ts";

export interface Design extends Draft {
  readonly recipe: Recipe;
  /** The code of `base`. */
  readonly code: string | null;
  /** Names a maze that neither a code nor the recipe gives. */
  readonly held?: string;
  /** The grade that was asked for, where the recipe has had to take the nearest one. */
  readonly missedGrade?: Grade;
}

/** The detail at which a shape is recovered from its cells. */
const MASK_PIXELS = 1024;

/** The rest of Print's address is its sheet's, as is a range of grades or ages. */
export function isOfDesign([name, text]: Pair): boolean {
  if (name === "difficulty" || name === "age") return !text.includes("..");
  return (
    Object.hasOwn(MAZE_OPTIONS, name) ||
    ["maze", "held", "edits", ...FILES.map(({ inAddress }) => inAddress)].includes(name)
  );
}

/** Print's address. Where both have an option, the sheet's wins. */
export function joinPairs(design: Pair[], sheet: Pair[]): string {
  return searchFrom([...design.filter(([name]) => sheet.every(([other]) => other !== name)), ...sheet]);
}

export function pairsOf({ recipe, code, held: name, edits }: Design): Pair[] {
  const files = FILES.map(({ option, inAddress }) => [inAddress, nameOf(recipe[option])]);
  const pairs = [
    ["maze", code],
    ["held", name],
    ...files,
    ...formatChosen(MAZE_OPTIONS, recipe),
    ["edits", writeEdits(edits)],
  ];
  return pairs.filter((pair): pair is Pair => Boolean(pair[1]));
}

/** What another device can open, if there is such an address. */
export function sharedSearch(design: Design): string | undefined {
  const pairs = pairsOf(design);
  const shared = pairs.filter(([name]) => name !== "held" && !FILES.some(({ inAddress }) => inAddress === name));
  return design.code || shared.length === pairs.length ? searchFrom(shared) : undefined;
}

export function designAt(pairs: Pair[]): Job<Design> {
  return async (...worker) => {
    const { maze: code, held: name, edits: changes = "", ...texts } = Object.fromEntries(pairs);
    const files = await Promise.all(
      FILES.filter(({ inAddress }) => texts[inAddress]).map(async ({ option, inAddress }) => [
        option,
        await held(texts[inAddress]),
      ]),
    );
    const asked = readRecipe(pairs);
    const recipe = asked && { ...asked, ...Object.fromEntries(files) };
    const edits = readEdits(changes);
    if (code !== undefined) return designFrom({ code }, recipe, edits)(...worker);
    if (name === undefined && files.every(([, file]) => file)) {
      const chosen = recipe ?? { seed: freshSeed() };
      return designFrom({ recipe: chosen }, chosen, edits)(...worker);
    }
    // 0.1.0 held it in the tab's history.
    const data = (await held<MazeData>(name)) ?? (history.state && upgradeMazeData(history.state));
    if (!data) throw new MazeError(STUDIO.mazeNotHeld, "limit");
    return designFrom({ data }, recipe, edits)(...worker);
  };
}

export function designFrom(source: Source, asked?: Recipe, edits: readonly Edit[] = []): Job<Design> {
  return async (jobs) => {
    const { code, nearestGrade, ...made } = await jobs.make(source, edits);
    // A code cannot hold a picture of the user's own, so the options' art counts.
    const art = pickOptions(ART_OPTIONS, asked ?? {});
    const base = mazeOnRings(made.base, made.rings).withArt(art);
    await loadArt(base);
    const known = {
      ...pickOptions(ART_OPTIONS, base),
      ...(asked ?? recipeOf(base)),
      ...(nearestGrade && { difficulty: nearestGrade }),
    };
    const data = code === null && "data" in source ? (source.change ? made.base : source.data) : undefined;
    for (const thing of [data, ...filesIn(known)]) if (thing) await hold(thing);
    const mask = "recipe" in source || hasShape(known) ? undefined : maskLeftOut(base, known);
    const recipe = mask ? { ...known, mask } : known;
    const maze = made.edited ? Maze.fromData(made.edited).withArt(art) : base;
    return { recipe, base, edits, code, maze, held: nameOf(data), missedGrade: nearestGrade && asked?.difficulty };
  };
}

/** The picture that gave a maze its shape is not in its code. On another device, its outline or its cells stand in. */
function maskLeftOut({ spec, grid }: Maze, recipe: Recipe): Mask | undefined {
  if (!spec?.shape) return spec?.mask && maskOf(grid);
  const { outline } = spec.shape;
  const size = askedSize(sizeNameOf(recipe) ? {} : recipe);
  const plain = [{}, { startArt: "mouse", goalArt: "cheese" }].map(
    (art) => organicEngine().resolveShape(art, size).outline,
  );
  return plain.some((text) => outline.startsWith(text.split(";")[0])) ? undefined : { ...maskOf(grid), outline };
}

function maskOf(grid: Grid): Mask {
  const { lattice } = grid;
  const scale = grid.kind.hasSquareCells ? 1 : MASK_PIXELS / Math.max(lattice.width, lattice.height);
  const [width, height] = [lattice.width, lattice.height].map((side) => Math.ceil(side * scale));
  const inside = new Uint8Array(width * height).map((_, pixel) =>
    Number(
      grid.has(cellUnder(grid, { x: ((pixel % width) + 0.5) / scale, y: (Math.floor(pixel / width) + 0.5) / scale })),
    ),
  );
  return { width, height, inside };
}
