import type { VNode } from "preact";
import { explain } from "../../shell/explain.ts";
import { download } from "../../shell/share.ts";
import { toast } from "../../shell/toast.tsx";
import { WorkerQueue } from "../../work/queue.ts";
import { Button } from "../parts/fields.tsx";
import { screenTheme } from "../view/picture.tsx";
import type { Run } from "./runs.ts";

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

/** The run as a file for slides. */
export function SaveAnimation({ run }: { run: Run }): VNode {
  return (
    <div class="row save-animation">
      <Button look="quiet" icon="download" label="GIF" onClick={() => save(run, "gif")} />
      <Button look="quiet" icon="download" label="SVG" onClick={() => save(run, "svg")} />
    </div>
  );
}
