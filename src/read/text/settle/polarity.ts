// Which of two values is the wall, where nothing in their looks says so. Both readings are tried:
//
//     1 1 1 1 1      0 0 0 0 0      1 0 0 0
//     0 0 0 0 1      0 1 0 0 0      1 1 0 1
//     1 0 1 1 1      0 0 0 1 0      0 1 0 0
//     1 0 0 0 0      0 1 0 0 0      1 1 1 1
//     1 1 1 1 1      0 0 0 0 0
//     a walled maze  a field        a way from corner to corner

import { READ } from "../../../i18n/en/read.ts";
import { MazeError, quote } from "../../../maze/error.ts";
import type { Maze } from "../../../maze/maze.ts";
import { solve } from "../../../solve/solve.ts";
import type { FoundTiles } from "../../found.ts";
import { gapsIn, outerWall, shortSide } from "../../outer-wall.ts";
import { legendSaysWall } from "./labels.ts";
import type { TileReading } from "../reading.ts";

/** With more tiles than this inside it, an outer wall is no accident. */
const LARGE = 100;
/** A smaller table has too few values to go by their number alone. */
const SMALLEST_FIELD = 16;
/** The floor of the smallest maze that has a turn and a dead end. */
const SMALLEST_FLOOR = 7;

/** `withEnds` gives a reading its ends, or nothing where they do not fall on its floor. */
export function chooseWall(reading: TileReading, notes: string, withEnds: Ending): FoundTiles {
  if (!reading.either) return reading.found;
  const [first, second] = reading.either.names;
  const question = new MazeError(READ.eitherWall(quote(first), quote(second)));
  const [saysFirst, saysSecond] = [legendSaysWall(notes, first, second), legendSaysWall(notes, second, first)];
  const a = new Candidate(reading.found, second === "0", withEnds);
  const isWalled = a.isWalledMaze();
  if (isWalled && saysSecond && !saysFirst) throw question;
  if (isWalled || (saysFirst && !saysSecond)) return a.found;
  const b = new Candidate(reading.either.swapped(), first === "0", withEnds);
  if (saysSecond && !saysFirst) return b.found;
  if (a.isCrumbsIn(b)) return b.found;
  if (b.isCrumbsIn(a)) return a.found;

  const only = (test: (own: Candidate, other: Candidate) => boolean): Candidate | undefined =>
    test(a, b) === test(b, a) ? undefined : test(a, b) ? a : b;
  const field = only((own, other) => own.isField(other));
  const joined = only((own) => own.joinsPlainEnds());
  const chosen = joined ?? field ?? only((own, other) => own.isUsualDeadEnd(other));
  const other = chosen === a ? b : a;
  if (!chosen || (field ?? chosen) !== chosen || other.rivals(chosen)) throw question;
  if (joined?.mayBeJoinedByChance(other)) throw question;
  return chosen.found;
}

type Ending = (found: FoundTiles) => Maze | undefined;

/** One of the two readings. What takes a flood is worked out only when it is asked for. */
class Candidate {
  readonly found: FoundTiles;
  /** Whether its floor is 0. */
  private readonly isUsual: boolean;
  private readonly withEnds: Ending;
  /** In tiles: all floor, the floor along the edge, and all that the edge encloses. */
  private readonly floor: number;
  private readonly gaps: number;
  private readonly inside: number;
  /** The share of the inside that is floor. A maze has half or more. */
  private readonly roominess: number;
  private readonly stopsShort: boolean;
  private readonly isClosed: boolean;
  private readonly isMostlyClosed: boolean;
  private ends?: { maze?: Maze; steps: number };
  private largestRegion?: number;

  constructor(found: FoundTiles, isUsual: boolean, withEnds: Ending) {
    const { rows, cols, isWall } = found;
    const wall = outerWall(found);
    this.found = found;
    this.isUsual = isUsual;
    this.withEnds = withEnds;
    this.floor = isWall.length;
    for (let at = 0; at < isWall.length; at++) this.floor -= isWall[at];
    this.gaps = gapsIn([...wall.top, ...wall.bottom, ...wall.left.slice(1, -1), ...wall.right.slice(1, -1)]);
    this.inside = (rows - 2) * (cols - 2);
    this.roominess = (this.floor - this.gaps) / Math.max(1, this.inside);
    const edge = isWall.length - this.inside;
    this.stopsShort = shortSide(wall) !== undefined;
    this.isClosed = this.gaps <= Math.max(2, edge / 10) || this.stopsShort;
    this.isMostlyClosed = this.isClosed || this.gaps <= 0.3 * edge;
  }

  /** An outer wall around passages, which is more than a clear margin around obstacles. */
  isWalledMaze(): boolean {
    const { isUsual, isClosed, roominess, inside, gaps } = this;
    const leastFloor = isUsual && gaps === 0 ? 3 : SMALLEST_FLOOR;
    if (!this.isMostlyClosed || this.floor < leastFloor || roominess < 0.3) return false;
    // A few obstacles can lie like a tiny maze, so within a wall that is not the usual one they must be corridors.
    if (!isUsual && this.floor < SMALLEST_FIELD && this.hasOpenSquare()) return false;
    const isRoomy = roominess > (isUsual ? 0.45 : 0.5 + 1 / Math.sqrt(inside)) || this.hasPosts();
    // With no way between two openings, it is also a maze with no outer wall, read the other way round.
    const isSure = gaps === 0 || this.stopsShort || (gaps <= 2 && inside > (isUsual ? LARGE : 4 * LARGE));
    if (isClosed && isRoomy && (isSure || this.joinsEnds())) return true;
    if (!isClosed && inside < SMALLEST_FIELD) return false;
    const needed = isClosed && (isUsual || gaps === 2) ? 0.3 : 0.5;
    return roominess >= needed && this.cohesion() >= 0.9 && this.joinsEnds();
  }

