// The runs that a player has going: one for each level, day and maze, shared by all their windows.
//
// Each try is saved under a key of its own, so no window overwrites another's. Where two play the same try, the one
// with more progress wins. Help belongs to the maze: once the way was shown anywhere, no try at it sets a record.

import type { Maze } from "../maze/maze.ts";
import { dateOf, dayBefore } from "./daily.ts";
import { Game, GRACE_STEPS, type Setup } from "./game.ts";
import { levelOf, LEVELS, type LevelFilter } from "./levels.ts";
import { dealsAnew, MODES, type Mode } from "./modes.ts";
import { outcomeOf, recordOf, whyUnranked, type Outcome } from "./outcome.ts";
import { levelToPlay, type Records } from "./records.ts";
import { parseSaved, restoreGame, saveGame, type RestoreOptions, type SavedGame } from "./saved.ts";
import { isUnderWay, isWon, keyOf, partsOf, Shelf, unlessDamaged, type Entry, type Storage } from "./shelf.ts";
import type { Unranked } from "./stars.ts";

/** A daily run that was left for less than this many milliseconds goes on across midnight. */
const SHORT_BREAK = 3_600_000;
/** No maze that a mode deals comes near this. */
const MOST_DEALT_CELLS = 100_000;

export class RunStore {
  private readonly shelf: Shelf;
  private readonly calendar: () => Date;
  /** The last game that was replaced. Its maze may have no code to be made from again. */
  private replaced: Game | undefined;

  constructor(storage: Storage, calendar: () => Date = () => new Date()) {
    this.shelf = new Shelf(storage);
    this.calendar = calendar;
  }

  /** Where the campaign goes on: the level last played if it is unfinished, or else the first not yet won in its world. */
  campaign(records: Records, canShow: LevelFilter = () => true): Mode {
    const isShown = ({ modeId }: Entry): boolean => LEVELS.some((l) => String(l.number) === modeId && canShow(l));
    const played = this.shelf.find((key) => key.startsWith("level-")).filter(isShown);
    const last = played.find((entry) => isUnderWay(entry) || isWon(entry));
    if (last && !isWon(last)) return MODES.level(last.modeId);
    return MODES.level(levelToPlay(records, canShow, last && levelOf(Number(last.modeId)).world).number);
  }

  /** Today's maze; or yesterday's, for one who was in the middle of it a moment ago. A run counts for its own day. */
  daily(name: "daily" | "puzzle" = "daily"): Mode {
    const today = MODES[name](dateOf(this.calendar()));
    const left = this.triesAt(MODES[name](dayBefore(today.id))).find(isUnderWay);
    const goesOn = left && this.calendar().getTime() - (left.savedAt ?? 0) < SHORT_BREAK;
    return goesOn && this.triesAt(today).length === 0 ? MODES[name](left.modeId) : today;
  }

  isUnderWay(mode: Mode): boolean {
    return this.triesAt(mode).some(isUnderWay);
  }

  /**
   * The run that was left in this game, paused, or else a new one. `maze` is for a mode that deals none. `own` is the
   * `keyOf` the try that this window had before a reload: if it is of this game it comes first, even when won.
   *
   * @throws {MazeError} If the maze has no solution.
   */
  open(setup: Setup, now: number, maze?: Maze, own?: string): Game {
    const { mode, options } = setup;
    const fresh = dealsAnew(mode) ? undefined : Game.start(setup, now, maze);
    const tries = fresh ? this.triesLike(this.keyOf(fresh)) : this.triesAt(mode);
    // The day's one maze is on the clock from the first look at it.
    const isKept = (entry: Entry): boolean =>
      isUnderWay(entry) || (mode.isDaily === true && !isWon(entry) && !entry.isReplaced);
    const candidates = [
      ...tries.filter(({ key }) => key === own),
      ...tries.filter(isKept).sort((a, b) => progressOf(b) - progressOf(a)),
    ];
    let game: Game | undefined;
    for (const entry of candidates) game ??= this.restore(entry, { maze: fresh?.maze, options });
    game ??= fresh ?? Game.start(setup, now);
    this.save(game, now);
    return game;
  }

  keyOf(game: Game): string {
    return keyOf(saveGame(game, 0), game.maze);
  }

  /** The mode of the try under a key. Of an earlier day, only if it is unfinished or was won today. */
  modeAt(key: string): Mode | undefined {
    const entry = this.shelf.get(key);
    const mode = entry && unlessDamaged(() => MODES[entry.mode](entry.modeId));
    if (!entry || !mode?.isDaily || isUnderWay(entry)) return mode;
    const day = isWon(entry) ? dateOf(new Date(entry.savedAt ?? 0)) : mode.id;
    return day === dateOf(this.calendar()) ? mode : undefined;
  }

  /** Returns whether storage took it. */
  save(game: Game, now: number): boolean {
    const stored = this.learn(game, now);
    return this.merge({ ...saveGame(game, now), key: this.keyOf(game) }, stored);
  }

  /** Saves a game, and returns it, or the same try as another window has taken it further. */
  sync(game: Game, now: number): Game {
    this.save(game, now);
    const stored = this.shelf.get(this.keyOf(game));
    const isBehind = stored && progressOf(stored) > progressOf(saveGame(game, now));
    return (isBehind && this.restore(stored, { maze: game.maze, options: game.setup.options })) || game;
  }

