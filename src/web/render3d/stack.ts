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
import { takeDown } from "./discard.ts";
import { makeGhost } from "./marks.ts";
import { buildCompass, buildModel, makePawn, type Model } from "./model.ts";
import type { Palette } from "./palette.ts";
import { raised, Shapes } from "./shapes.ts";
import { covers, middleOf, siteAround, type Site } from "./site.ts";
import type { Sight, Stage } from "./stage.ts";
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
  private readonly palette: Palette;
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
  private floors: { site: Site; seenCount: number; mesh?: Mesh }[] = [];
  private routes: Object3D = new Group();
  private cell: Cell | undefined;
  private time: number | undefined;
  private isPaused = false;

  constructor(maze: Maze, palette: Palette, { canvas, reducedMotion, onChange }: StackOptions) {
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

  show(sight: Sight): void {
    const { grid } = this.maze;
    const floor = grid.floorOf(sight.cell);
    const spot = grid.centerOf(sight.cell);
    const lowest = MathUtils.clamp(floor - (this.floorCount >> 1), 0, grid.floors - this.floorCount);
    const site = this.floors.at(0)?.site;
    if (site?.floor !== lowest || !covers(site, spot, 3)) this.chooseSites(lowest, sight.cell);
    this.buildFloors(sight.seen);
    // The floor above would hide part of the player's own.
    for (const level of this.floors)
      if (level.mesh) level.mesh.material = level.site.floor === floor + 1 ? this.sheer : this.lit;
    this.compass.position.set(this.controls.target.x, floor * this.gap, Math.max(0, this.floors[0].site.area.top - 2));
    this.layRoutes(sight);
    // Steering is hard enough on a model that holds still.
    if (sight.cell !== (this.cell ?? sight.cell)) this.controls.autoRotate = false;
    this.cell = sight.cell;
    this.isPaused = sight.isPaused ?? false;
    this.pawn.position.copy(this.placeOf(sight.cell));
    this.pawn.rotation.y = -sight.heading;
    const { ghost } = sight;
    this.ghost.visible = this.floors.some((level) => level.site.cells.includes(ghost ?? -1));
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

  private chooseSites(lowest: number, cell: Cell): void {
    const { maze, camera, controls } = this;
    for (const { mesh } of this.floors) if (mesh) takeDown(mesh);
    this.floors = Array.from({ length: this.floorCount }, (_, i) => ({
      site: siteAround(maze, lowest + i, maze.grid.centerOf(cell), this.reach),
      seenCount: -1,
    }));
    const middle = raised(middleOf(this.floors[0].site), (lowest + (this.floorCount - 1) / 2) * this.gap);
    camera.position.add(middle).sub(controls.target);
    controls.target.copy(middle);
  }

  /** In fog, a floor is built again whenever more of it has been seen. */
  private buildFloors(seen: Sight["seen"]): void {
    const isSeen = (cell: Cell): boolean => seen?.[cell] !== 0;
    const model: Model = { palette: this.palette, gap: this.gap, figureSize: this.figureSize, isSeen };
    for (const floor of this.floors) {
      const seenCount = floor.site.cells.filter(isSeen).length;
      if (seenCount === floor.seenCount) continue;
      if (floor.mesh) takeDown(floor.mesh);
      floor.seenCount = seenCount;
      floor.mesh = buildModel(floor.site, model).toMesh(this.lit);
      floor.mesh.position.y = floor.site.floor * this.gap;
      this.scene.add(floor.mesh);
    }
  }

  private layRoutes({ trail, hint }: Sight): void {
    takeDown(this.routes);
    this.routes = new Group();
    for (const { site } of this.floors) {
      const shapes = new Shapes();
      layThread(shapes, tracksOf(site, trail ?? []), 0.1, this.palette.thread);
      layArrows(shapes, tracksOf(site, hint ?? []), 0.2, this.palette.gold);
      this.routes.add(shapes.toMesh(this.bright).translateY(site.floor * this.gap));
    }
    this.scene.add(this.routes);
  }
}
