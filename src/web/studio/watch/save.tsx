import type { VNode } from "preact";
import { Button, Fold } from "../parts/fields.tsx";
import { Saver } from "../parts/saver.ts";
import { Problem } from "../parts/status.tsx";
import { screenTheme } from "../view/picture.tsx";
import { nameOf, type Run } from "./runs.ts";
import { text } from "./words.ts";

export const saver = new Saver();

function save(run: Run, format: "gif" | "svg"): Promise<boolean> {
  const { maze, playback, way } = run;
  const options = { format, theme: screenTheme.value, solution: way && [...way] };
  const name = `${"solver" in run ? run.solver : run.algorithm}.${format}`;
  return saver.save(name, (jobs) => jobs.animate(maze.toData(), playback.recording, options));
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
      <Problem error={saver.problem.value} />
    </Fold>
  );
}
