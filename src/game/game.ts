// One try at one maze, with all that both front ends share: hints, fog, a ghost, and whether it still counts.
//
//     let game = store.open({ mode: MODES.level(1) }, now);
//     game.move(exitToward(game.maze, game.run.cell, "right"), now);   // or UNDO
//     if (game.run.isSolved) outcome = store.finish(game, records, now);   // then store outcome.records
//     game = store.replace(game, game.retry(now), now);                // or another

import { toCode } from "../code/code.ts";
import { build } from "../generate/build.ts";
import { generate } from "../generate/generate.ts";
import { resolveSpec } from "../generate/options.ts";
import { GAME } from "../i18n/en/game.ts";
import { MazeError } from "../maze/error.ts";
import type { Cell } from "../maze/grid.ts";
import type { Maze } from "../maze/maze.ts";
import { freshSeed } from "../maze/random.ts";
import type { GenerateOptions } from "../options/maze.ts";
import { bestWay, type Way } from "../solve/states.ts";
import { Fog } from "./fog.ts";
import type { Ghost } from "./ghost.ts";
import { Guide, type Hint, type HintGrade } from "./hints.ts";
import { dealsAnew, MODES, type Mode } from "./modes.ts";
import type { Best } from "./records.ts";
import { Run, type Move } from "./run.ts";
import { UNRANKED, type Unranked } from "./stars.ts";

/** A slip of the finger is noticed within this many steps. Until then, a restart can be taken back. */
export const GRACE_STEPS = 12;
/** In cells. On less, some rules have no puzzle. */
const SHORTEST_SIDE = 3;

export interface Setup {
  readonly mode: Mode;
  /** Fog on a maze that the player brings. */
  readonly hasFog?: boolean;
  /** In a race: the run to beat, from `decodeGhost`. */
  readonly ghost?: Ghost;
  /** In free play, what `another` deals from. Without them it deals a maze like this one. */
  readonly options?: GenerateOptions;
  /** The screen is tall, which a mode may deal its maze to suit. */
  readonly isTall?: boolean;
}

export class Game {
  readonly maze: Maze;
  /** Null where the maze is too large for one. */
  readonly code: string | null;
  readonly setup: Setup;
  readonly mode: Mode;
  /** The player's cell, trail, steps and clock, and pausing. Make moves through the game, not through this. */
  readonly run: Run;
  /** The cheapest way from the start. */
  readonly best: Way;
  /** Null where the whole maze is in view. */
  fog: Fog | null = null;
  /** Tells this try from others at the same maze. It is the same in every window that plays it. */
  id = freshSeed();
  /** What to draw of the way, if anything. */
  hint: Hint | null = null;
  /** The last move, if it could not be made. */
  refused: Move | undefined;
  /** Why this try can set no record, if it cannot. */
  unranked: Unranked | null = null;
  /** The way that the player faces, for a front end that has a first person. */
  heading: number | undefined;
  /** Where the store keeps the run that this one replaced. */
  replaces: string | undefined;
  /** Once it is won: the record that stood before, or null if there was none. */
  previous: Best | null | undefined;
  private readonly guide: Guide;

  /**
   * Goes on with a run that is under way.
   *
   * @throws {MazeError} If the maze has no solution.
   */
  constructor(run: Run, setup: Setup) {
    const best = bestWay(run.maze);
    if (!best) throw new MazeError(GAME.noWay);
    this.maze = run.maze;
    this.code = toCode(run.maze);
    this.setup = setup;
    this.mode = setup.mode;
    this.run = run;
    this.best = best;
    if (setup.hasFog || setup.mode.hasFog) this.addFog();
    this.guide = new Guide(run);
    run.startDelay = setup.mode.countdown ?? 0;
  }

  /** A new try, with its clock or its countdown running. The mode deals the maze, unless one is given. */
  static start(
    setup: Setup,
    now: number,
    maze: Maze = setup.mode.deal?.(undefined, setup.isTall) ?? generate(setup.options),
  ): Game {
    const game = new Game(new Run(maze, now), setup);
    game.run.appear(now);
    return game;
  }

