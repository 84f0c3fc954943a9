import { generate } from "../../../generate/generate.ts";
import type { GenerateOptions } from "../../../options/maze.ts";
import type { AlgorithmName } from "../../../maze/spec.ts";
import { analyze } from "../../../solve/analyze.ts";
import type { Report } from "../../work/queue.ts";

/** Means over `SAMPLES` mazes. */
export interface Statistics {
  /** Per 100 cells. */
  readonly deadEnds: number;
  readonly junctions: number;
  readonly steps: number;
  readonly decisions: number;
  readonly difficultyScore: number;
}

export const SAMPLES = 20;

export function measure(algorithms: readonly AlgorithmName[], options: GenerateOptions, report: Report): Statistics[] {
  return algorithms.map((algorithm, index) => {
    report({ share: index / algorithms.length });
    const samples = Array.from({ length: SAMPLES }, (_, sample) =>
      analyze(generate({ ...options, algorithm, seed: `${options.seed}-${sample}` })),
    );
    const mean = (name: keyof Statistics): number =>
      samples.reduce((sum, sample) => sum + (sample[name] ?? 0), 0) / SAMPLES;
    const { cells } = samples[0];
    return {
      deadEnds: (100 * mean("deadEnds")) / cells,
      junctions: (100 * mean("junctions")) / cells,
      steps: mean("steps"),
      decisions: mean("decisions"),
      difficultyScore: mean("difficultyScore"),
    };
  });
}
