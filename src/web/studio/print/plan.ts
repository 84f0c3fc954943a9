// The pages of the book in hand, ready to paint.

import type { Remote } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadLanguage } from "../../../draw/languages.ts";
import { Path } from "../../../maze/path.ts";
import { loadFonts } from "../../../print/fonts.ts";
import type { Book, Page } from "../../../print/page.ts";
import type { Jobs } from "../../work/worker.ts";
import { isBehind } from "../design/current.ts";
import { entriesOf, forgetOtherMazes, isAtHand, mazeOf, type BookData } from "../work/book-data.ts";
import { bookQueue, fixedBook, isDealing } from "./book.ts";
import { text } from "./words.ts";

/** A page or the cover, with the book that paints it. */
export interface Leaf {
  readonly book: Book;
  readonly page: Page;
  /** From 1. The cover has none. */
  readonly number?: number;
  /** Indices of the puzzles that it sets or answers. */
  readonly puzzles: readonly number[];
  /** The same for as long as it looks the same. */
  readonly looks: string;
}

export interface Plan {
  readonly data: BookData;
  readonly book: Book;
  /** The cover comes last. */
  readonly leaves: readonly Leaf[];
  readonly fit: string;
}

/** The last plan stays until the next is ready. */
export function usePlan(data: BookData | undefined): { plan?: Plan; problem?: unknown } {
  const [state, setState] = useState<{ plan?: Plan; problem?: unknown }>({});
  const awaitsMazes = isDealing.value || (isBehind.value && !fixedBook.value);
  useLayoutEffect(() => {
    if (!data || awaitsMazes) return undefined;
    let isWanted = true;
    // In turn, and not in place of the job before: to stop that would lose the mazes that its worker keeps.
    bookQueue
      .add(async (jobs) => {
        if (!isWanted) return undefined;
        forgetOtherMazes(data);
        return planOf(data, jobs);
      })
      .then(
        (plan) => plan && isWanted && setState({ plan }),
        (problem: unknown) => isWanted && setState({ problem }),
      );
    return () => (isWanted = false);
  }, [data, awaitsMazes]);
  return state;
}

export async function planOf(data: BookData, jobs: Remote<Jobs>): Promise<Plan> {
  const entries = entriesOf(data);
  const { cover, fit, rings, ...planned } = await jobs.planPages(data, entries.map(isAtHand));
  const puzzles = planned.puzzles.map(({ way, stops, ...puzzle }, index) => {
    const maze = mazeOf(entries[index], rings[index]);
    return { ...puzzle, maze, solution: way && new Path(maze.grid, way, stops) };
  });
  const book = { ...planned, puzzles };
  const jacket = { ...book, isGray: false, pages: cover ? [cover] : [] };
  await Promise.all([loadLanguage(book.language), loadFonts(book), loadFonts(jacket)]);

  const leafOf = (whole: Book, page: Page, number?: number): Leaf => {
    const shown = page.items.flatMap((item) => (item.kind === "maze" ? [item.puzzle] : []));
    const mazes = shown.map((index) => [entries[index].id, puzzles[index].look, puzzles[index].tint]);
    const looks = JSON.stringify([page, mazes, whole.look, whole.isGray, whole.font?.length]);
    return { book: whole, page, number, puzzles: ["puzzles", "answers"].includes(page.section) ? shown : [], looks };
  };
  const pages = book.pages.map((page, index) => leafOf(book, page, index + 1));
  return { data, book, fit, leaves: [...pages, ...jacket.pages.map((page) => leafOf(jacket, page))] };
}

export function labelOfLeaf({ number, book }: Leaf): string {
  return number ? text.value.pageOf(number, book.pages.length) : text.value.cover;
}