  get isFirstPerson(): boolean {
    return Boolean(this.mode.isFirstPerson || this.setup.ghost?.isFirstPerson);
  }

  /** Whether a look from above would show more than is fair. Fog hides all that first person does. */
  get needsFirstPerson(): boolean {
    return this.isFirstPerson && !this.fog;
  }

  get canTakeBack(): boolean {
    return this.replaces !== undefined && this.run.steps < GRACE_STEPS && !this.run.isSolved;
  }

  /** Takes a turn, or takes one back by `UNDO`, and returns whether it could. It ends a pause either way. */
  move(move: Move, now: number): boolean {
    const { run } = this;
    const known = run.route.length;
    this.refused = run.move(move, now) ? undefined : move;
    if (this.refused !== undefined) return false;
    for (let i = known; i < run.route.length; i++) this.fog?.lightFrom(run.route[i]);
    this.hint &&= this.guide.follow(this.hint);
    return true;
  }

  /** Hides all that the lantern has not lit. It stands in for first person where that cannot be shown. */
  addFog(): void {
    this.fog ??= new Fog(this.maze, this.run.route);
  }

  /** Gives up the record for good. Of two reasons, the greater help is told. */
  unrank(reason: Unranked | null): void {
    this.unranked = UNRANKED.findLast((known) => known === reason || known === this.unranked) ?? null;
  }

  /** Shows the next turn; asked again, the way to the next junction; then the whole way. */
  askHint(): void {
    if (!this.run.isPaused) this.show(!this.hint ? "turn" : this.hint.grade === "turn" ? "junction" : "way");
  }

  /** Shows or hides the whole way from where the player stands. */
  toggleWay(): void {
    if (this.hint?.grade === "way") this.hint = null;
    else if (!this.run.isPaused) this.show("way");
  }

  show(grade: HintGrade): void {
    if (this.run.isSolved) return;
    this.hint = this.guide.hint(grade);
    this.unrank("helped");
  }

  /** Where the ghost is by this run's clock, if there is one. */
  ghostCell(now: number): Cell | undefined {
    const { ghost } = this.setup;
    return ghost?.cellAfter(ghost.stepsAt(this.run.elapsed(now)));
  }

  /** The same maze from the start, which sets no record but in a set level. Before the first step that is this game. */
  retry(now: number): Game {
    if (this.run.steps === 0) return this;
    const game = Game.start(this.setup, now, this.maze);
    if (!this.mode.isSet) game.unrank("retry");
    // Help lasts until a set level is won with it. After that, the player may earn the other stars.
    if (!this.mode.isSet || !this.run.isSolved) game.unrank(this.unranked);
    return game;
  }

  /** A new maze of the same level; outside the campaign, one of the same kind, as free play. */
  another(now: number, isTall?: boolean): Game {
    const { options, hasFog } = this.setup;
    if (dealsAnew(this.mode)) return Game.start({ ...this.setup, isTall }, now);
    const maze = options ? generate({ ...options, seed: freshSeed() }) : mazeLike(this.maze);
    return Game.start({ mode: MODES.free(), options, hasFog }, now, maze);
  }
}

/** A new maze of the same kind and size. */
export function mazeLike({ spec, grid, unit, rules }: Maze): Maze {
  if (spec) return build({ ...spec, seed: freshSeed() });
  const { name, rows, cols, floors, shape } = grid.plan;
  // No option takes a shape that is already resolved.
  if (shape) return build({ ...resolveSpec({ floors, rules }), grid: name, rows, cols, shape });
  const cells = (count: number): number => Math.max(SHORTEST_SIDE, unit === "tile" ? count >> 1 : count);
  return generate({ grid: name, rows: cells(rows), cols: cells(cols), floors, rules });
}