  /** What a won game is worth, given the records as they stand. Asked again, even after a reload, it says the same. */
  finish(game: Game, records: Records, now: number): Outcome {
    if (game.previous === undefined) {
      this.learn(game, now);
      game.unrank(whyUnranked(game, records));
      game.previous = recordOf(game, records) ?? null;
      this.save(game, now);
    }
    return outcomeOf(game, records);
  }

  /** Puts a retry or a new maze in a game's place, and returns it. For a few steps, `takeBack` undoes this. */
  replace(old: Game, next: Game, now: number): Game {
    if (next === old) return old;
    // With no step taken since, a second slip of the finger still leads back to the run that the first replaced.
    if (old.run.steps === 0) next.replaces = old.replaces;
    else if (!old.run.isSolved) [next.replaces, this.replaced] = [this.keyOf(old), old];
    this.putAside(old, next, now);
    return next;
  }

  /** The run that a game replaced, as far as it had got. Undefined if that is no longer on offer. */
  takeBack(game: Game, now: number): Game | undefined {
    const entry = game.canTakeBack && this.shelf.get(game.replaces ?? "");
    game.replaces = undefined;
    if (!entry) return undefined;
    const isSameMaze = (other?: Game): boolean =>
      !!other && partsOf(this.keyOf(other)).maze === partsOf(entry.key).maze;
    const maze = [game, this.replaced].find(isSameMaze)?.maze;
    const old = this.restore(entry, { maze, options: game.setup.options, maxCells: undefined });
    if (!old) return undefined;
    // Otherwise a retry would be a way to study the maze with the clock stopped.
    if (isSameMaze(game)) old.run.charge(game.run.elapsed(now));
    this.shelf.put({ ...entry, isReplaced: undefined });
    this.putAside(game, old, now);
    return old;
  }

  /** Takes in a game that version 0.1 saved. Returns whether its old copy can go. One with no code needs its maze. */
  adopt(text: string, maze?: Maze): boolean {
    const saved = unlessDamaged(() => parseSaved(text));
    if (!saved) return true;
    const key = keyOf(saved, maze);
    return (saved.code !== null || maze !== undefined) && this.merge({ ...saved, key }, this.shelf.get(key));
  }

  /** Tells a game what other windows have seen of its maze, and returns its stored copy. */
  private learn(game: Game, now: number): Entry | undefined {
    const key = this.keyOf(game);
    const isAtMaze = (other: string): boolean => partsOf(other).maze === partsOf(key).maze;
    // A set level has no other maze to offer, so there an earlier try cannot count against this one.
    const tries = this.shelf.find((other) => (game.mode.isSet ? other === key : isAtMaze(other)));
    const stored = tries.find((entry) => entry.key === key);
    // A win that has been judged stays as it was judged.
    if (game.previous === undefined) for (const entry of tries) game.unrank(seenIn(entry, key));
    if (stored?.moves.length === game.run.steps) game.run.charge(stored.elapsed - game.run.elapsed(now));
    return stored;
  }

  private putAside(old: Game, next: Game, now: number): void {
    old.run.pause(now);
    this.save(old, now);
    const entry = this.shelf.get(this.keyOf(old));
    // A run in another maze of free play is in nobody's way, and its link still leads to it.
    const isInTheWay = entry && partsOf(entry.key).game === partsOf(this.keyOf(next)).game;
    if (isInTheWay) this.shelf.put({ ...entry, isReplaced: true });
    this.save(next, now);
  }

  /** Stores whichever copy of a try got further. Only progress makes it recent, or revives one that was replaced. */
  private merge(mine: Entry, stored: Entry | undefined): boolean {
    if (!stored || progressOf(mine) > progressOf(stored)) {
      return this.shelf.put({ ...mine, savedAt: this.calendar().getTime() });
    }
    if (isWon(stored)) return true;
    const { savedAt, isReplaced } = stored;
    const further = progressOf(mine) < progressOf(stored) ? stored : mine;
    return this.shelf.put({ ...further, unranked: mine.unranked ?? stored.unranked, savedAt, isReplaced });
  }

  private restore(entry: Entry, options: RestoreOptions): Game | undefined {
    return unlessDamaged(() => restoreGame(entry, { maxCells: MOST_DEALT_CELLS, ...options }));
  }

  private triesAt({ name, id }: Mode): Entry[] {
    return this.triesLike(`${name}-${id}`);
  }

  private triesLike(key: string): Entry[] {
    return this.shelf.find((other) => partsOf(other).game === partsOf(key).game);
  }
}

/** A win is more than any number of steps. */
function progressOf(saved: SavedGame): number {
  return isWon(saved) ? Number.MAX_SAFE_INTEGER : saved.moves.length;
}

/** What a saved try at the same maze costs the try under `key`: the help that it had, or a walk through it before. */
function seenIn(entry: Entry, key: string): Unranked | null {
  const { key: other, unranked, moves } = entry;
  if (unranked && (unranked !== "retry" || other === key)) return unranked;
  const wasWalked = isWon(entry) || (unranked === "retry" && moves.length >= GRACE_STEPS);
  return wasWalked && partsOf(other).game === partsOf(key).game ? "retry" : null;
}
