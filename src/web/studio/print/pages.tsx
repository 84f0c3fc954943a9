// The preview: one page or all of them, and the tools for the one that is chosen.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { paintPage } from "../../../print/preview.ts";
import { BIN, Button, TextField } from "../parts/fields.tsx";
import { Picture } from "../view/picture.tsx";
import { entriesOf } from "../work/book-data.ts";
import { bookData, editSections, replaceMaze, retitle } from "./book.ts";
import { labelOfLeaf, type Leaf, type Plan } from "./plan.ts";
import { moved, withEntry, without } from "./rearrange.ts";
import { Thumbnails } from "./thumbnails.tsx";
import { text } from "./words.ts";

/** A page, or a maze wherever it goes. */
export type Place = { readonly leaf: number; readonly puzzle?: number } | { readonly id: string };

const ARROW_LEFT = { path: "M20 12H8M13 7l-5 5 5 5M4 5v14" };
const ARROW_RIGHT = { path: "M4 12h12M11 7l5 5-5 5M20 5v14" };

/** The indices of a leaf and of a puzzle, which is the first where the leaf has none. */
export function locate({ leaves, data }: Plan, place: Place): { leaf: number; puzzle: number } {
  if ("id" in place) {
    const puzzle = Math.max(
      0,
      entriesOf(data).findIndex(({ id }) => id === place.id),
    );
    return { leaf: leaves.findIndex(({ puzzles }) => puzzles.includes(puzzle)), puzzle };
  }
  const leaf = Math.min(place.leaf, leaves.length - 1);
  const { puzzles } = leaves[leaf];
  return { leaf, puzzle: puzzles.find((puzzle) => puzzle === place.puzzle) ?? puzzles[0] ?? 0 };
}

interface PagesProps {
  readonly plan: Plan;
  readonly place: Place;
  readonly turnTo: (place: Place) => void;
  readonly showsAll: boolean;
  readonly onOpen: () => void;
}

export function Pages({ plan, place, turnTo, showsAll, onOpen }: PagesProps): VNode {
  const words = text.value;
  const { leaves } = plan;
  const { leaf, puzzle } = locate(plan, place);
  const entries = entriesOf(plan.data);
  // The book may be an edit ahead of its pages, so a maze is known by its id.
  const latest = entriesOf(bookData.value ?? plan.data);
  const indexOf = (shown: number): number => latest.findIndex(({ id }) => id === entries[shown]?.id);
  const move = (shown: number, to: number): void => {
    const from = indexOf(shown);
    if (from < 0 || to === from || !latest[to]) return;
    turnTo({ id: latest[from].id });
    editSections((sections) => moved(sections, from, to), words.moved(to + 1));
  };
  const at = indexOf(puzzle);
  const stay = (): void => turnTo({ leaf, puzzle });
  const turn = (step: number): void => turnTo({ leaf: (leaf + step + leaves.length) % leaves.length });

  const tools = (): VNode | null => {
    const { section } = leaves[leaf].page;
    if (section === "opener") return <SectionTitle plan={plan} leaf={leaf} />;
    if (section !== "puzzles") return <p class="muted">{showsAll && words.chooseAMaze}</p>;
    const entry = latest[at] ?? entries[puzzle];
    return (
      <>
        <TextField
          key={entry.id}
          label={words.pageTitle}
          placeholder={words.pageTitle}
          value={entry.title ?? ""}
          onChange={(typed) => retitle(typed, (sections) => withEntry(sections, entry.id, { title: typed }))}
        />
        <Button
          look="square"
          icon="shuffle"
          label={words.replace}
          disabled={!entry.maze.spec}
          onClick={() => (stay(), replaceMaze(entry))}
        />
        <Button look="square" icon={ARROW_LEFT} label={words.earlier} onClick={() => move(puzzle, at - 1)} />
        <Button look="square" icon={ARROW_RIGHT} label={words.later} onClick={() => move(puzzle, at + 1)} />
        <Button
          look="square"
          icon={BIN}
          label={words.remove}
          disabled={latest.length < 2}
          onClick={() => (stay(), editSections((sections) => without(sections, at), words.removed))}
        />
      </>
    );
  };
  return (
    <>
      {showsAll ? (
        <Thumbnails
          leaves={leaves}
          chosen={leaf}
          puzzle={puzzle}
          onChoose={(to, its) => turnTo({ leaf: to, puzzle: its })}
          onOpen={onOpen}
          onMove={(from, to) => move(from, Math.abs(to - from) === 1 ? indexOf(from) + to - from : indexOf(to))}
        />
      ) : (
        <LargePage leaf={leaves[leaf]} />
      )}
      <div class="page-bar">
        <div class="pager">
          <Button look="square quiet" icon="back" label={words.previous} onClick={() => turn(-1)} />
          <p aria-live="polite">{labelOfLeaf(leaves[leaf])}</p>
          <Button look="square quiet" icon="forward" label={words.next} onClick={() => turn(1)} />
        </div>
        {entries.length > 1 && <div class="page-tools">{tools()}</div>}
      </div>
    </>
  );
}

function LargePage({ leaf }: { leaf: Leaf }): VNode {
  const { book, page, looks } = leaf;
  const label = `${text.value.preview}: ${labelOfLeaf(leaf)}`;
  return useMemo(
    () => (
      <div class="canvas-frame paper" style={{ "--shape": page.width / page.height }}>
        <Picture label={label} size={page} paint={(context) => paintPage(context, book, page)} />
      </div>
    ),
    [looks, label],
  );
}

/** An opener belongs to the section of the first maze after it. */
function SectionTitle({ plan, leaf }: { plan: Plan; leaf: number }): VNode {
  const first = entriesOf(plan.data)[plan.leaves.slice(leaf).flatMap(({ puzzles }) => puzzles)[0]];
  const index = plan.data.sections.findIndex(({ puzzles }) => puzzles.includes(first));
  // An empty title would take the opener away, and this field with it.
  const type = (title: string): unknown =>
    title.trim() === "" || retitle(title, (sections) => sections.with(index, { ...sections[index], title }));
  const { title = "" } = (bookData.value ?? plan.data).sections[index] ?? {};
  return <TextField key={index} label={text.value.sectionTitle} value={title} onChange={type} />;
}
