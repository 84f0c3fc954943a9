import type { VNode } from "preact";
import type { Maze } from "../../../maze/maze.ts";
import { Icon } from "../../shell/icons.tsx";
import { playMaze } from "../../shell/route.ts";
import { Button } from "../parts/fields.tsx";
import { Figures } from "../parts/status.tsx";
import type { Findings } from "./editor.ts";
import { formatNumber, labelOf, text } from "../words.ts";

/** Whether the maze can be solved. A screen reader hears each change. */
export function Verdict({ findings }: { findings: Findings | undefined }): VNode {
  const words = text.value;
  const way = findings?.way;
  const says = findings?.maze.rules ? words.ofPuzzle : words;
  return (
    <p class={way === null ? "verdict unsolvable" : "verdict"} role="status">
      {findings && <Icon name={way ? "check" : "warning"} />}
      {way ? says.solvable(formatNumber(way.length - 1)) : findings ? says.unsolvable : words.checking}
    </p>
  );
}

export function PlayButtons({ maze, findings }: { maze: Maze; findings: Findings | undefined }): VNode {
  const disabled = findings?.way === null;
  return (
    <div class="columns">
      <Button look="primary" icon="play" label={text.value.play} disabled={disabled} onClick={() => playMaze(maze)} />
      <Button
        icon="cube"
        label={text.value.play3d}
        disabled={disabled}
        onClick={() => playMaze(maze, { view: "3d" })}
      />
    </div>
  );
}

const COUNTS = ["effort", "cost", "turns", "decisions", "cells", "deadEnds", "junctions", "loops", "regions"] as const;

const PUZZLE_COUNTS = ["walkingSteps", "decisions", "lostPositions", "cells", "loops", "regions"] as const;

export function AnalysisFigures({ maze, findings }: { maze?: Maze; findings?: Findings }): VNode {
  const words = text.value;
  const analysis = findings?.analysis;
  const unknown = analysis ? "–" : "…";
  const count = (value: number | null | undefined): string =>
    typeof value === "number" ? formatNumber(value) : unknown;
  const grade =
    analysis?.difficulty && `${labelOf("difficulty", analysis.difficulty)} (${count(analysis.difficultyScore)})`;
  const counts = maze?.rules ? PUZZLE_COUNTS : COUNTS.filter((name) => name !== "cost" || maze?.costs);
  return (
    <Figures
      figures={[
        [words.figures.difficulty, grade ?? unknown],
        ...counts.map((name) => [words.figures[name], count(analysis?.[name])] as const),
        [words.figures.perfect, analysis ? words[analysis.perfect ? "yes" : "no"] : unknown],
      ]}
    />
  );
}
