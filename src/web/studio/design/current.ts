// The maze that Design and Print share, kept in step with the address.
//
//     #studio/design?maze=CODE&outline=heart&seed=owl&edits=w3.4-1_s0.2
//
// The code decides the walls, and the options only fill in the form. A maze with no code is made again
// from the options. One that was read is `held` on this device, as is the picture that gave a `shape`.

import { computed, signal } from "@preact/signals";
import { MazeError } from "../../../maze/error.ts";
import { cellUnder } from "../../../maze/geometry.ts";
import type { Grid } from "../../../maze/grid.ts";
import type { Mask } from "../../../maze/mask.ts";
import { Maze, type MazeData } from "../../../maze/maze.ts";
import { freshSeed } from "../../../maze/random.ts";
import type { Grade } from "../../../solve/difficulty.ts";
import { navigate } from "../../shell/route.ts";
import { offerUndo } from "../../shell/toast.tsx";
import { routeTo, writeSearch } from "../address.ts";
import { held, hold } from "../held.ts";
import { WorkerQueue, type Job } from "../../work/queue.ts";
import type { Source } from "../work/making.ts";
import { Editor, type Draft } from "./editor.ts";
import { applyEdits, carryEdits, readEdits, writeEdits, type Edit } from "./edits.ts";
import {
  amend,
  changedOptions,
  decideSameWalls,
  freshRecipe,
  hasShape,
  listOptions,
  readRecipe,
  recipeOf,
  type Recipe,
} from "./recipe.ts";
import { text } from "./words.ts";

export interface Design extends Draft {
  readonly recipe: Recipe;
  /** The code of `base`. */
  readonly code: string | null;
  /** Names a maze that no address can hold. */
  readonly held?: string;
  /** Names the recipe's mask. */
  readonly shape?: string;
  /** The grade that was asked for, where the recipe has had to take the nearest one. */
  readonly missedGrade?: Grade;
}

/** The detail at which a shape is recovered from its cells. */
const MASK_PIXELS = 1024;

export const makingQueue = new WorkerQueue();
/** Runs ahead of the maze while one is being made. */
export const form = signal<Recipe>(freshRecipe());
export const editor = new Editor<Design>((design) => {
  makingQueue.cancel();
  typing = undefined;
  settle(design, false);
});

/** Stands for the address that is being opened, if one is. */
let opening: object | undefined;
let changing: Promise<void> | undefined;
/** The typing that is under way, and the design from before its first key. */
let typing: { readonly key: string; readonly before: Design | undefined } | undefined;
let withdrawUndo: (() => void) | undefined;

/** Whether the form asks for a maze that was refused, so that the one on screen is not the one meant. */
export const isRefused = computed(
  () => editor.problem.value !== undefined && form.value !== editor.draft.value?.recipe,
);

export function searchOf({ recipe, code, held: name, shape, edits }: Design): string {
  const params = new URLSearchParams(code ? { maze: code } : name ? { held: name } : {});
  if (shape) params.set("shape", shape);
  for (const [option, value] of listOptions(recipe)) params.set(option, String(value));
  if (edits.length > 0) params.set("edits", writeEdits(edits));
  return params.toString();
}

export function change(fields: Partial<Recipe>, visit?: number): Promise<void> {
  return (changing = remake(fields, visit));
}

/** The design, once the change that is under way has been made. Undefined if that was refused. */
export async function latestDesign(): Promise<Design | undefined> {
  await changing;
  return isRefused.value ? undefined : editor.draft.value;
}

async function remake(fields: Partial<Recipe>, visit?: number): Promise<void> {
  const names = Object.keys(fields);
  const key = [...names, visit].join();
  if (visit === undefined) typing = undefined;
  else if (typing?.key !== key) typing = { key, before: editor.draft.value };
  const before = typing?.before ?? editor.draft.value;
  const recipe = amend(form.value, fields);
  form.value = recipe;
  const made = await make(sourceOf(recipe, before), recipe);
  if (!made) return;
  const edits = before ? carryEdits(before.edits, before.base, made.base) : [];
  const design = { ...made, edits, maze: applyEdits(made.base, edits) };
  const merges = before !== editor.draft.value;
  editor.show(design, merges);
  settle(design, merges);
  if (before?.edits.length && edits.length === 0) withdrawUndo = offerUndo(text.value.editsLeft, () => editor.undo());
}

/** Walls that were read or edited stay, unless an option that decides walls has changed. */
function sourceOf(recipe: Recipe, before?: Design): Source {
  if (!before || !decideSameWalls(recipe, before.recipe)) return { recipe };
  const { base, edits } = before;
  if (!base.spec) return { data: base.toData(), dressing: changedOptions(recipe, before.recipe) };
  // A new search for the grade could end on other walls.
  return { recipe: edits.length > 0 ? { ...recipe, seed: base.spec.seed, difficulty: undefined } : recipe };
}

