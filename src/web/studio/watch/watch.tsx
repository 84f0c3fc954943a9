import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { PIECE_TINTS } from "../../../draw/animation/frame.ts";
import { THEMES } from "../../../draw/themes.ts";
import { Busy, Figures } from "../parts/status.tsx";
import { screenTheme } from "../view/picture.tsx";
import { WorkerQueue } from "../../work/queue.ts";
import { formatNumber, keysOf } from "../words.ts";
import type { Statistics } from "../work/measuring.ts";
import { Board, tints } from "./board.tsx";
import { Controls, ModeSwitch } from "./controls.tsx";
import { ACTIVE, DONE, FILLED } from "../../../draw/animation/playback.ts";
import { nameOf, recordRuns, type Building, type Run, type Solving } from "./runs.ts";
import { warmUpWatch } from "./samples.ts";
import { SaveAnimations, saver } from "./save.tsx";
import { mazeOptions, settings, type Settings } from "./settings.ts";
import { Clock, Transport } from "./transport.tsx";
import { text } from "./words.ts";

type Figure = readonly [name: string, value: string];

const measuringQueue = new WorkerQueue();

function useStatistics(asked: Settings): Statistics[] | undefined {
  const [measured, setMeasured] = useState<{ asked: Settings; statistics?: Statistics[] }>({ asked });
  useEffect(() => {
    if (asked.mode !== "compare") return undefined;
    measuringQueue
      .run((jobs, report) => jobs.measure(asked.algorithms, mazeOptions(asked), report))
      .then((statistics) => statistics && setMeasured({ asked, statistics }), reportError);
    return () => measuringQueue.cancel();
  }, [asked]);
  return measured.asked === asked ? measured.statistics : undefined;
}

export function WatchPart(): VNode {
  const asked = settings.value;
  const runs = useMemo(() => recordRuns(asked), [asked]);
  const clock = useMemo(() => new Clock(Math.max(...runs.map(({ playback }) => playback.length))), [runs]);
  const statistics = useStatistics(asked);
  useEffect(() => warmUpWatch(asked.size), [asked.size]);
  return (
    <div class="workbench watch">
      <div class="stage">
        <ModeSwitch />
        <Boards runs={runs} clock={clock} statistics={statistics} />
        <Legend runs={runs} />
        <Transport clock={clock} />
        <div class="alerts">
          <Busy queue={measuringQueue} label={text.value.measuring} />
          <Busy queue={saver.queue} label={text.value.animating} />
        </div>
      </div>
      <Controls>
        <SaveAnimations runs={runs} />
      </Controls>
    </div>
  );
}

function Boards({ runs, clock, statistics }: { runs: Run[]; clock: Clock; statistics?: Statistics[] }): VNode {
  const { mode } = settings.value;
  for (const { playback } of runs) playback.seek(clock.beat.value);
  return (
    <div class={mode === "build" ? "runs alone" : "runs"} tabIndex={0} role="group" aria-label={text.value.modes[mode]}>
      {runs.map((run, index) => {
        const isSolving = "solver" in run;
        const name = nameOf(run);
        const figures = isSolving
          ? solvingFigures(run)
          : mode === "build"
            ? buildingFigures(run)
            : measuredFigures(run, statistics?.[index]);
        return (
          <section key={name} class="run" aria-label={name}>
            <h2>{name}</h2>
            <Board run={run} label={name} beat={run.playback.beat} />
            <Figures figures={figures} />
            {mode !== "build" && (
              <p class="muted">
                {isSolving ? text.value.solverIdeas[run.solver] : text.value.generatorIdeas[run.algorithm]}
              </p>
            )}
          </section>
        );
      })}
    </div>
  );
}

function buildingFigures({ algorithm, hasPieces, playback, maze }: Building): Figure[] {
  const words = text.value;
  const { counts, isFinished, open, played, recording } = playback;
  const share = (done: number, total: number): string => words.position(formatNumber(done), formatNumber(total));
  if (recording.startsOpen) return [[words.built, share(played, recording.length)]];
  const workingSet = words.workingSets[algorithm];
  const carved = open.reduce((count, sides) => count + Math.sign(sides), 0);
  return [
    [words.carved, share(carved, maze.grid.cellCount)],
    ...(hasPieces ? [[words.pieces, formatNumber(playback.pieces().size)] as const] : []),
    ...(workingSet ? [[workingSet, formatNumber(isFinished ? 0 : counts[ACTIVE])] as const] : []),
  ];
}

function solvingFigures({ playback, solution }: Solving): Figure[] {
  const words = text.value;
  const found = playback.isFinished ? solution : undefined;
  return [
    [words.cellsVisited, formatNumber(found?.visited ?? playback.counts[DONE] + playback.counts[FILLED])],
    [words.steps, found ? formatNumber(found.steps) : found === null ? words.gaveUp : "…"],
    [words.cost, found ? formatNumber(found.cost) : found === null ? "–" : "…"],
  ];
}

function measuredFigures({ playback }: Building, statistics: Statistics | undefined): Figure[] {
  const words = text.value;
  const figures = keysOf(words.statistics).map((name): Figure => {
    const isShare = name === "deadEnds" || name === "junctions";
    return [words.statistics[name], statistics ? formatNumber(statistics[name], 1) + (isShare ? "%" : "") : "…"];
  });
  return [[words.moves, formatNumber(playback.beat)], ...figures];
}

function Legend({ runs }: { runs: Run[] }): VNode {
  const words = text.value;
  const colors = tints();
  const [first] = runs;
  const isSolving = "solver" in first;
  const workingSet = isSolving ? words.frontier : runs.length > 1 ? words.active : words.workingSets[first.algorithm];
  const entries: [name: string | false | undefined, color: string][] = [
    [words.head, colors.head],
    [workingSet, isSolving ? colors.frontier : colors.active],
    isSolving
      ? [words.visited, colors.visited]
      : [runs.some(({ playback }) => !playback.recording.startsOpen) && words.untouched, colors.untouched],
    [runs.some((run) => "solver" in run && run.solver === "dead-end-filling") && words.filled, colors.filled],
    [runs.some((run) => "algorithm" in run && run.hasPieces) && words.pieces, `conic-gradient(${PIECE_TINTS.join()})`],
    [first.maze.costs && words.mud, THEMES[screenTheme.value].terrain],
  ];
  return (
    <ul class="color-key muted">
      {entries.map(
        ([name, color]) =>
          name && (
            <li key={color} style={{ "--swatch": color }}>
              {name}
            </li>
          ),
      )}
    </ul>
  );
}
