// Which page holds what. That settles every page's number before anything is laid out, so that the contents and the
// key can refer to pages, and the gutter can suit the book's thickness.

import type { Design } from "./design.ts";
import type { Chapter } from "./edition.ts";
import { FEWEST_PAGES } from "./kdp.ts";
import { ENTRIES_A_PAGE } from "./matter.ts";

export type Leaf =
  | { readonly holds: "title" | "copyright" | "owner" | "last" | "blank" }
  | { readonly holds: "filler"; readonly turn: number }
  | { readonly holds: "contents"; readonly first: number }
  | { readonly holds: "opener"; readonly chapter: Chapter }
  | ({ readonly holds: "puzzles" | "answers" } & Frames);

/** Some of the book's puzzles, on a page that is cut into this many frames. */
export interface Frames {
  readonly puzzles: readonly number[];
  readonly count: number;
}

export function orderPages(design: Design, chapters: readonly Chapter[], answers: readonly Frames[]): Leaf[] {
  const { edition, author, isBound, isSingleSided, bleed, perPage, hasKey } = design;
  const leaves: Leaf[] = [];
  const turnToRight = (): void => {
    if (leaves.length % 2 === 1) leaves.push({ holds: "blank" });
  };
  let turn = 0;
  const fill = (): number => leaves.push({ holds: "filler", turn: turn++ });

  if (author) leaves.push({ holds: "title" }, { holds: "copyright" });
  if (isBound && edition.ownerPage) leaves.push({ holds: "owner" });
  const titled = chapters.filter(({ title }) => title !== "").length;
  if (titled > 1 || (isBound && titled > 0)) {
    // The answers are an entry too.
    const entries = titled + Number(hasKey);
    for (let first = 0; first < entries; first += ENTRIES_A_PAGE) leaves.push({ holds: "contents", first });
  }
  for (const chapter of chapters) {
    if (chapter.title !== "") {
      if (edition.fillsGaps && isBound && !isSingleSided && leaves.length % 2 === 1) fill();
      turnToRight();
      leaves.push({ holds: "opener", chapter });
    }
    for (const puzzles of inGroups(chapter.puzzles, perPage)) {
      if (isSingleSided) turnToRight();
      leaves.push({ holds: "puzzles", puzzles, count: perPage });
    }
  }
  if (isSingleSided) turnToRight();

  const key = answers.map((frames): Leaf => ({ holds: "answers", ...frames }));
  // The last page has a sheet to itself, so that it can be cut out.
  const last: Leaf[] = isBound && edition.lastPage ? [{ holds: "last" }, { holds: "blank" }] : [];
  if (isBound) {
    const count = leaves.length + key.length + last.length;
    const missing = Math.max(FEWEST_PAGES - count, count % 2);
    for (let page = 0; page < missing; page++) fill();
  }
  leaves.push(...key, ...last);
  if (author || isSingleSided || bleed) turnToRight();
  return leaves;
}

function inGroups(indices: readonly number[], size: number): number[][] {
  return Array.from({ length: Math.ceil(indices.length / size) }, (_, i) => indices.slice(i * size, (i + 1) * size));
}
