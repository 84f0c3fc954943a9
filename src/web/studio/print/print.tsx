import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Maze } from "../../../maze/maze.ts";
import { editor, isRefused, latestDesign, makingQueue, restoreForm, shuffle } from "../design/current.ts";
import { Button, Select } from "../parts/fields.tsx";
import { DropAnywhere } from "../parts/files.tsx";
import { Busy, Problem } from "../parts/status.tsx";
import { text as designText } from "../words.ts";
import { entriesOf, mazeOf } from "../work/book-data.ts";
import { BookFiles, savePdf } from "./book-files.tsx";
import { bookData, bookQueue, dealProblem, editProblem, fixedBook, followAddress } from "./book.ts";
import { isDealing, latestBook, noteCancel, openBook, openingQueue, order } from "./book.ts";
import { Downloads, saver } from "./downloads.tsx";
import { locate, Pages, type Place } from "./pages.tsx";
import { usePlan } from "./plan.ts";
import { warmUpPrint } from "./samples.ts";
import { SheetForm } from "./sheet-form.tsx";
import { bookName, sheet } from "./sheet.ts";
import { text } from "./words.ts";

const PAGES_ICON = { path: "M4 3h6v8H4zM14 3h6v8h-6zM4 14h6v7H4zM14 14h6v7h-6z" };

function showsDesign(): boolean {
  return !fixedBook.value && !order.value?.isDealt;
}

/** The maze at this place in the book that the form asks for, once that is made. */
async function latestMaze(index: number): Promise<Maze | undefined> {
  const design = await latestDesign();
  if (showsDesign()) return design?.maze;
  const book = await latestBook();
  const entries = book ? entriesOf(book) : [];
  return book && mazeOf(entries[Math.min(index, entries.length - 1)]);
}

export function PrintPart(): VNode {
  const words = text.value;
  const data = bookData.value;
  useLayoutEffect(() => void followAddress(), [order.value, bookName.value, fixedBook.value]);
  // A refusal goes when something else is asked for, not when the pages that were asked for before it arrive.
  useLayoutEffect(() => {
    saver.problem.value = undefined;
  }, [order.value, bookName.value]);
  const planned = usePlan(data);
  const isBlocked = dealProblem.value !== undefined || (isRefused.value && !fixedBook.value);
  const plan = isBlocked ? undefined : planned.plan;
  const [place, turnTo] = useState<Place>({ leaf: 0 });
  useLayoutEffect(() => {
    editProblem.value = undefined;
  }, [sheet.value, place]);
  const [wantsAll, setWantsAll] = useState(true);
  const entries = plan ? entriesOf(plan.data) : [];
  const isBook = entries.length > 1;
  useEffect(() => (entries.length === 1 ? warmUpPrint() : undefined), [entries.length]);
  const puzzle = plan ? locate(plan, place).puzzle : 0;
  const maze = showsDesign() && !isRefused.value ? editor.draft.value?.maze : plan?.book.puzzles[puzzle].maze;
  const isOutdated = !data || !entriesOf(data).some(({ id }) => entries.some((shown) => shown.id === id));
  const problems = [editProblem.value, saver.problem.value, editor.problem.value, dealProblem.value, planned.problem];
  return (
    <div class={isBook ? "workbench print book" : "workbench print"}>
      <section class={isOutdated ? "stage outdated" : "stage"} aria-label={words.preview}>
        <div class="toolbar">
          <Button
            look="primary"
            icon="download"
            label={words.download}
            disabled={isBlocked}
            onClick={() => savePdf("pages")}
          />
          {!fixedBook.value && <Button icon="shuffle" label={designText.value.another} onClick={shuffle} />}
          {isBook && (
            <Button
              look="square"
              icon={PAGES_ICON}
              label={words.allPages}
              pressed={wantsAll}
              onClick={() => setWantsAll(!wantsAll)}
            />
          )}
        </div>
        {plan && (
          <Pages
            plan={plan}
            place={place}
            turnTo={turnTo}
            showsAll={isBook && wantsAll}
            onOpen={() => setWantsAll(false)}
          />
        )}
        <div class="alerts">
          <Busy queue={makingQueue} label={designText.value.making} onCancel={restoreForm} />
          <Busy queue={bookQueue} label={isDealing.value ? words.dealing : words.planning} onCancel={noteCancel} />
          <Busy queue={openingQueue} label={words.opening} />
          <Busy queue={saver.queue} label={words.writing} />
          <Problem error={problems.find((problem) => problem !== undefined)} />
        </div>
      </section>
      <section class="panel options" aria-label={words.worksheet}>
        <h2>{words.worksheet}</h2>
        <SheetForm />
      </section>
      <div class="panel results">
        <section class="stack" aria-label={words.book}>
          <h2>{words.book}</h2>
          <BookFiles plan={plan} fit={plan?.data === data ? plan?.fit : undefined} />
        </section>
        <section class="stack" aria-label={words.files}>
          <h2>{words.files}</h2>
          {isBook && (
            <Select
              label={words.which}
              value={puzzle}
              choices={entries.map((_, value) => ({ value, label: words.mazeOf(value + 1, entries.length) }))}
              onChange={(to) => turnTo({ id: entries[to].id })}
            />
          )}
          <Downloads maze={maze} latest={() => latestMaze(puzzle)} />
        </section>
      </div>
      <DropAnywhere invitation={words.dropBook} onFile={openBook} />
    </div>
  );
}
