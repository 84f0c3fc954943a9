// Edits to a book's sections. A puzzle's index counts through the whole book.

import { entriesOf, type EntryData, type SectionData } from "../work/book-data.ts";

type Sections = readonly SectionData[];

/** Puts any number of puzzles in the place of each. A section that is left empty goes. */
function replacing(sections: Sections, replace: (entry: EntryData, index: number) => EntryData[]): Sections {
  let index = 0;
  return sections
    .map((section) => ({ ...section, puzzles: section.puzzles.flatMap((entry) => replace(entry, index++)) }))
    .filter(({ puzzles }) => puzzles.length > 0);
}

export function withEntry(sections: Sections, id: string, change: Partial<EntryData>): Sections {
  return replacing(sections, (entry) => [entry.id === id ? { ...entry, ...change } : entry]);
}

export function without(sections: Sections, at: number): Sections {
  return replacing(sections, (entry, index) => (index === at ? [] : [entry]));
}

/** The puzzle joins the section of the one whose place it takes. Neighbors trade places, so a step can be taken back. */
export function moved(sections: Sections, from: number, to: number): Sections {
  const entries = entriesOf({ sections });
  const [moving, target] = [entries[from], entries[to]];
  const areNeighbors = Math.abs(from - to) === 1;
  return replacing(sections, (entry, index) => {
    if (index === from) return areNeighbors ? [target] : [];
    if (index !== to) return [entry];
    return areNeighbors ? [moving] : from < to ? [target, moving] : [moving, target];
  });
}