export function shuffle(): Promise<void> {
  return change({ seed: freshSeed() });
}

export function shapeFromPicture(file: File): Promise<void> {
  return shapeBy((jobs) => jobs.readShape(file));
}

/** The name that is typed, in a font that has its letters. No address can hold the font, so the shape stands in. */
export function shapeFromFont(file: File): Promise<void> {
  const { text: word = "" } = form.value;
  return shapeBy(async (jobs) => jobs.wordMask(word, new Uint8Array(await file.arrayBuffer())));
}

async function shapeBy(job: Job<Mask>): Promise<void> {
  try {
    const mask = await makingQueue.run(job);
    if (mask) await change({ mask });
  } catch (error) {
    editor.problem.value = error;
  }
}

/** Puts the form and the address back after a change was canceled. The 40 on the way to 4000 was no choice. */
export function restoreForm(): void {
  if (typing?.before && typing.before !== editor.draft.value) editor.undo();
  else if (editor.draft.value) settle(editor.draft.value, true);
  else void openSearch("");
}

/** Takes over a maze that was read, and goes to Design or Print with it. */
export async function adopt(maze: Maze, to: "design" | "print"): Promise<void> {
  const design = await make({ data: maze.toData() });
  if (!design) return;
  editor.show(design);
  navigate(routeTo(to, searchOf(design)));
  settle(design, true);
}

/** Shows the maze that an address names. With none named, the current maze stays, or a first one is made. */
export async function openSearch(search: string): Promise<void> {
  const current = editor.draft.peek();
  // Back from a link that is slow to open leaves it unopened.
  if (opening) makingQueue.cancel();
  opening = undefined;
  if (current && (search === "" || search === searchOf(current))) return writeAddress(current, true);
  let design: Design | undefined;
  const ticket = (opening = {});
  try {
    design = await designAt(new URLSearchParams(search));
  } catch (error) {
    editor.problem.value = error;
  }
  if (opening !== ticket) return;
  opening = undefined;
  const refusal = design ? undefined : editor.problem.peek();
  // A link that fails still leaves a maze to work on, beside the reason.
  if (refusal !== undefined && !current) design = await designAt(new URLSearchParams());
  if (!design) return;
  typing = undefined;
  editor.show(design);
  settle(design, true);
  editor.problem.value = refusal;
}

async function designAt(params: URLSearchParams): Promise<Design | undefined> {
  const shape = params.get("shape") ?? undefined;
  const mask = await held<Mask>(shape);
  const asked = readRecipe(params);
  const recipe = asked && mask ? { ...asked, mask } : asked;
  const edits = readEdits(params.get("edits") ?? "");
  const code = params.get("maze");
  const name = params.get("held") ?? undefined;
  if (code !== null) return make({ code }, recipe, edits, mask && { shape });
  if (name === undefined && (mask || !shape)) {
    const chosen = recipe ?? freshRecipe();
    return make({ recipe: chosen }, chosen, edits, { shape });
  }
  // Version 0.1.0 held it in the tab's history.
  const data = (await held<MazeData>(name)) ?? (history.state as MazeData | null);
  if (!data)
    throw new MazeError("That maze was too large for a link. Ask for its JSON file, and open that in Solve.", "limit");
  return make({ data }, recipe, edits, { held: history.state ? undefined : name });
}

async function make(
  source: Source,
  asked?: Recipe,
  edits: readonly Edit[] = [],
  names: Pick<Design, "held" | "shape"> = {},
): Promise<Design | undefined> {
  editor.problem.value = undefined;
  try {
    const made = await makingQueue.run((jobs) => jobs.make(source, edits));
    if (!made) return undefined;
    const base = Maze.fromData(made.base);
    const { code, nearestGrade } = made;
    const known = { ...(asked ?? recipeOf(base)), ...(nearestGrade && { difficulty: nearestGrade }) };
    const recipe = base.spec?.mask && !hasShape(known) ? { ...known, mask: maskOf(base.grid) } : known;
    const current = editor.draft.peek();
    const shape =
      known.mask &&
      (names.shape ?? (known.mask === current?.recipe.mask ? current.shape : undefined) ?? (await hold(known.mask)));
    const name = code === null && "data" in source ? (names.held ?? (await hold(made.base))) : undefined;
    const maze = made.edited ? Maze.fromData(made.edited) : base;
    return { recipe, base, edits, held: name, shape, code, maze, missedGrade: nearestGrade && asked?.difficulty };
  } catch (error) {
    editor.problem.value = error;
    return undefined;
  }
}

/** Brings the form and the address into line with a design. */
function settle(design: Design, replace: boolean): void {
  withdrawUndo?.();
  form.value = design.recipe;
  writeAddress(design, replace);
}

function writeAddress(design: Design, replace: boolean): void {
  for (const of of ["design", "print"] as const) writeSearch(of, searchOf(design), replace);
}

/** The picture that gave a maze its shape is not in its code, but its cells can stand in for it. */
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
