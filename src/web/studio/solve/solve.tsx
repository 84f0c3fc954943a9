import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Layer } from "../../../draw/drawing.ts";
import { generate } from "../../../generate/generate.ts";
import type { Path } from "../../../maze/path.ts";
import { describePosition } from "../../../maze/position.ts";
import { solve } from "../../../solve/solve.ts";
import { part, query } from "../address.ts";
import { adopt } from "../design/current.ts";
import { PlayButtons, Verdict } from "../design/findings.tsx";
import { Button, Choices } from "../parts/fields.tsx";
import { DropAnywhere, FileButton } from "../parts/files.tsx";
import { Busy, Figures, Problem } from "../parts/status.tsx";
import { Saver } from "../parts/saver.ts";
import { text as printText } from "../print/words.ts";
import { MazeView } from "../view/maze-view.tsx";
import { captionLanguage, DrawingPicture, drawOnScreen, screenTheme } from "../view/picture.tsx";
import { overviewQueue, type SceneParts } from "../view/scene.ts";
import { formatNumber, labelOf, menuOf, text as designText } from "../words.ts";
import { paintOriginal } from "./original.ts";
import { ReadAgain, Refusal } from "./questions.tsx";
import { openSearch, reader, readFile, readingQueue, readText, replaceReading, type Reading } from "./reading.ts";
import { text } from "./words.ts";

type View = keyof typeof text.value.views;

const READ_WALL = "#1463ff";
/** A wall tile is a tint, so that the original shows through it. */
const READ_TILE = "#1463ff70";

const saver = new Saver();
const view = signal<View>("both");
const typed = signal("");

export function SolvePart(): VNode {
  const reading = reader.draft.value;
  useLayoutEffect(() => {
    if (part.peek() === "solve") void openSearch(query.peek());
  }, [query.value]);
  useLayoutEffect(() => {
    saver.problem.value = undefined;
  }, [reading]);
  return (
    <>
      {reading ? <Result reading={reading} /> : <Invitation />}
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
        <p>{words.how}</p>
        <div class="row">
          <FileButton primary label={words.choose} onFile={readFile} />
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

function saveSolved({ file, placing, maze }: Reading): Promise<boolean> {
  const data = maze.toData();
  return saver.save("solved.png", (jobs, report) =>
    placing ? jobs.drawSolved(file, placing, data) : jobs.writeFile(data, "png", { solution: true }, report),
  );
}

function Result({ reading }: { reading: Reading }): VNode {
  const words = text.value;
  const { maze, original } = reading;
  const { way } = reader.overlays.value;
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
          <Busy queue={saver.queue} label={printText.value.writing} />
          <Problem error={reader.problem.value ?? saver.problem.value} />
        </div>
      </div>
      <section class="panel results" aria-label={words.result}>
        <Refusal />
        <div class="button-stack">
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
          <Button icon="pencil" label={words.design} onClick={() => adopt(maze, "design")} />
          <Button icon="print" label={designText.value.print} onClick={() => adopt(maze, "print")} />
          <FileButton label={words.chooseAnother} onFile={readFile} />
          <Button look="quiet" icon="retry" label={words.startOver} onClick={() => replaceReading(undefined)} />
        </div>
      </section>
    </div>
  );
}
