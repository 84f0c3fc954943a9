import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Layer } from "../../../draw/drawing.ts";
import { generate } from "../../../generate/generate.ts";
import type { Maze } from "../../../maze/maze.ts";
import { Path } from "../../../maze/path.ts";
import { describePosition } from "../../../maze/position.ts";
import { solve } from "../../../solve/solve.ts";
import { isTouch } from "../../shell/appearance.ts";
import { part, query } from "../address.ts";
import { PlayButtons, Verdict } from "../design/findings.tsx";
import { Button, Choices } from "../parts/fields.tsx";
import { DropAnywhere, FileButton } from "../parts/files.tsx";
import { Busy, Figures, Problem } from "../parts/status.tsx";
import { MazeView } from "../view/maze-view.tsx";
import { captionLanguage, DrawingPicture, drawOnScreen, screenTheme } from "../view/picture.tsx";
import { overviewQueue, type SceneParts } from "../view/scene.ts";
import { formatNumber, labelOf, menuOf, text as designText } from "../words.ts";
import { AnotherButtons, RevealChoice, saver, StudioButtons } from "./controls.tsx";
import { reveal, stretchOf } from "./hint.ts";
import { paintOriginal } from "./original.ts";
import { PhotoResult } from "./photo.tsx";
import { ReadAgain, Refusal } from "./questions.tsx";
import { closeGrid, openSearch, photos, reader, readFile, readingQueue, readText, type Reading } from "./reading.ts";
import { text } from "./words.ts";

type View = keyof typeof text.value.views;

const READ_WALL = "#1463ff";
/** A wall tile is a tint, so that the original shows through it. */
const READ_TILE = "#1463ff70";

const view = signal<View>("both");
const typed = signal("");

export function SolvePart(): VNode {
  const [reading, photo] = [reader.draft.value, photos.photo.value];
  // The worker starts while a photo is being taken.
  useLayoutEffect(() => readingQueue.start(), []);
  useLayoutEffect(() => {
    if (part.peek() === "solve") void openSearch(query.peek());
  }, [query.value]);
  useLayoutEffect(() => {
    saver.problem.value = undefined;
  }, [reading, photo]);
  // The buttons that bring another maze lie far below it on a phone.
  useLayoutEffect(() => {
    document.querySelector(".studio")?.scrollIntoView();
  }, [reading?.base, photo?.id]);
  return (
    <>
      {reading ? <Result reading={reading} /> : photo ? <PhotoResult key={photo.id} photo={photo} /> : <Invitation />}
      <DropAnywhere invitation={text.value.drop} onFile={readFile} onText={readText} />
    </>
  );
}

async function tryExample(): Promise<void> {
  const maze = generate({ size: "14x18" }).toData();
  const picture = await readingQueue.run((jobs, report) => jobs.writeFile(maze, "png", { cell: 32, wall: 7 }, report));
  if (picture) await readFile(picture);
}

function Invitation(): VNode {
  const words = text.value;
  const emblem = useMemo(() => {
    const maze = generate({ size: "5x7", seed: "thread" });
    return drawOnScreen(maze, { solution: solve(maze)?.path, marks: false, margin: 10 });
  }, [screenTheme.value]);
  return (
    <div class="invitation">
      <div class="drop-zone">
        <DrawingPicture drawing={emblem} />
        <h2>{words.invitation}</h2>
        <p>{isTouch.value ? words.howOnPhone : words.how}</p>
        <RevealChoice />
        <div class="row">
          {isTouch.value && <FileButton primary camera label={words.take} onFile={readFile} />}
          <FileButton primary={!isTouch.value} label={words.choose} onFile={readFile} />
          <Button
            icon="hint"
            label={words.example}
            onClick={() => tryExample().catch((error: unknown) => (reader.problem.value = error))}
          />
        </div>
        <Busy queue={readingQueue} label={words.reading} />
        <Problem error={reader.problem.value} />
        <Refusal />
        <p class="muted">{words.kinds}</p>
      </div>
      <label class="field">
        <span>{words.typed}</span>
        <textarea
          rows={5}
          wrap="off"
          spellcheck={false}
          value={typed.value}
          placeholder={"+   +---+---+\n|       |   |\n+---+   +   +\n|           |\n+---+---+   +"}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      <Button
        icon="route"
        label={words.solve}
        disabled={typed.value.trim() === ""}
        onClick={() => readText(typed.value)}
      />
    </div>
  );
}

