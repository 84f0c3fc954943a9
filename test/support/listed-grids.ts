// Grids that list their cells as polygons. Importing this adds them to the table of grids.

import { GRIDS, type GridName } from "../../src/maze/lattices/index.ts";
import type { Point } from "../../src/maze/lattices/lattice.ts";
import { OUTSIDE, polygonKind, type FloorPlan } from "../../src/maze/lattices/polygon.ts";
import { planOfTiles, type Tile } from "../../src/maze/lattices/tiling.ts";
import { between } from "../../src/maze/points.ts";

const everyPlace = (rows: number, cols: number, tile: (row: number, col: number) => Omit<Tile, "row">) =>
  Array.from({ length: rows * cols }, (_, i) => ({
    row: Math.floor(i / cols),
    ...tile(Math.floor(i / cols), i % cols),
  }));

const pointsOf = (numbers: number[], place: (x: number, y: number) => Point) =>
  numbers.flatMap((x, i) => (i % 2 ? [] : place(x, numbers[i + 1])));

/** Cairo pentagons: two to a square, whose dividing walls lie across and down by turns. */
function cairo(rows: number, cols: number) {
  const tiles = everyPlace(rows, cols, (row, col) => {
    const quarters = 2 * (col % 2) + ((row + (col >> 1)) % 2 ? 3 : 0);
    const [cos, sin] = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ][quarters % 4];
    const outline = pointsOf([-2, -2, 0, -3, 2, -2, 1, 0, -1, 0], (x, y) => ({
      x: 0.4 * (4 * (col >> 1) + x * cos - y * sin),
      y: 0.4 * (4 * row + x * sin + y * cos),
    }));
    return { outline };
  });
  return planOfTiles(tiles);
}

/** Octagons with squares between them. An octagon has eight neighbors, so some walls are permanent. */
function octagons(rows: number, cols: number) {
  const shapes = [
    [-1, -2, 1, -2, 2, -1, 2, 1, 1, 2, -1, 2, -2, 1, -2, -1],
    [-1, -1, 1, -1, 1, 1, -1, 1],
  ];
  const tiles = everyPlace(rows, cols, (row, col) => ({
    outline: pointsOf(shapes[(row + col) % 2], (x, y) => ({ x: 0.4 * (3 * col + x), y: 0.4 * (3 * row + y) })),
  }));
  return planOfTiles(tiles);
}

/** Squares with several points on each side, bent by a wave. A finished maze draws its walls toward its passages. */
function waves(rows: number, cols: number): FloorPlan {
  const square = [0, 0, 1, 0, 2, 0, 3, 0, 3, 1, 3, 2, 3, 3, 2, 3, 1, 3, 0, 3, 0, 2, 0, 1];
  const bent = (x: number, y: number) => ({ x: x + 0.2 * Math.sin(1.5 * y), y: y + 0.2 * Math.sin(1.2 * x) });
  const plan = planOfTiles(
    everyPlace(rows, cols, (row, col) => ({ outline: pointsOf(square, (x, y) => bent(col + x / 3, row + y / 3)) })),
  );
  const settle: FloorPlan["settle"] = (stands) => {
    const points = [...plan.points];
    const centers = plan.cells.map(({ center }) => center);
    plan.walls.forEach(({ points: line, cell, behind }, index) => {
      if (!stands[index] || behind === OUTSIDE) return;
      for (const point of line.slice(1, -1)) points[point] = between(points[point], plan.cells[cell].center, 0.15);
      centers[cell] = between(centers[cell], plan.cells[behind].center, -0.03);
    });
    return { points, centers };
  };
  return { ...plan, isSmooth: true, settle };
}

/** Squares whose right edge leads to their left. */
function cylinder(rows: number, cols: number): FloorPlan {
  const plan = planOfTiles(
    everyPlace(rows, cols, (row, col) => ({
      outline: pointsOf([0, 0, 1, 0, 1, 1, 0, 1], (x, y) => ({ x: col + x, y: row + y })),
    })),
  );
  const edgeAt = (row: number, x: number) =>
    plan.walls.findIndex(
      ({ cell, points }) => plan.cells[cell].row === row && points.every((point) => plan.points[point].x === x),
    );
  const walls = [...plan.walls];
  for (let row = 0; row < rows && cols > 2; row++) {
    const [left, right] = [edgeAt(row, 0), edgeAt(row, cols)];
    walls[left] = { ...walls[left], twin: right };
    walls[right] = { ...walls[right], twin: left };
  }
  return { ...plan, walls };
}

const plans = { cairo, octagons, waves, cylinder };
for (const [name, plan] of Object.entries(plans)) Object.assign(GRIDS, { [name]: polygonKind(plan) });

export const LISTED_GRIDS = Object.keys(plans) as GridName[];
