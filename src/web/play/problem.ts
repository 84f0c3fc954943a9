import { MazeError, type MazeErrorKind } from "../../maze/error.ts";

export type ProblemKind = MazeErrorKind | "slow" | "failed" | "missing" | "unsolvable";

/** Why a game could not be opened. The page has words for each kind; the `cause`, if any, adds detail. */
export class Problem extends Error {
  readonly kind: ProblemKind;

  constructor(kind: ProblemKind, cause?: unknown) {
    super(kind, { cause });
    this.kind = kind;
  }

  static from(error: unknown): Problem {
    if (error instanceof Problem) return error;
    if (!(error instanceof MazeError)) return new Problem("failed", error);
    return error.reason.key === "game.noWay" ? new Problem("unsolvable") : new Problem(error.kind, error);
  }
}
