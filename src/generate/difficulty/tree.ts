// A perfect maze as a tree that hangs from its start. Opening any wall makes one loop, and shutting any passage on
// that loop makes the maze perfect again. Such a swap costs no more than a walk around the loop.
//
//        fork              fork
//        /  \              /  \
//      cut   .     →     (cut) .        All from `from` up to `cut` turns round, and now hangs from `to`.
//       |    |             ↑   |
//     from ╎ to          from — to

import type { Cell, Grid } from "../../maze/grid.ts";
import { countSides, dropFirstSide, firstSide, type Side, type Sides } from "../../maze/sides.ts";

export class Tree {
  readonly grid: Grid;
  readonly open: Uint8Array;
  /** Per cell: the next cell toward the root, and how many cells hang from it, itself included. */
  readonly parents: Int32Array;
  readonly sizes: Int32Array;
  /** Per cell: its side toward its parent. */
  readonly ups: Uint8Array;
  /** At first all cells, each after its parent. Later, scratch for `listUpTo`. */
  readonly cells: Int32Array;
  /** The cells that were stepped on so far. A budget counts these, since time differs between machines. */
  work = 0;
  /** How many more dead ends there are than before the first swap. */
  newDeadEnds = 0;

  constructor(grid: Grid, open: Uint8Array, root: Cell) {
    this.grid = grid;
    this.open = open;
    const parents = (this.parents = new Int32Array(grid.size));
    const sizes = (this.sizes = new Int32Array(grid.size));
    const ups = (this.ups = new Uint8Array(grid.size));
    const cells = (this.cells = new Int32Array(grid.cellCount));
    cells[0] = root;
    sizes[root] = 1;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = cells[head];
      for (let rest = open[cell]; rest !== 0; rest = dropFirstSide(rest)) {
        const next = grid.neighbor(cell, firstSide(rest));
        // Inside a room there are loops, and the tree takes only some of the passages.
        if (sizes[next] !== 0) continue;
        sizes[next] = 1;
        ups[next] = grid.back(cell, firstSide(rest));
        parents[(cells[tail++] = next)] = cell;
      }
    }
    for (let i = cells.length - 1; i > 0; i--) sizes[parents[cells[i]]] += sizes[cells[i]];
  }

  /** Where the ways from two cells to the root meet. Of two cells, the one with the smaller tree cannot be it. */
  forkOf(a: Cell, b: Cell): Cell {
    const { parents, sizes } = this;
    let steps = 0;
    for (; a !== b; steps++) {
      if (sizes[a] < sizes[b]) a = parents[a];
      else b = parents[b];
    }
    this.work += steps;
    return a;
  }

  /** Lists in `cells` those from one up to the last before `fork`, and returns how many they are. */
  listUpTo(from: Cell, fork: Cell): number {
    let count = 0;
    for (let cell = from; cell !== fork; cell = this.parents[cell]) this.cells[count++] = cell;
    return count;
  }

  /** Opens the wall between `from` and `to`, and shuts the passage above `cut`, which lies between `from` and `fork`. */
  swap(from: Cell, to: Cell, cut: Cell, fork: Cell): void {
    const { grid, parents, sizes, ups } = this;
    const moved = sizes[cut];
    let up = grid.sideToward(from, to);
    this.toggle(cut, ups[cut]);
    this.toggle(from, up);
    for (let cell = parents[cut]; cell !== fork; cell = parents[cell]) sizes[cell] -= moved;
    for (let cell = to; cell !== fork; cell = parents[cell]) sizes[cell] += moved;
    for (let cell = from, above = to, below = 0; above !== cut;) {
      const next = parents[cell];
      const size = sizes[cell];
      const nextUp = grid.back(cell, ups[cell]);
      parents[cell] = above;
      sizes[cell] = moved - below;
      ups[cell] = up;
      below = size;
      above = cell;
      up = nextUp;
      cell = next;
    }
  }

  private toggle(a: Cell, side: Side): void {
    const { grid, open } = this;
    const b = grid.neighbor(a, side);
    this.newDeadEnds -= isDeadEnd(open[a]) + isDeadEnd(open[b]);
    open[a] ^= 1 << side;
    open[b] ^= 1 << grid.back(a, side);
    this.newDeadEnds += isDeadEnd(open[a]) + isDeadEnd(open[b]);
  }
}

function isDeadEnd(open: Sides): number {
  return Number(countSides(open) === 1);
}
