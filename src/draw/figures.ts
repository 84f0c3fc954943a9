import type { Point } from "../maze/lattices/lattice.ts";
import type { Facing, Figure } from "../shapes/art/figure.ts";
import type { Pen } from "./pen.ts";

export interface Disc extends Point {
  readonly radius: number;
}

/** Traces art in a disc. A figure that looks to one side is mirrored where `facing` is the other. */
export function traceFigure(pen: Omit<Pen, "arc">, figure: Figure, { x, y, radius }: Disc, facing: Facing = 0): void {
  const across = figure.facing * facing < 0 ? -radius : radius;
  for (const loop of figure.loops) {
    loop.forEach(([first, second], step) => {
      const [toX, toY] = [x + across * first.x, y + radius * first.y];
      if (second) pen.quadraticCurveTo(toX, toY, x + across * second.x, y + radius * second.y);
      else if (step === 0) pen.moveTo(toX, toY);
      else pen.lineTo(toX, toY);
    });
    pen.closePath();
  }
}
