import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { loadLanguage } from "../../../draw/languages.ts";
import { loadFonts } from "../../../print/fonts.ts";
import type { Book, Page } from "../../../print/page.ts";
import { paintPage } from "../../../print/preview.ts";
import { Maze } from "../../../maze/maze.ts";
import { Path } from "../../../maze/path.ts";
import { language } from "../../i18n.ts";
import { copyText } from "../../shell/share.ts";
import { editor, isRefused, latestDesign, makingQueue, restoreForm, shuffle } from "../design/current.ts";
import { Button, Select } from "../parts/fields.tsx";
import { Busy, Problem } from "../parts/status.tsx";
import { Picture } from "../view/picture.tsx";
import { text as designText } from "../words.ts";
import type { BookData, BookOrder } from "../work/files.ts";
import { WorkerQueue } from "../../work/queue.ts";
import { Downloads, saver } from "./downloads.tsx";
import { SheetForm } from "./sheet-form.tsx";
import { bookCommand, orderOf, sheet } from "./sheet.ts";
import { text } from "./words.ts";

const planningQueue = new WorkerQueue();

function bookFrom(data: BookData): Book {
  const puzzles = data.puzzles.map(({ maze: mazeData, way, ...puzzle }) => {
    const maze = Maze.fromData(mazeData);
    return { ...puzzle, maze, solution: way && new Path(maze.grid, way) };
  });
  return { ...data, puzzles };
}

interface Plan {
  readonly order?: BookOrder;
  readonly book?: Book;
  readonly problem?: unknown;
}

let planning: Promise<Plan | undefined> | undefined;

function usePlan(order: BookOrder | undefined): Plan {
  const [plan, setPlan] = useState<Plan>({});
  useLayoutEffect(() => {
    if (!order) return;
    planning = planningQueue
      .run(async (jobs, report) => {
        const book = bookFrom(await jobs.planPages(order, report));
        await Promise.all([loadLanguage(book.language), loadFonts(book)]);
        return book;
      })
      .then(
        (book) => book && { order, book },
        (problem: unknown) => ({ order, problem }),
      );
    void planning.then((planned) => planned && setPlan(planned));
  }, [order]);
  useEffect(() => () => planningQueue.cancel(), []);
  return plan;
}

/** The maze at this place in the book that the form asks for, once that is laid out. */
async function latestMaze(index: number): Promise<Maze | undefined> {
  const design = await latestDesign();
  if (!design || orderOf(design, sheet.value).options.count === 1) return design?.maze;
  const puzzles = (await planning)?.book?.puzzles;
  return puzzles?.[Math.min(index, puzzles.length - 1)].maze;
}

function puzzlesOn({ items }: Page): number[] {
  return items.flatMap((item) => (item.kind === "maze" ? [item.puzzle] : []));
}

async function saveBook(): Promise<void> {
  const design = await latestDesign();
  if (!design) return;
  const order = orderOf(design, sheet.value);
  const title = order.options.title
    ?.replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);
  await saver.save(`${title || "mazes"}.pdf`, (jobs, report) => jobs.writeBookFile(order, report));
}

export function PrintPart(): VNode {
  const words = text.value;
  const design = editor.draft.value;
  const order = useMemo(() => design && orderOf(design, sheet.value), [design, sheet.value, language.value]);
  const plan = usePlan(order);
  const book = isRefused.value ? undefined : plan.book;
  const [turnedTo, turnTo] = useState({ page: 0, puzzle: 0 });
  const { pages = [], puzzles = [] } = book ?? {};
  const page = Math.min(turnedTo.page, pages.length - 1);
  const onPage = book ? puzzlesOn(pages[page]) : [];
  const puzzle = onPage.includes(turnedTo.puzzle) ? turnedTo.puzzle : (onPage[0] ?? 0);
  const isBook = order?.options.count !== 1;
  const maze = isBook ? puzzles[puzzle]?.maze : isRefused.value ? undefined : design?.maze;
  const command = !isRefused.value && order && bookCommand(order);
  useEffect(() => {
    saver.problem.value = undefined;
  }, [order]);
  return (
    <div class="workbench print">
      <section class="stage" aria-label={words.preview}>
        <div class="toolbar">
          <Button look="primary" icon="download" label={words.download} disabled={isRefused.value} onClick={saveBook} />
          <Button icon="shuffle" label={designText.value.another} onClick={shuffle} />
        </div>
        {book && <Pages book={book} index={page} turnTo={(to) => turnTo({ page: to, puzzle })} />}
        <div class="alerts">
          <Busy queue={makingQueue} label={designText.value.making} onCancel={restoreForm} />
          <Busy queue={planningQueue} label={words.planning} />
          <Busy queue={saver.queue} label={words.writing} />
          <Problem error={saver.problem.value ?? editor.problem.value ?? plan.problem} />
        </div>
      </section>
      <section class="panel options" aria-label={words.worksheet}>
        <h2>{words.worksheet}</h2>
        <SheetForm />
        {command && (
          <Button
            icon="copy"
            label={designText.value.copyCommand}
            onClick={() => copyText(command, designText.value.commandCopied)}
          />
        )}
      </section>
      <section class="panel results" aria-label={words.files}>
        <h2>{words.files}</h2>
        {puzzles.length > 1 && (
          <Select
            label={words.which}
            value={puzzle}
            choices={puzzles.map((_, value) => ({ value, label: words.mazeOf(value + 1, puzzles.length) }))}
            onChange={(to) => turnTo({ page: pages.findIndex((other) => puzzlesOn(other).includes(to)), puzzle: to })}
          />
        )}
        <Downloads maze={maze} latest={() => latestMaze(puzzle)} />
      </section>
    </div>
  );
}

function Pages({ book, index, turnTo }: { book: Book; index: number; turnTo: (index: number) => void }): VNode {
  const words = text.value;
  const { pages } = book;
  const page = pages[index];
  const label = words.pageOf(index + 1, pages.length);
  return (
    <>
      <div class="canvas-frame paper">
        <Picture label={`${words.preview}: ${label}`} size={page} paint={(context) => paintPage(context, book, page)} />
      </div>
      <div class="pager">
        <Button
          look="square quiet"
          icon="back"
          label={words.previous}
          onClick={() => turnTo((index + pages.length - 1) % pages.length)}
        />
        <p aria-live="polite">{label}</p>
        <Button
          look="square quiet"
          icon="forward"
          label={words.next}
          onClick={() => turnTo((index + 1) % pages.length)}
        />
      </div>
    </>
  );
}
