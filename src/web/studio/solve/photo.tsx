// Solve, for a picture of any maze.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { MazeError } from "../../../maze/error.ts";
import { Maze } from "../../../maze/maze.ts";
import { isTouch } from "../../shell/appearance.ts";
import { explain } from "../../shell/explain.ts";
import { Icon } from "../../shell/icons.tsx";
import { applyEdits } from "../design/edits.ts";
import { PlayButtons } from "../design/findings.tsx";
import { Button, Choices } from "../parts/fields.tsx";
import { Busy, Problem } from "../parts/status.tsx";
import { ViewTools } from "../view/tools.tsx";
import { formatNumber, keysOf, text as designText } from "../words.ts";
import type { Trace } from "../work/pictures.ts";
import { AnotherButtons, RevealChoice, saver, StudioButtons } from "./controls.tsx";
import { hintOf, reveal } from "./hint.ts";
import { mendableIn, type Photo } from "./photo-editor.ts";
import { PhotoStage } from "./photo-stage.ts";
import { PhotoView } from "./photo-view.tsx";
import { Refusal } from "./questions.tsx";
import { openGrid, photos, reader, readingQueue } from "./reading.ts";
import { text } from "./words.ts";
import "./photo.css";

const SWAP = { path: "M7 4L3 8l4 4M3 8h15M17 12l4 4-4 4M21 16H6" };
const GRID = { path: "M4 4h16v16H4zM4 12h16M12 4v16" };

export function PhotoResult({ photo }: { photo: Photo }): VNode {
  const words = text.value;
  const stage = useMemo(() => new PhotoStage(photos, photo), [photo.id]);
  const { marks, stretches } = photo;
  const trace = photos.trace.value;
  const wantsHint = reveal.current.value === "hint";
  const rest = marks.reached ? trace?.onward : trace?.way;
  const hint = useMemo(() => rest && hintOf(rest, stretches), [rest, stretches]);
  const way = !wantsHint ? photos.lastTrace.value?.way : stretches > 0 ? hint?.way : undefined;
  const { startAt, goalAt } = photos.places.value;
  const trouble = trace && troubleIn(trace, wantsHint);
  return (
    <div class="photo-bench">
      <div class="toolbar">
        <PhotoVerdict trace={trace} stage={stage} />
        <ViewTools editor={photos} onZoom={(steps) => stage.zoom(steps)} />
      </div>
      <div class="photo-stage">
        <PhotoView photo={photo} stage={stage} way={way} grown={wantsHint ? 1 - 1 / stretches : 0} isStale={!trace} />
        <div class="alerts">
          <Busy queue={readingQueue} label={words.reading} onCancel={() => photos.trace.peek() ?? photos.undo()} />
          <Busy queue={saver.queue} label={words.saving} />
          <Problem error={photos.problem.value ?? reader.problem.value ?? saver.problem.value} />
        </div>
      </div>
      <div class="guide">
        {trouble ? (
          <p key="trouble" class="trouble" role="alert">
            {trouble}
          </p>
        ) : (
          <p class={goalAt ? undefined : "ask"} role="status">
            {adviceFor(stage, hint?.share === 1)}
          </p>
        )}
        {wantsHint && photos.lastTrace.value?.way && (
          <Button
            look="primary"
            icon="hint"
            label={words.nextStretch}
            disabled={!hint || hint.share === 1}
            onClick={() => photos.showNextStretch()}
          />
        )}
      </div>
      <section class="photo-panel" aria-label={words.tools}>
        <div class="beside">
          <Choices
            look="segments"
            hideLabel
            label={words.tool}
            value={stage.tool.value}
            choices={keysOf(words.toolNames).map((value) => ({
              value,
              label: words.toolNames[value],
              picture: value === "move" ? undefined : <span class={`swatch ${value}`} />,
            }))}
            onChange={(tool) => (stage.tool.value = tool)}
          />
          <Button
            look="square"
            icon={SWAP}
            label={words.swap}
            disabled={!startAt || !goalAt}
            onClick={() => photos.swapEnds()}
          />
        </div>
        <RevealChoice />
        <Refusal />
        <div class="button-stack">
          <Button
            look={wantsHint || trace?.grid ? undefined : "primary"}
            icon="download"
            label={wantsHint ? words.saveHint : words.saveSolved}
            disabled={!trace || !way}
            onClick={() =>
              way && saver.save(wantsHint ? "hint.png" : "solved.png", (jobs) => jobs.drawWay(photo.file, way))
            }
          />
          {marks.strokes.length > 0 && (
            <Button icon="close" label={words.removePaint} onClick={() => photos.mark({ strokes: [] })} />
          )}
        </div>
        <GridOffer photo={photo} />
        <div class="button-stack">
          <AnotherButtons />
        </div>
      </section>
    </div>
  );
}

function PhotoVerdict({ trace, stage }: { trace: Trace | undefined; stage: PhotoStage }): VNode {
  const [words, design] = [text.value, designText.value];
  const cause = trace && mendableIn(trace);
  const verdict = (): string => {
    if (!trace) return design.checking;
    if (trace.way) return trace.steps === undefined ? words.solvable : design.solvable(formatNumber(trace.steps));
    if (cause === "noEnds") return stage.wanted === "goalAt" ? words.whereGoal : words.whereStart;
    return cause === "blocked" ? design.unsolvable : words.unsure;
  };
  const hasFailed = trace && !trace.way && cause !== "noEnds";
  return (
    <p class={hasFailed ? "verdict unsolvable" : "verdict"} role="status">
      {trace && <Icon name={trace.way ? "check" : hasFailed ? "warning" : "help"} />}
      {verdict()}
    </p>
  );
}

/** Why there is no way, or no hint. The library's words name options, where here there are pins and brushes. */
function troubleIn(trace: Trace, wantsHint: boolean): string | undefined {
  const { troubles } = text.value;
  const cause = mendableIn(trace);
  if (!trace.refusal || cause === "noEnds" || (trace.way && !wantsHint)) return undefined;
  if (trace.way) return cause === "faint" ? troubles.faint : troubles.reached;
  return cause ? troubles[cause] : explain(new MazeError(trace.refusal));
}

function adviceFor({ cursor, tool, wanted }: PhotoStage, isAtGoal: boolean): string {
  const words = text.value;
  if (cursor.value) return words.keys;
  if (tool.value !== "move") return words.brushes[tool.value];
  if (wanted === "reached" && isAtGoal) return words.lastStretch;
  return (isTouch.value ? words.byTouch : words.byMouse)[wanted ?? "ends"];
}

/** Where a square grid explains the picture, the true maze. */
function GridOffer({ photo: { marks } }: { photo: Photo }): VNode | null {
  const words = text.value;
  const trace = photos.lastTrace.value;
  const maze = useMemo(() => {
    const grid = photos.trace.value?.grid;
    return grid && applyEdits(Maze.fromData(grid.base), marks.edits);
  }, [photos.trace.value]);
  if (!trace?.hasGrid || !(trace.grid || marks.strokes.length > 0)) return null;
  return (
    <div class="button-stack grid-offer">
      <h2>{words.onGrid}</h2>
      {marks.strokes.length > 0 && <p class="muted">{words.paintHidesGrid}</p>}
      {maze && (
        <>
          {trace.way && <PlayButtons maze={maze} findings={undefined} />}
          <Button icon={GRID} label={words.editWalls} onClick={openGrid} />
          <StudioButtons maze={maze} />
        </>
      )}
    </div>
  );
}
