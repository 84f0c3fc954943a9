// The puzzles of a children's book: a scene for each, and a maze that suits both the scene and the age.

import { AGES } from "../generate/age.ts";
import { withEnds } from "../generate/with-ends.ts";
import { GRIDS } from "../maze/lattices/index.ts";
import type { Random } from "../maze/random.ts";
import type { GenerateOptions } from "../options/maze.ts";
import type { Size } from "../print/paper.ts";
import type { DealtEntry } from "./contents.ts";
import { Deck } from "./deck.ts";
import { groundFor } from "./grounds.ts";
import { SCENES, type Scene, type SceneName } from "./scenes.ts";
import type { Order } from "./series.ts";
import { goTogether, hasShape, hasSize, isPinned, onShapeGrid, sized } from "./sizes.ts";

/** No scene comes twice within this many pages. */
const FRESH_PAGES = 60;
/** An outline needs this many cells to be recognized. A grid that cannot follow it needs more. */
const FEWEST_CELLS = { plump: 60, slender: 130, inSteps: 220 };
/** With more cells than this, walls look better than roads. */
const MOST_CELLS_AS_ROADS = 150;
const NAMES = Object.keys(SCENES) as SceneName[];

/** `kinds` has the user's options for each puzzle. The ages rise evenly from the first puzzle to the last. */
export function storyOrders(
  kinds: readonly GenerateOptions[],
  [from, to]: readonly [number, number],
  room: Size,
  random: Random,
): Order[] {
  const deck = new Deck(NAMES, random, FRESH_PAGES);
  let grounds = 0;
  return kinds.map((given, index) => {
    const years = from - 0.5 + ((to - from + 1) * (index + 0.5)) / kinds.length;
    const cells = given.cells ?? cellsAtAge(years);
    const base = onShapeGrid({ ...given, age: Math.round(years) });
    const follows = base.grid !== undefined && GRIDS[base.grid].followsOutline;
    const fewest = ({ isPlump }: Scene): number =>
      follows ? FEWEST_CELLS[isPlump ? "plump" : "slender"] : FEWEST_CELLS.inSteps;
    const fills = (name: SceneName): boolean => {
      const { outline } = SCENES[name];
      return outline !== undefined && cells >= fewest(SCENES[name]) && goTogether({ ...base, outline });
    };
    const hasHero = (name: SceneName): boolean => SCENES[name].hero !== undefined;

    // Shapes and whole pages of road take turns, with more shapes as they get room for their details.
    const wantsShape =
      !hasShape(given) && !isPinned(given) && !given.rules && index % (cells > MOST_CELLS_AS_ROADS ? 4 : 2) !== 1;
    const ownArt = given.startArt ?? given.goalArt;
    const scene = hasShape(given)
      ? deck.draw((name) => given.outline !== undefined && SCENES[name].outline === given.outline, hasHero)
      : deck.draw(
          (name) => wantsShape && fills(name),
          // Scenes with an outline are kept for the pages that can show it.
          (name) => SCENES[name].outline === undefined,
          (name) => hasHero(name) && !SCENES[name].isPlump,
          hasHero,
        );
    const outline = wantsShape && fills(scene) && ownArt === undefined ? SCENES[scene].outline : given.outline;
    const isOpenGround =
      follows && outline === undefined && !hasShape(given) && !given.rules && !hasSize({ ...given, cells: undefined });
    const shaped = isOpenGround
      ? { ...base, cells, mask: groundFor(room, cells, grounds++) }
      : sized(
          { ...base, outline },
          Math.max(cells, outline === undefined ? 0 : fewest(SCENES[outline as SceneName] ?? {})),
          room,
        );
    const isRoad = outline === undefined && !hasShape(given) && cells <= MOST_CELLS_AS_ROADS;
    const entry = { style: isRoad ? "corridor" : "line" } as const;
    if (ownArt !== undefined) return { options: shaped, entry };
    return { options: { ...shaped, ...artOf(SCENES[scene], outline) }, entry: { ...entry, scene } };
  });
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
export function keepFresh(entries: readonly DealtEntry[]): DealtEntry[] {
  const told = entries.map(({ scene }) => scene);
  return entries.map((entry, index) => {
    const before = told.slice(Math.max(0, index - FRESH_PAGES), index);
    if (entry.scene === undefined || !before.includes(entry.scene)) return entry;
    const nextTelling = (name: SceneName): number => told.indexOf(name, index) >>> 0;
    const scene = NAMES.filter((name) => SCENES[name].hero && !before.includes(name)).reduce((best, name) =>
      nextTelling(name) > nextTelling(best) ? name : best,
    );
    told[index] = scene;
    return { ...entry, scene, maze: withEnds(entry.maze, artOf(SCENES[scene], undefined)) };
  });
}