function sceneOf({ maze, original }: Reading, solution: Path | undefined, shown: View): SceneParts {
  const isOver = original && shown !== "read";
  const options = { theme: isOver ? "classic" : screenTheme.value, solution, marks: false } as const;
  const drawing = drawOnScreen(maze, { ...options, margin: 24 });
  if (!isOver) return { maze, options, drawing };
  const layers = drawing.layers.flatMap((layer): Layer[] => {
    if (layer.id === "solution") return [layer];
    if (layer.id !== "walls" || shown === "original") return [];
    return [layer.fill ? { ...layer, fill: READ_TILE } : { ...layer, stroke: READ_WALL, lineWidth: 1.8 }];
  });
  const alpha = shown === "original" ? 1 : 0.4;
  return {
    maze,
    options,
    drawing: { ...drawing, layers },
    underlay: (context) => paintOriginal(context, original, maze, drawing, alpha),
  };
}

function firstPartOf({ cells }: Path, share: number, { grid }: Maze): Path | undefined {
  return share > 0 ? new Path(grid, cells.slice(0, 1 + Math.ceil(share * (cells.length - 1)))) : undefined;
}

function saveSolved({ file, placing, maze }: Reading): Promise<boolean> {
  const data = maze.toData();
  return saver.save("solved.png", (jobs, report) =>
    placing ? jobs.drawSolved(file, placing, data) : jobs.writeFile(data, "png", { solution: true }, report),
  );
}

function Result({ reading }: { reading: Reading }): VNode {
  const words = text.value;
  const { maze, original } = reading;
  const { way: whole } = reader.overlays.value;
  const wantsHint = reveal.current.value === "hint";
  const [hints, setHints] = useState({ of: whole, count: 0 });
  const count = hints.of === whole ? hints.count : 0;
  const share = wantsHint && whole ? count * stretchOf(whole.cells.length) : 1;
  const way = useMemo(() => (whole && share < 1 ? firstPartOf(whole, share, maze) : whole), [whole, share]);
  const findings = reader.findings.value;
  const scene = useMemo(
    () => sceneOf(reading, way, view.value),
    [reading, way, view.value, screenTheme.value, captionLanguage.value],
  );
  return (
    <div class="workbench solve">
      <div class="stage">
        <MazeView editor={reader} scene={scene}>
          <Verdict findings={findings} />
        </MazeView>
        <div class="alerts">
          <Busy queue={readingQueue} label={words.reading} />
          <Busy queue={overviewQueue} label={designText.value.drawing} />
          <Busy queue={saver.queue} label={words.saving} />
          <Problem error={reader.problem.value ?? saver.problem.value} />
        </div>
      </div>
      <section class="panel results" aria-label={words.result}>
        <Refusal />
        <div class="button-stack">
          {reading.placing && <Button icon="back" label={words.backToPicture} onClick={closeGrid} />}
          <RevealChoice />
          {wantsHint && (
            <>
              <Button
                icon="hint"
                label={words.nextStretch}
                disabled={share >= 1}
                onClick={() => setHints({ of: whole, count: count + 1 })}
              />
              <p class="muted">{words.dragStart}</p>
            </>
          )}
          <PlayButtons maze={maze} findings={findings} />
          <Button
            icon="download"
            label={words.saveSolved}
            disabled={!findings?.way}
            onClick={() => saveSolved(reading)}
          />
        </div>
        <h2>{words.result}</h2>
        {original && (
          <div class="stack">
            <Choices
              look="segments"
              hideLabel
              label={words.show}
              value={view.value}
              choices={menuOf(words.views)}
              onChange={(chosen) => (view.value = chosen)}
            />
            <p class="muted">{words.check}</p>
          </div>
        )}
        <Figures
          figures={[
            [labelOf("size"), `${formatNumber(maze.rows)} × ${formatNumber(maze.cols)} ${words.units[maze.unit]}`],
            [labelOf("start"), describePosition(maze.start)],
            [labelOf("goal"), describePosition(findings?.way?.at(-1) ?? maze.goal)],
            [words.endsFrom, words.sources[maze.endsFrom]],
          ]}
        />
        <ReadAgain key={reading.base} attempt={reading} />
        <div class="button-stack">
          <StudioButtons maze={maze} />
          <AnotherButtons />
        </div>
      </section>
    </div>
  );
}
