// Saved games under their keys, within a bound. A key is `game_maze_try`, such as `level-5_1x9k2a_07cbq3rf`,
// so the tries at one game, or at one maze, are found without reading the others.

import { MazeError } from "../maze/error.ts";
import type { Maze } from "../maze/maze.ts";
import { hashText } from "../maze/random.ts";
import { formatSaved, parseSaved, type SavedGame } from "./saved.ts";

/** Where texts are kept: a browser's storage, or a folder. Other windows may write to it at any time. */
export interface Storage {
  keys(): string[];
  read(key: string): string | null;
  /** Null removes the entry. Returns whether it worked. */
  write(key: string, text: string | null): boolean;
}

export const MOST_RUNS = 100;
/** A browser has room for about five million characters, and the records must always fit. */
const MOST_CHARACTERS = 1_500_000;
/** So many of the latest are kept whatever they hold: they may be on screen, or about to be taken back. */
const ALWAYS_KEPT = 5;

export interface Entry extends SavedGame {
  readonly key: string;
}

export function isWon(saved: SavedGame): boolean {
  return saved.previous !== undefined;
}

export function isUnderWay(saved: SavedGame): boolean {
  return (saved.moves.length > 0 || saved.unranked !== null) && !isWon(saved) && !saved.isReplaced;
}

/** The maze itself is needed only where it has no code. */
export function keyOf({ mode, modeId, id, code, ghost, hasFog }: SavedGame, maze?: Maze): string {
  const mazeName = code === null && maze ? digestOfWalls(maze) : digest(String(code));
  return `${mode}-${modeId || digest(`${mazeName} ${ghost ?? ""} ${Boolean(hasFog)}`)}_${mazeName}_${id}`;
}

export function partsOf(key: string): { readonly game: string; readonly maze: string } {
  const [game, maze] = key.split("_");
  return { game, maze };
}

const digests = new WeakMap<Maze, string>();

function digestOfWalls(maze: Maze): string {
  const known = digests.get(maze) ?? digest([maze.startCell, maze.goalCells, maze.open, maze.costs].join(" "));
  digests.set(maze, known);
  return known;
}

function digest(text: string): string {
  return (hashText(text, 0) >>> 0).toString(36);
}

/** What is damaged is not worth a message: the player gets a new maze. */
export function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

export class Shelf {
  private readonly storage: Storage;
  /** A run is saved a few times a second, and reads its own entry each time. That need not be parsed again. */
  private last: { readonly text: string; readonly saved: SavedGame } | undefined;

  constructor(storage: Storage) {
    this.storage = storage;
  }

  get(key: string): Entry | undefined {
    const text = this.storage.read(key);
    if (text === this.last?.text) return { ...this.last.saved, key };
    return text === null ? undefined : unlessDamaged(() => ({ ...parseSaved(text), key }));
  }

  /** The latest first. */
  find(isWanted: (key: string) => boolean): Entry[] {
    const entries = this.storage.keys().flatMap((key) => (isWanted(key) && this.get(key)) || []);
    return entries.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  }

  /** Returns whether it worked. */
  put({ key, ...saved }: Entry): boolean {
    const [old, text] = [this.storage.read(key), formatSaved(saved)];
    if (old === null) this.makeRoom(text.length);
    this.last = { text, saved: { ...saved, moves: saved.moves.slice(), times: saved.times.slice() } };
    return old === text || this.storage.write(key, text);
  }

  remove(key: string): void {
    this.storage.write(key, null);
  }

  /** Drops the oldest, and a run under way only when nothing else is left to drop. */
  private makeRoom(needed: number): void {
    const keys = this.storage.keys();
    const sizeOf = (key: string): number => this.storage.read(key)?.length ?? 0;
    if (keys.length < MOST_RUNS && keys.reduce((sum, key) => sum + sizeOf(key), needed) <= MOST_CHARACTERS) return;
    const entries = this.find(() => true);
    const older = entries.splice(ALWAYS_KEPT).sort((a, b) => Number(isUnderWay(b)) - Number(isUnderWay(a)));
    let characters = needed;
    [...entries, ...older].forEach(({ key }, index) => {
      characters += sizeOf(key);
      if (index >= MOST_RUNS - 1 || (index >= ALWAYS_KEPT && characters > MOST_CHARACTERS)) this.remove(key);
    });
  }
}