  /** Whether its floor is only small obstacles on the other's, in a table too large for that to be chance. */
  isCrumbsIn(other: Candidate): boolean {
    return 2 * this.floor < other.floor && this.floor > 4 * LARGE && this.cohesion() < 0.05;
  }

  /** Open ground, with obstacles that are far fewer and do not make a way of their own. */
  isField(other: Candidate): boolean {
    const isWide = this.floor >= 1.4 * other.floor && this.largest() >= 2.5 * other.largest();
    const isScant = this.inside < SMALLEST_FIELD && !this.hasPlainEnds();
    return isWide && !isScant && (other.cohesion() <= 0.5 || !other.joinsPlainEnds());
  }

  /** Whether it joins ends that both readings share: marked or stated ones, or else the very corners. */
  joinsPlainEnds(): boolean {
    return this.hasPlainEnds() && this.joinsEnds();
  }

  /** Marks stand on floor in both readings, and in a small table a short way between them proves nothing. */
  mayBeJoinedByChance(other: Candidate): boolean {
    const { rows, cols } = this.found;
    const isWider = this.floor > 2 * other.floor || (this.isUsual && this.inside >= SMALLEST_FIELD);
    const isWideField = isWider && this.isField(other);
    return other.hasPlainEnds() && !isWideField && this.inside < LARGE && this.steps() < rows + cols - 2;
  }

  /** Where neither reading has a way, 0 is floor as usual if it is the commoner and the ends stand on it. */
  isUsualDeadEnd(other: Candidate): boolean {
    return this.isUsual && this.floor >= other.floor && this.hasPlainEnds() && !other.joinsPlainEnds();
  }

  /** Whether it is too likely to lose to a way that runs along its outer wall, or by chance through its obstacles. */
  rivals(chosen: Candidate): boolean {
    const { isWall } = this.found;
    // A way between marks may be chance unless its floor is all of a piece.
    const isChance = chosen.cohesion() < 0.85 || chosen.largest() < chosen.found.rows + chosen.found.cols - 1;
    if (this.hasPlainEnds() && chosen.joinsEnds() && 1.25 * this.floor > chosen.floor && isChance) return true;
    const looksWalled = this.isMostlyClosed && this.roominess >= 0.3 && this.floor - this.gaps > 3;
    if (!looksWalled || !isWall[0] || !isWall[isWall.length - 1]) return false;
    const isDefault = chosen.placeEnds()?.endsFrom === "corners";
    if (!isDefault && !this.placeEnds()) return false;
    if (this.gaps === 0 && this.roominess > 0.45) return true;
    return this.hasPosts() ? this.gaps <= 2 : this.cohesion() >= 0.7 && (this.isClosed || !chosen.isUsual);
  }

  /** Wall at every even row and column, and floor at every odd one. */
  private hasPosts(): boolean {
    const { rows, cols, isWall } = this.found;
    for (let row = 0; row < rows; row++) {
      for (let col = row % 2; col < cols; col += 2) if (isWall[row * cols + col] === row % 2) return false;
    }
    return Math.min(rows, cols) >= 5;
  }

  /** Four tiles of floor around one corner. */
  private hasOpenSquare(): boolean {
    const { cols, isWall } = this.found;
    const square = [0, 1, cols, cols + 1];
    return isWall.some((_, at) => at % cols < cols - 1 && square.every((step) => isWall[at + step] === 0));
  }

  private placeEnds(): Maze | undefined {
    this.steps();
    return this.ends?.maze;
  }

  private joinsEnds(): boolean {
    return this.steps() < Infinity;
  }

  private steps(): number {
    if (!this.ends) {
      const maze = this.withEnds(this.found);
      this.ends = { maze, steps: (maze && solve(maze)?.steps) ?? Infinity };
    }
    return this.ends.steps;
  }

  private hasPlainEnds(): boolean {
    const maze = this.placeEnds();
    if (!maze || maze.endsFrom === "openings") return false;
    if (maze.endsFrom === "marks" || maze.endsFrom === "options") return true;
    const inCorners = [maze.start, maze.goal].filter(
      ({ row, col }) => !(row % (maze.rows - 1) || col % (maze.cols - 1)),
    );
    return maze.endsFrom === "corners" ? !this.found.isWall[0] && !this.found.isWall.at(-1) : inCorners.length > 0;
  }

  /** The share of the floor that is in one piece. */
  private cohesion(): number {
    return this.largest() / this.floor;
  }

  private largest(): number {
    return (this.largestRegion ??= largestRegion(this.found));
  }
}

/** How many tiles the largest piece of floor has. */
function largestRegion({ cols, isWall }: FoundTiles): number {
  const isTaken = isWall.slice();
  const queue = new Int32Array(isWall.length);
  let [largest, size] = [0, 0];
  const reach = (tile: number): void => {
    if (tile < 0 || tile >= isTaken.length || isTaken[tile]) return;
    isTaken[tile] = 1;
    queue[size++] = tile;
  };
  for (let first = isTaken.indexOf(0); first >= 0; first = isTaken.indexOf(0, first)) {
    size = 0;
    reach(first);
    for (let index = 0; index < size; index++) {
      const tile = queue[index];
      reach(tile - cols);
      reach(tile + cols);
      if (tile % cols > 0) reach(tile - 1);
      if (tile % cols < cols - 1) reach(tile + 1);
    }
    largest = Math.max(largest, size);
  }
  return largest;
}
