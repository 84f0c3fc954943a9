import type { VNode } from "preact";
import { explain } from "../../shell/explain.ts";
import { download } from "../../shell/share.ts";
import { toast } from "../../shell/toast.tsx";
import { WorkerQueue } from "../../work/queue.ts";
import { Button, Fold } from "../parts/fields.tsx";
import { screenTheme } from "../view/picture.tsx";
import { nameOf, type Run } from "./runs.ts";
import { text } from "./words.ts";

export const animatingQueue = new WorkerQueue();

async function save(run: Run, format: "gif" | "svg"): Promise<void> {
  const { maze, playback, way } = run;
  const options = { format, theme: screenTheme.value, solution: way && [...way] };
  try {
    const file = await animatingQueue.add((jobs) => jobs.animate(maze.toData(), playback.recording, options));
    if (file) download(`${"solver" in run ? run.solver : run.algorithm}.${format}`, file);
  } catch (error) {
    toast(explain(error));
  }
}

/** Each run as a file for slides. */
export function SaveAnimations({ runs }: { runs: readonly Run[] }): VNode {
  return (
    <Fold title={text.value.saveAnimation}>
      {runs.map((run) => (
        <div key={nameOf(run)} class="row" role="group" aria-label={nameOf(run)}>
          <Button icon="download" label="GIF" onClick={() => save(run, "gif")} />
          <Button icon="download" label="SVG" onClick={() => save(run, "svg")} />
          <span>{nameOf(run)}</span>
        </div>
      ))}
    </Fold>
  );
}
