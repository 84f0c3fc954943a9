// The puzzles of a children's book: a scene for each, and a maze that suits both the scene and the age.

import { withRoomsAtEnds } from "../generate/rooms-at-ends.ts";
import { organicEngine } from "../maze/lattices/organic/organic.ts";
import type { Mask } from "../maze/mask.ts";
import { AGES } from "../generate/age.ts";
import { withEnds } from "../generate/with-ends.ts";
import { hasArt, type Art } from "../maze/art.ts";
import { GRIDS } from "../maze/lattices/index.ts";
import type { GenerateOptions } from "../options/maze.ts";
import type { Size } from "../print/paper.ts";
import { artNamed } from "../shapes/art/built-in.ts";
import type { OutlineName } from "../shapes/outlines.ts";
import type { DealtEntry } from "./contents.ts";
import type { Decks } from "./deck.ts";
import { SCENES, type Scene, type SceneName } from "./scenes.ts";
import type { Order } from "./series.ts";
import { goTogether, hasShape, hasSize, onShapeGrid, shareOfRoom, sized, withBaysAtEnds } from "./sizes.ts";

/** No scene comes twice within this many pages. */
const FRESH_PAGES = 60;
/** An outline needs this many cells to be recognized. A grid that cannot follow it needs more. */
const FEWEST_CELLS = 130;
const FEWEST_CELLS_IN_STEPS = 220;
/** With more cells than these, walls look better than roads. */
const MOST_AS_ROADS = { outline: 95, ground: 150 };
/** What older children get, in turn, on the pages between the shapes. */
const PATTERNS: readonly GenerateOptions[] = [{}, { grid: "square", weave: 0.6 }, {}, { grid: "hex" }];
/** Roads for a crayon, and very fine mazes, are best in a shape that takes this share of its page. */
const ROOMY_SHARE = 0.36;
const CELLS_FOR_ANY_SHAPE = { from: 70, to: 500 };
/** A word needs this share of its usual cells to be a maze as well. The youngest only trace it. */
const WORD_CELLS = 0.6;
const WORDS_FROM_AGE = 4.5;
const NAMES = Object.keys(SCENES) as SceneName[];

/** `kinds` has the user's options for each puzzle. The ages rise evenly from the first puzzle to the last. */
export function storyOrders(
  kinds: readonly GenerateOptions[],
  [from, to]: readonly [number, number],
  room: Size,
  decks: Decks,
): Order[] {
  const deck = decks.of(NAMES, FRESH_PAGES);
  let turn = 0;
  let wordCells: number | undefined;
  return kinds.map((given, index) => {
    const years = from - 0.5 + ((to - from + 1) * (index + 0.5)) / kinds.length;
    const cells = given.cells ?? cellsAtAge(years);
    const base = onShapeGrid({ ...given, age: Math.round(years) });
    const follows = base.grid !== undefined && GRIDS[base.grid].followsOutline;
    const fewestFor = (scene?: Scene): number => (follows ? (scene?.fewest ?? FEWEST_CELLS) : FEWEST_CELLS_IN_STEPS);
    const isFree = !hasShape(given) && !hasSize({ ...given, cells: undefined }) && !given.rules;
    // Shapes and whole pages of maze take turns, with more shapes as they get room for their details.
    const wantsShape = isFree && !hasArt(given) && index % (cells > MOST_AS_ROADS.outline ? 4 : 2) !== 1;
    const showsOutline = (name: SceneName): boolean => {
      const { outline } = SCENES[name];
      return (
        wantsShape && outline !== undefined && cells >= fewestFor(SCENES[name]) && goTogether({ ...base, outline })
      );
    };
    const hasHero = (name: SceneName): boolean => SCENES[name].hero !== undefined;
    const suitsPage = (name: SceneName): boolean =>
      (cells >= CELLS_FOR_ANY_SHAPE.from && cells <= CELLS_FOR_ANY_SHAPE.to) ||
      shareOfRoom(SCENES[name].outline as OutlineName, room) >= ROOMY_SHARE;
    const scene = deck.draw(
      (name) => showsOutline(name) && suitsPage(name),
      (name) => (given.outline === undefined ? showsOutline(name) : SCENES[name].outline === given.outline),
      // Scenes with an outline are kept for the pages that can show it.
      (name) => isFree && SCENES[name].outline === undefined,
      (name) => hasHero(name) && SCENES[name].fewest === undefined,
      hasHero,
    );

    const outline = showsOutline(scene) ? SCENES[scene].outline : given.outline;
    let options: GenerateOptions;
    if (outline !== undefined) {
      // A shape that was asked for may get more cells than the age does, but stays within reach.
      const fewest = fewestFor(Object.values(SCENES).find((other) => other.outline === outline));
      options = sized({ ...base, outline }, Math.max(cells, Math.min(fewest, 2 * cells)), room);
    } else if (isFree && follows && suitsRooms(given)) {
      const pattern = cells > MOST_AS_ROADS.ground && !given.grid ? PATTERNS[turn % PATTERNS.length] : {};
      const patterned = { ...base, ...pattern, weave: given.weave ?? pattern.weave };
      options =
        pattern.grid && goTogether(patterned)
          ? withBaysAtEnds(patterned, cells, room)
          : { ...base, cells, mask: maskOfOutline(withRoomsAtEnds(room.width, room.height, cells, turn)) };
      turn++;
    } else if (given.mask?.rows && !hasSize(given) && years >= WORDS_FROM_AGE) {
      options = { ...base, cells: Math.max(cells, (wordCells ??= cellsForWord(given.mask))) };
    } else options = sized(base, cells, room);

    const most = MOST_AS_ROADS[outline === undefined ? "ground" : "outline"];
    const isRoad = options.weave || (!given.mask && !given.rules && (options.cells ?? cells) <= most);
    const entry = { style: isRoad ? "corridor" : "line" } as const;
    if (hasArt(given) || given.rules) return { options, entry: { ...entry, scene: sceneOfArt(given) } };
    return { options: { ...options, ...artOf(SCENES[scene], outline) }, entry: { ...entry, scene } };
  });
}

