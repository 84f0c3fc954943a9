// The floors seen from outside, as a model that turns. Of a large maze it holds the part around the player.

import {
  DirectionalLight,
  Group,
  HemisphereLight,
  MathUtils,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  type Vector3,
  type Mesh,
  type Object3D,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Cell } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { removeAndFree } from "./discard.ts";
import { makeGhost } from "./marks.ts";
import { buildCompass, buildModel, makePawn, type Model } from "./model.ts";
import type { WorldColors } from "./palette.ts";
import { raised, Shapes } from "./shapes.ts";
import { covers, middleOf, floorPartAround, type FloorPart } from "./floor-part.ts";
import type { PlayState, Stage } from "./stage.ts";
import { layArrows, layThread, tracksOf } from "./thread.ts";

const MOST_FLOORS = 7;
/** The area of all floors together, in square units. */
const MOST_AREA = 5000;
const VIEW = 20;
const TILT = MathUtils.degToRad(60);
const NOTCH = Math.PI / 12;

export interface StackOptions {
  readonly canvas: HTMLCanvasElement;
  readonly reducedMotion: boolean;
  /** Called when a hand or a key has moved the camera. */
  readonly onChange: () => void;
}

export class Stack implements Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(VIEW);
  private readonly maze: Maze;
  private readonly palette: WorldColors;
  private readonly controls: OrbitControls;
  private readonly lit = new MeshLambertMaterial({ vertexColors: true });
  private readonly sheer = new MeshLambertMaterial({ vertexColors: true, transparent: true, opacity: 0.4 });
  private readonly bright = new MeshBasicMaterial({ vertexColors: true });
  private readonly pawn: Object3D;
  private readonly compass: Object3D;
  private readonly ghost: Object3D;
  private readonly floorCount: number;
  private readonly reach: number;
  /** From the middle of a floor to its far corner, and from one floor to the next. */
  private readonly radius: number;
  private readonly gap: number;
  /** How much larger than life the figures are, so that they show on a large model. */
  private readonly figureSize: number;
  private floors: { part: FloorPart; seenCount: number; mesh?: Mesh }[] = [];
  private routes: Object3D = new Group();
  private cell: Cell | undefined;
  private time: number | undefined;
  private isPaused = false;

  constructor(maze: Maze, palette: WorldColors, { canvas, reducedMotion, onChange }: StackOptions) {
    this.maze = maze;
    this.palette = palette;
    this.floorCount = Math.min(maze.floors, MOST_FLOORS);
    this.reach = Math.sqrt(MOST_AREA / this.floorCount) / 2;
    const [width, depth] = [maze.grid.lattice.width, maze.grid.lattice.height].map((side) =>
      Math.min(side, 2 * this.reach),
    );
    this.radius = maze.grid.kind.isRound && width < 2 * this.reach ? width / 2 : Math.hypot(width, depth) / 2;
    this.gap = Math.max(2, 0.7 * Math.sqrt(width * depth));
    this.figureSize = Math.max(1, this.radius / 9, (this.floorCount * this.gap) / 24);

    this.pawn = makePawn(palette);
    this.pawn.scale.setScalar(this.figureSize);
    this.ghost = makeGhost(palette);
    this.ghost.scale.setScalar(3 * this.figureSize);
    const compass = new Shapes();
    buildCompass(compass, palette);
    this.compass = compass.toMesh(this.bright);
    this.compass.scale.setScalar(this.figureSize);
    const sun = new DirectionalLight(0xffffff, 1.1);
    sun.position.set(1, 2, 1.4);
    this.scene.background = palette.paper;
    this.scene.add(this.pawn, this.ghost, this.compass, sun, new HemisphereLight(0xffffff, 0x8a8a96, 2.2));

    this.camera.position.setFromSphericalCoords(1, TILT, 0.45);
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, {
      enablePan: false,
      autoRotate: !reducedMotion,
      autoRotateSpeed: 1,
      minPolarAngle: 0.15,
      maxPolarAngle: 1.45,
    });
    this.controls.addEventListener("start", () => (this.controls.autoRotate = false));
    this.controls.addEventListener("change", onChange);
  }

  show(state: PlayState): void {
    const { grid } = this.maze;
    const floor = grid.floorOf(state.cell);
    const spot = grid.centerOf(state.cell);
    const lowest = MathUtils.clamp(floor - (this.floorCount >> 1), 0, grid.floors - this.floorCount);
    const part = this.floors.at(0)?.part;
    if (part?.floor !== lowest || !covers(part, spot, 3)) this.chooseParts(lowest, state.cell);
    this.buildFloors(state.seen);
    // The floor above would hide part of the player's own.
    for (const level of this.floors)
      if (level.mesh) level.mesh.material = level.part.floor === floor + 1 ? this.sheer : this.lit;
    this.compass.position.set(this.controls.target.x, floor * this.gap, Math.max(0, this.floors[0].part.area.top - 2));
    this.layRoutes(state);
    // Steering is hard enough on a model that holds still.
    if (state.cell !== (this.cell ?? state.cell)) this.controls.autoRotate = false;
    this.cell = state.cell;
    this.isPaused = state.isPaused ?? false;
    this.pawn.position.copy(this.placeOf(state.cell));
    this.pawn.rotation.y = -state.heading;
    const { ghost } = state;
    this.ghost.visible = this.floors.some((level) => level.part.cells.includes(ghost ?? -1));
    if (ghost) this.ghost.position.copy(this.placeOf(ghost));
  }

  advance(now: number): boolean {
    if (this.isPaused) return false;
    // A tab that was hidden comes back where it left off.
    this.controls.update(Math.min(0.25, (now - (this.time ?? now)) / 1000));
    this.time = now;
    return this.controls.autoRotate;
  }

  /** Steps back until the whole stack fits, whichever way it is turned. */
  frame(aspect: number): void {
    const { camera, controls, radius } = this;
    const halfHeight = ((this.floorCount - 1) * this.gap) / 2 + this.figureSize;
    const spread = Math.tan(MathUtils.degToRad(VIEW / 2));
    const tall =
      (halfHeight * Math.sin(TILT) + radius * Math.cos(TILT)) / spread +
      radius * Math.sin(TILT) -
      halfHeight * Math.cos(TILT);
    const wide = Math.hypot(radius / (spread * aspect), radius) + halfHeight * Math.cos(TILT);
    const range = 1.05 * Math.max(tall, wide);
    Object.assign(controls, { minDistance: range / 3, maxDistance: 1.5 * range });
    Object.assign(camera, { aspect, near: range / 20, far: 4 * range });
    camera.position.sub(controls.target).setLength(range).add(controls.target);
    camera.updateProjectionMatrix();
  }

  turn(right: number, up: number): void {
    this.controls.autoRotate = false;
    this.controls.rotateLeft(right * NOTCH);
    this.controls.rotateUp((up * NOTCH) / 2);
  }

  dispose(): void {
    this.controls.dispose();
    for (const material of [this.lit, this.sheer]) material.dispose();
  }

  private placeOf(cell: Cell): Vector3 {
    const { grid } = this.maze;
    return raised(grid.centerOf(cell), grid.floorOf(cell) * this.gap);
  }

  private chooseParts(lowest: number, cell: Cell): void {
    const { maze, camera, controls } = this;
    for (const { mesh } of this.floors) if (mesh) removeAndFree(mesh);
    this.floors = Array.from({ length: this.floorCount }, (_, i) => ({
      part: floorPartAround(maze, lowest + i, maze.grid.centerOf(cell), this.reach),
      seenCount: -1,
    }));
    const middle = raised(middleOf(this.floors[0].part), (lowest + (this.floorCount - 1) / 2) * this.gap);
    camera.position.add(middle).sub(controls.target);
    controls.target.copy(middle);
  }

  /** In fog, a floor is built again whenever more of it has been seen. */
  private buildFloors(seen: PlayState["seen"]): void {
    const isSeen = (cell: Cell): boolean => seen?.[cell] !== 0;
    const model: Model = { palette: this.palette, gap: this.gap, figureSize: this.figureSize, isSeen };
    for (const floor of this.floors) {
      const seenCount = floor.part.cells.filter(isSeen).length;
      if (seenCount === floor.seenCount) continue;
      if (floor.mesh) removeAndFree(floor.mesh);
      floor.seenCount = seenCount;
      floor.mesh = buildModel(floor.part, model).toMesh(this.lit);
      floor.mesh.position.y = floor.part.floor * this.gap;
      this.scene.add(floor.mesh);
    }
  }

  private layRoutes({ trail, hint }: PlayState): void {
    removeAndFree(this.routes);
    this.routes = new Group();
    for (const { part } of this.floors) {
      const shapes = new Shapes();
      layThread(shapes, tracksOf(part, trail ?? []), 0.1, this.palette.thread);
      layArrows(shapes, tracksOf(part, hint ?? []), 0.2, this.palette.gold);
      this.routes.add(shapes.toMesh(this.bright).translateY(part.floor * this.gap));
    }
    this.scene.add(this.routes);
  }
}
