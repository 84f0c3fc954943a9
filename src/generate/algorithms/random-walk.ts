import { CARVING } from "../../i18n/en/carving.ts";
import { MazeError } from "../../maze/error.ts";
import type { Cell, Grid } from "../../maze/grid.ts";
import type { Random } from "../../maze/random.ts";
import type { Side } from "../../maze/sides.ts";

const STEPS_A_DRAW = 14;
const SPARE_BITS = 2 * STEPS_A_DRAW;

/** Aimless steps, with a bound: crossing a strip takes a random walk the square of its length. */
export class RandomWalk {
  private readonly grid: Grid;
  private readonly random: Random;
  /** Random bits, two for each coming step, below a 1 that shows when they have run out. */
  private spare = 1;
  private drawsLeft: number;

  constructor(grid: Grid, random: Random) {
    this.grid = grid;
    this.random = random;
    this.drawsLeft = 20_000_000 + 150 * grid.cellCount;
    const isHopeless = !grid.plan.mask && Math.max(grid.rows, grid.cols) ** 2 > 4 * STEPS_A_DRAW * this.drawsLeft;
    if (isHopeless) this.drawsLeft = 0;
  }

  /** Any side of the cell that has a neighbor, each as likely as the others. */
  step(cell: Cell): Side {
    if (this.spare === 1) this.draw();
    const oneOfFour = this.spare & 3;
    this.spare >>= 2;
    const sides = this.grid.sidesOf(cell);
    return sides === 0b1111 ? oneOfFour : this.random.side(sides);
  }

  private draw(): void {
    this.spare = (1 << SPARE_BITS) | (this.random.bits() >>> (32 - SPARE_BITS));
    if (--this.drawsLeft <= 0) throw new MazeError(CARVING.tooThin, "limit");
  }
}