function cellsForWord(mask: Mask): number {
  return Math.round(WORD_CELLS * organicEngine().resolveShape({ mask }, {}).cells);
}

/** The scene that has these very pictures, if one has. */
function sceneOfArt({ startArt, goalArt }: GenerateOptions): SceneName | undefined {
  const shows = (art: Art | undefined, emoji = ""): boolean =>
    typeof art === "string" && (artNamed(art) ?? art) === (artNamed(emoji) ?? emoji);
  return NAMES.find((name) => shows(goalArt, SCENES[name].goal) && shows(startArt, SCENES[name].hero));
}

/** Whether each room would get an end and its picture. */
function suitsRooms({ ends, closed, floors = 1, startArt, goalArt }: GenerateOptions): boolean {
  return !ends && !closed && floors === 1 && (startArt === undefined) === (goalArt === undefined);
}

/** Between two birthdays, and a little past the first and the last. */
function cellsAtAge(years: number): number {
  const ages = Object.keys(AGES).map(Number);
  const before = Math.max(ages[0], Math.min(Math.floor(years), ages[ages.length - 2]));
  const [from, to] = [AGES[before].cells, AGES[before + 1].cells];
  return Math.round(from + (years - before) * (to - from));
}

function artOf(scene: Scene, outline: string | undefined): Pick<GenerateOptions, "startArt" | "goalArt"> {
  const isOwnShape = outline !== undefined && outline === scene.outline;
  return { startArt: isOwnShape ? scene.visitor : scene.hero, goalArt: scene.goal };
}

/** Sorting a long book can bring a scene too near to its last telling. Another hero then takes that maze. */
export function keepFresh(entries: readonly DealtEntry[], earlier: readonly DealtEntry[]): DealtEntry[] {
  const told = [...earlier, ...entries].map(({ scene }) => scene);
  return entries.map((entry, own) => {
    const index = earlier.length + own;
    const before = told.slice(Math.max(0, index - FRESH_PAGES), index);
    if (!Object.hasOwn(SCENES, entry.scene ?? "") || !before.includes(entry.scene)) return entry;
    const nextTelling = (name: SceneName): number => told.indexOf(name, index) >>> 0;
    const scene = NAMES.filter((name) => SCENES[name].hero && !before.includes(name)).reduce((best, name) =>
      nextTelling(name) > nextTelling(best) ? name : best,
    );
    told[index] = scene;
    return { ...entry, scene, maze: withEnds(entry.maze, artOf(SCENES[scene], undefined)) };
  });
}

/** The organic grid asks only for the outline. */
function maskOfOutline(outline: string): Mask {
  return { width: 1, height: 1, inside: Uint8Array.of(1), outline };
}
