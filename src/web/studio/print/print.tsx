import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Book } from "../../../print/page.ts";
import { paintPage } from "../../../print/preview.ts";
import { Maze } from "../../../maze/maze.ts";
import { Path } from "../../../maze/path.ts";
import { language } from "../../i18n.ts";
import { copyText } from "../../shell/share.ts";
import { editor, latestDesign, makingLane, restoreForm, shuffle } from "../design/current.ts";
import { text as designText } from "../design/words.ts";
import { Button } from "../parts/fields.tsx";
import { Busy, Problem } from "../parts/status.tsx";
import { Picture } from "../view/picture.tsx";
import type { BookData, BookOrder } from "../work/files.ts";
import { Lane } from "../work/lane.ts";
import { Downloads } from "./downloads.tsx";
import { save, savingLane, savingProblem } from "./saving.ts";
import { SheetForm } from "./sheet-form.tsx";
import { bookCommand, orderOf, sheet } from "./sheet.ts";
import { text } from "./words.ts";

const planningLane = new Lane();

function bookFrom(data: BookData): Book {
  const puzzles = data.puzzles.map(({ maze: mazeData, way, ...puzzle }) => {
    const maze = Maze.fromData(mazeData);
    return { ...puzzle, maze, solution: way && new Path(maze.grid, way) };
  });
  return { ...data, puzzles };
}

function usePlan(order: BookOrder | undefined): { book?: Book; problem?: unknown } {
  const [plan, setPlan] = useState<{ book?: Book; problem?: unknown }>({});
  useEffect(() => {
    if (!order) return;
    planningLane
      .run((jobs, report) => jobs.planPages(order, report))
      .then(
        (data) => data && setPlan({ book: bookFrom(data) }),
        (problem: unknown) => setPlan({ problem }),
      );
  }, [order]);
  useEffect(() => () => planningLane.cancel(), []);
  return plan;
}

async function saveBook(): Promise<void> {
  const design = await latestDesign();
  if (!design) return;
  const order = orderOf(design, sheet.value);
  const title = order.options.title
    ?.replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);
  await save(`${title || "mazes"}.pdf`, (jobs, report) => jobs.writeBookFile(order, report));
}

export function PrintPart(): VNode {
  const words = text.value;
  const design = editor.draft.value;
  const order = useMemo(() => design && orderOf(design, sheet.value), [design, sheet.value, language.value]);
  const { book, problem } = usePlan(order);
  const command = order && bookCommand(order);
  useEffect(() => {
    savingProblem.value = undefined;
  }, [order]);
  return (
    <div class="workbench print">
      <section class="stage" aria-label={words.preview}>
        <div class="toolbar">
          <Button look="primary" icon="download" label={words.download} onClick={saveBook} />
          <Button icon="shuffle" label={designText.value.another} onClick={shuffle} />
        </div>
        {book && <Pages book={book} />}
        <div class="alerts">
          <Busy lane={makingLane} label={designText.value.making} onCancel={restoreForm} />
          <Busy lane={planningLane} label={words.planning} />
          <Busy lane={savingLane} label={words.writing} />
          <Problem error={savingProblem.value ?? editor.problem.value ?? problem} />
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
        {design && <Downloads maze={design.maze} />}
      </section>
    </div>
  );
}

function Pages({ book }: { book: Book }): VNode {
  const words = text.value;
  const [turnedTo, turnTo] = useState(0);
  const { pages } = book;
  const index = Math.min(turnedTo, pages.length - 1);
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
