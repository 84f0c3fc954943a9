// The start, the goal and the ghost. Each has a shape of its own as well as a color.

import {
  DoubleSide,
  GreaterDepth,
  Group,
  Mesh,
  MeshBasicMaterial,
  SphereGeometry,
  TorusGeometry,
  type Color,
  type Object3D,
  type Vector3,
} from "three";
import type { Point } from "../../maze/lattices/lattice.ts";
import { between } from "../../maze/points.ts";
import { DECK_HEIGHT, isBridge } from "./bridges.ts";
import { circle } from "./lines.ts";
import type { WorldColors } from "./palette.ts";
import { raised, Shapes } from "./shapes.ts";
import { cornerSpotOf, type FloorPart } from "./floor-part.ts";
import type { Builders } from "./materials.ts";

const ORIGIN = { x: 0, y: 0 };

/** A pennant on a pole, which shows from all sides. */
export function buildPennant(shapes: Shapes, palette: WorldColors, foot: Point, height: number, size: number): void {
  shapes.prism(circle(foot, size / 36, 6), 0, height, palette.trim);
  // Two faces that spread apart at the pole, so that it never shows only its edge.
  const tip = raised({ x: foot.x + size, y: foot.y + 0.6 * size }, height - 0.4 * size);
  for (const spread of [-0.06 * size, 0.06 * size]) {
    const hoist = { x: foot.x - spread, y: foot.y + spread };
    const corners = [raised(hoist, height), raised(hoist, height - 0.7 * size), tip];
    shapes.face(corners, palette.start);
    shapes.face(corners.reverse(), palette.start);
  }
}

/** A cut gem, with light and dark facets of its own, so that it shines in any light. */
export function buildGem(shapes: Shapes, color: Color, place: Point, height: number, radius: number): void {
  const girdle = circle(place, radius, 8, 0.2);
  for (let i = 1; i < girdle.length; i++) {
    const edge = [girdle[i - 1], girdle[i]];
    const light = i % 2 === 0 ? 1.25 : 0.85;
    shapes.cone(edge, height, raised(place, height + 1.1 * radius), color.clone().multiplyScalar(light));
    shapes.cone(edge, height, raised(place, height - 1.6 * radius), color.clone().multiplyScalar(1.55 - light));
  }
}

export function buildEnds({ bright, palette }: Builders, { maze, floor, cells }: FloorPart): void {
  for (const cell of cells) {
    const isGoal = maze.goalCells.includes(cell);
    if (!isGoal && cell !== maze.startCell) continue;
    const center = maze.grid.centerOf(cell);
    const ground = isBridge(maze, cell) ? DECK_HEIGHT : 0;
    buildRings(bright, isGoal ? palette.gold : palette.start, center, ground + 0.008);
    if (isGoal) buildGem(bright, palette.gold, center, ground + 0.24, 0.06);
    else buildPennant(bright, palette, between(center, cornerSpotOf(maze, cell, floor + 1), 1.5), 1.25, 0.3);
  }
}

function buildRings(shapes: Shapes, color: Color, center: Point, height: number): void {
  shapes.band(circle(center, 0.3, 40), circle(center, 0.26, 40), height, color);
  shapes.band(circle(center, 0.22, 40), circle(center, 0.21, 40), height, color);
}

/** A shaft of light with a gem on it, one unit tall, which stands over the goal and shows above the walls. */
export function makeBeacon(palette: WorldColors): Object3D {
  const gem = new Shapes();
  buildGem(gem, palette.gold, ORIGIN, 1, 0.045);
  const shaft = new Shapes();
  for (const radius of [0.004, 0.012, 0.024])
    shaft.cone(circle(ORIGIN, radius, 12), 0.95, raised(ORIGIN, 0.1), palette.gold);
  const bright = { vertexColors: true, fog: false };
  return new Group().add(
    gem.toMesh(new MeshBasicMaterial(bright)),
    shaft.toMesh(new MeshBasicMaterial({ ...bright, transparent: true, opacity: 0.35, depthWrite: false })),
  );
}

/** The ball that the thread unwinds from. It rolls along at the walker's feet. */
export function makeThreadBall({ thread }: WorldColors): Object3D {
  const radius = 0.03;
  const core = new MeshBasicMaterial({ color: thread.clone().multiplyScalar(0.45) });
  const ball = new Group().add(new Mesh(new SphereGeometry(radius, 16, 12).translate(0, radius, 0), core));
  const yarn = new MeshBasicMaterial({ color: thread });
  for (let turn = 0; turn < 12; turn++) {
    // Four bands of three turns, each band wound another way.
    const [band, aside] = [Math.floor(turn / 3), 0.009 * ((turn % 3) - 1)];
    const loop = new TorusGeometry(Math.sqrt((radius + 0.001 * band) ** 2 - aside ** 2), 0.0032, 5, 24);
    ball.add(
      new Mesh(
        loop
          .translate(0, 0, aside)
          .rotateY(0.8 * band)
          .rotateX(1.1 * band)
          .translate(0, radius, 0),
        yarn,
      ),
    );
  }
  return ball;
}

/** A small ghost that faces east. It also shows faintly through walls, so that a race can be followed. */
export function makeGhost(palette: WorldColors): Object3D {
  const shapes = new Shapes();
  const rings = [0, 0.3, 0.6, 0.9, 1.2].map((angle) => ({
    line: circle(ORIGIN, 0.075 * Math.cos(angle), 16),
    height: 0.27 + 0.075 * Math.sin(angle),
  }));
  const hem = circle(ORIGIN, 0.09, 16);
  for (let i = 1; i < hem.length; i++) {
    const column = (at: number): Vector3[] => [
      raised(hem[at], at % 2 === 0 ? 0.1 : 0.13),
      ...rings.map(({ line, height }) => raised(line[at], height)),
      raised(ORIGIN, 0.345),
    ];
    const [left, right] = [column(i), column(i - 1)];
    for (let j = 1; j < left.length; j++) shapes.face([left[j - 1], right[j - 1], right[j], left[j]], palette.ghost);
  }
  for (const y of [-0.027, 0.027]) shapes.prism(circle({ x: 0.064, y }, 0.012, 8), 0.255, 0.29, palette.paper);
  const sheer = { vertexColors: true, transparent: true, depthWrite: false, fog: false };
  const group = new Group().add(
    shapes.toMesh(new MeshBasicMaterial({ ...sheer, opacity: 0.8 })),
    shapes.toMesh(new MeshBasicMaterial({ ...sheer, opacity: 0.14, depthFunc: GreaterDepth, side: DoubleSide })),
  );
  for (const mesh of group.children) mesh.renderOrder = 20;
  return group;
}
