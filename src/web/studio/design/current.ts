// The maze that Design and Print share, kept in step with the form and the address.

import { computed, signal } from "@preact/signals";
import type { EndArt } from "../../../maze/art.ts";
import type { Maze } from "../../../maze/maze.ts";
import { freshSeed } from "../../../maze/random.ts";
import { navigate } from "../../shell/route.ts";
import { offerUndo } from "../../shell/toast.tsx";
import { WorkerQueue, type Job } from "../../work/queue.ts";
import { pairsIn, part, query, routeTo, searches, searchFrom, writeSearch } from "../address.ts";
import { attempt } from "../parts/attempt.ts";
import { readableInWorker } from "../parts/files.tsx";
import { text } from "../words.ts";
import type { Source } from "../work/making.ts";
import { Editor } from "./editor.ts";
import { applyEdits, carryEdits } from "./edits.ts";
import { designAt, designFrom, isOfDesign, joinPairs, pairsOf, type Design } from "./link.ts";
import { amend, changeBesideWalls, gridToSuggest, hasShape, type Recipe } from "./recipe.ts";

export const makingQueue = new WorkerQueue();
/** Runs ahead of the maze while one is being made. */
export const form = signal<Recipe>({ seed: freshSeed() });
export const editor = new Editor<Design>((design) => {
  makingQueue.cancel();
  typing = undefined;
  settle(design, false);
});

/** Whether the maze on screen is not the one that the form asks for, which is on its way or was refused. */
export const isBehind = computed(() => form.value !== editor.draft.value?.recipe);
export const isRefused = computed(() => isBehind.value && editor.problem.value !== undefined);

/** Stands for the address that is being opened, if one is. */
let opening: object | undefined;
let opened: Promise<void> | undefined;
let changing: Promise<void> | undefined;
/** The typing that is under way, and the design from before its first key. */
let typing: { readonly key: string; readonly before: Design | undefined } | undefined;
/** The grid that came with a shape and was not chosen, and so goes with it. */
let suggestedGrid: Recipe["grid"];
let withdrawUndo: (() => void) | undefined;

export function change(fields: Recipe, visit?: number): Promise<void> {
  return (changing = onceOpen(() => remake(fields, visit)));
}

/** A change waits until the first design is there. It would otherwise overtake that, and lose all that the address holds. */
async function onceOpen(act: () => Promise<void>): Promise<void> {
  if (!editor.draft.value) await opened;
  await act();
}

/** The design, once the change that is under way has been made. Undefined if that was refused. */
export async function latestDesign(): Promise<Design | undefined> {
  await changing;
  return isRefused.value ? undefined : editor.draft.value;
}

async function remake(fields: Recipe, visit?: number): Promise<void> {
  const key = [...Object.keys(fields), visit].join();
  if (visit === undefined) typing = undefined;
  else if (typing?.key !== key) typing = { key, before: editor.draft.value };
  const before = typing?.before ?? editor.draft.value;
  const recipe = amend(form.value, withSuggestedGrid(fields));
  form.value = recipe;
  const made = await run(designFrom(sourceOf(recipe, before), recipe));
  if (!made) return;
  const edits = before ? carryEdits(before.edits, before.base, made.base) : [];
  const design = { ...made, edits, maze: applyEdits(made.base, edits) };
  const merges = before !== editor.draft.value;
  editor.show(design, merges);
  settle(design, merges);
  if (before?.edits.length && edits.length === 0) withdrawUndo = offerUndo(text.value.editsLeft, () => editor.undo());
}

function withSuggestedGrid(fields: Recipe): Recipe {
  if ("grid" in fields || form.value.grid !== suggestedGrid) suggestedGrid = undefined;
  else if (suggestedGrid && !hasShape(amend(form.value, fields))) return { ...fields, grid: undefined };
  const grid = gridToSuggest(form.value, fields);
  suggestedGrid ??= grid;
  return { ...(grid && { grid }), ...fields };
}

/** Walls that were read or edited stay, unless an option that decides walls has changed. */
function sourceOf(recipe: Recipe, before?: Design): Source {
  const changed = before && changeBesideWalls(before.recipe, recipe);
  if (!changed) return { recipe };
  const { base, edits } = before;
  // A graded maze or a puzzle is made to suit its ends, so with other ends it would have other walls.
  const mustKeepWalls = !base.spec || (edits.length > 0 && (base.spec.difficulty ?? base.rules) !== undefined);
  return mustKeepWalls ? { data: base.toData(), change: changed } : { recipe };
}

export function shuffle(): Promise<void> {
  return change({ seed: freshSeed() });
}

export function shapeFromPicture(file: File): Promise<void> {
  return changeByJob("mask", async (jobs) => jobs.readShape(await readableInWorker(file)));
}

export function artFromPicture(end: keyof EndArt, file: File): Promise<void> {
  return changeByJob(end, async (jobs) => jobs.traceArt(await readableInWorker(file)));
}

/** Gives an option the value that a worker finds. */
function changeByJob<Name extends keyof Recipe>(name: Name, job: Job<Recipe[Name]>): Promise<void> {
  return onceOpen(async () => {
    const value = await run(job);
    if (value) await change({ [name]: value });
  });
}

/** Puts the form and the address back after a change was canceled. The 40 on the way to 4000 was no choice. */
export function restoreForm(): void {
  if (typing?.before && typing.before !== editor.draft.value) editor.undo();
  else if (editor.draft.value) settle(editor.draft.value, true);
  else void shuffle();
}

/** Takes over a maze that was read, and goes to Design or Print with it. */
export async function adopt(maze: Maze, to: "design" | "print"): Promise<void> {
  const design = await run(designFrom({ data: maze.toData() }));
  if (!design) return;
  open(design);
  navigate(routeTo(to));
}

/** Shows the maze that the address names. With none named, the current maze stays, or a first one is made. */
export function openSearch(): Promise<void> {
  return (opened = openAddress());
}

async function openAddress(): Promise<void> {
  const current = editor.draft.peek();
  const search = query.peek();
  const pairs = pairsIn(search || searches.peek().design).filter(isOfDesign);
  // Back from a link that is slow to open leaves it unopened.
  if (opening) makingQueue.cancel();
  opening = undefined;
  if (current && (!search || pairs.length === 0 || search === searchOf(current, part.peek())))
    return writeAddress(current, true);
  const ticket = (opening = {});
  let design = await run(designAt(pairs));
  if (opening !== ticket) return;
  opening = undefined;
  const refusal = editor.problem.peek();
  // A link that fails still leaves a maze to work on, beside the reason.
  if (refusal !== undefined && !current) design = await run(designAt([]));
  if (design) open(design);
  editor.problem.value = refusal;
}

/** Undefined if the job is refused, canceled or overtaken. */
function run<Result>(job: Job<Result>): Promise<Result | undefined> {
  return attempt(editor.problem, makingQueue.run(job));
}

function open(design: Design): void {
  typing = undefined;
  editor.show(design);
  settle(design, true);
}

/** Brings the form and the address into line with a design. */
function settle(design: Design, replace: boolean): void {
  withdrawUndo?.();
  form.value = design.recipe;
  writeAddress(design, replace);
}

function searchOf(design: Design, of: string | undefined): string {
  if (of !== "print") return searchFrom(pairsOf(design));
  return joinPairs(
    pairsOf(design),
    pairsIn(searches.peek().print).filter((pair) => !isOfDesign(pair)),
  );
}

function writeAddress(design: Design, replace: boolean): void {
  for (const of of ["design", "print"] as const) writeSearch(of, searchOf(design, of), replace);
}
