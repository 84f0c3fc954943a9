// The runs that a player has going: one for each level, day and maze, shared by all their windows.
//
// Each try is saved under a key of its own, so no window overwrites another's. Where two play the same try, the one
// with more progress wins. Help belongs to the maze: once the way was shown anywhere, no try at it sets a record.

import type { Maze } from "../maze/maze.ts";
import { dateOf, dayBefore } from "./daily.ts";
import { Game, GRACE_STEPS, type Setup } from "./game.ts";
import { LEVELS, type LevelFilter } from "./levels.ts";
import { dealsAnew, MODES, type Mode } from "./modes.ts";
import { outcomeOf, recordOf, whyUnranked, type Outcome } from "./outcome.ts";
import { levelToPlay, type Records } from "./records.ts";
import { parseSaved, restoreGame, saveGame, type RestoreOptions, type SavedGame } from "./saved.ts";
import { isUnderWay, keyOf, partsOf, Shelf, unlessDamaged, type Entry, type Storage } from "./shelf.ts";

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

  /** Where the campaign goes on: the level last played if it is unfinished, or else the first not yet won. */
  campaign(records: Records, canShow: LevelFilter = () => true): Mode {
    const isShown = ({ modeId }: Entry): boolean => LEVELS.some((l) => String(l.number) === modeId && canShow(l));
    const played = this.shelf.find((key) => key.startsWith("level-")).filter(isShown);
    const last = played.find((entry) => isUnderWay(entry) || entry.isSolved);
    return MODES.level(last && !last.isSolved ? last.modeId : levelToPlay(records, canShow).number);
  }

  /** Today's maze; or yesterday's, for one who was in the middle of it a moment ago. A run counts for its own day. */
  daily(): Mode {
    const today = MODES.daily(dateOf(this.calendar()));
    const left = this.triesAt(MODES.daily(dayBefore(today.id))).find(isUnderWay);
    const goesOn = left && this.calendar().getTime() - (left.savedAt ?? 0) < SHORT_BREAK;
    return goesOn && this.triesAt(today).length === 0 ? MODES.daily(left.modeId) : today;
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
      isUnderWay(entry) || (mode.isDaily === true && !entry.isSolved && !entry.isReplaced);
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

  /** The mode of the try under a key, unless it is of an earlier day and there is nothing left to do or see in it. */
  modeAt(key: string): Mode | undefined {
    const entry = this.shelf.get(key);
    const mode = entry && unlessDamaged(() => MODES[entry.mode](entry.modeId));
    if (!entry || !mode?.isDaily || isUnderWay(entry)) return mode;
    return dateOf(this.calendar()) === (entry.isSolved ? dateOf(new Date(entry.savedAt ?? 0)) : mode.id)
      ? mode
      : undefined;
  }

  /** Saves a game, after it has learned what other windows did in its maze. Returns whether storage took it. */
  save(game: Game, now: number): boolean {
    const key = this.keyOf(game);
    const tries = this.shelf.find((other) => partsOf(other).maze === partsOf(key).maze);
    const stored = tries.find((entry) => entry.key === key);
    // A win that has been judged stays as it was judged.
    if (game.previous === undefined) for (const entry of tries) game.unrank(seenIn(entry, key));
    if (stored?.moves.length === game.run.steps) game.run.charge(stored.elapsed - game.run.elapsed(now));
    return this.merge({ ...saveGame(game, now), key }, stored);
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
      this.save(game, now);
      game.unrank(whyUnranked(game, records));
      game.previous = recordOf(game, records) ?? null;
      this.save(game, now);
    }
    return outcomeOf(game, records);
  }

  /** Puts a retry or a new maze in a game's place, and returns it. For a few steps, `takeBack` undoes this. */
  replace(old: Game, next: Game, now: number): Game {
    if (next === old) return old;
    old.run.pause(now);
    const isWorthKeeping = old.run.steps > 0 && !old.run.isSolved;
    // A second slip of the finger still leads back to the run that the first one replaced.
    if (old.canTakeBack && !isWorthKeeping) next.replaces = old.replaces;
    if (isWorthKeeping) [next.replaces, this.replaced] = [this.keyOf(old), old];
    this.putAside(old, next, now);
    return next;
  }

  /** The run that a game replaced, as far as it had got. Undefined if that is no longer on offer. */
  takeBack(game: Game, now: number): Game | undefined {
    const entry = game.canTakeBack ? this.shelf.get(game.replaces ?? "") : undefined;
    const { maze, setup } = this.replaced && this.keyOf(this.replaced) === entry?.key ? this.replaced : game;
    const isAtHand = maze !== game.maze || partsOf(this.keyOf(game)).maze === partsOf(entry?.key ?? "").maze;
    const old = entry && this.restore(entry, { maze: isAtHand ? maze : undefined, maxCells: Infinity, ...setup });
    game.replaces = undefined;
    if (!old) return undefined;
    // Otherwise a retry would be a way to study the maze with the clock stopped.
    if (old.maze === game.maze) old.run.charge(game.run.elapsed(now));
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

  private putAside(old: Game, next: Game, now: number): void {
    this.save(old, now);
    const entry = this.shelf.get(this.keyOf(old));
    const isSameGame = partsOf(this.keyOf(old)).game === partsOf(this.keyOf(next)).game;
    if (entry && isSameGame) this.shelf.put({ ...entry, isReplaced: true });
    this.save(next, now);
  }

  private merge(mine: Entry, stored: Entry | undefined): boolean {
    const lead = stored ? progressOf(mine) - progressOf(stored) : 1;
    if (!stored || lead > 0) return this.shelf.put({ ...mine, savedAt: this.calendar().getTime() });
    const { savedAt, isReplaced } = stored;
    const unranked = mine.unranked ?? stored.unranked;
    // Of two wins of one try, the first stands.
    const keepsStored = lead < 0 || stored.previous !== undefined;
    return this.shelf.put(
      keepsStored
        ? { ...stored, unranked: stored.isSolved ? stored.unranked : unranked }
        : { ...mine, savedAt, isReplaced },
    );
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
function progressOf({ moves, isSolved }: SavedGame): number {
  return isSolved ? Number.MAX_SAFE_INTEGER : moves.length;
}

/** What a try at a maze costs the try under `key`: its help, and its having been down these passages before. */
function seenIn(entry: Entry, key: string): SavedGame["unranked"] {
  if (entry.key === key) return entry.unranked ?? (entry.previous === undefined ? null : "retry");
  if (entry.unranked && entry.unranked !== "retry") return entry.unranked;
  const isSameGame = partsOf(entry.key).game === partsOf(key).game;
  return isSameGame && (entry.isSolved || (entry.unranked && entry.moves.length >= GRACE_STEPS)) ? "retry" : null;
}
