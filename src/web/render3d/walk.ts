// First person. Only the floor underfoot is built, and only as far as the haze lets one see.

import {
  CircleGeometry,
  Fog,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Scene,
  type DirectionalLight,
  type Object3D,
} from "three";
import type { Point } from "../../maze/lattices/lattice.ts";
import type { Maze } from "../../maze/maze.ts";
import { distance, toward } from "../../maze/points.ts";
import { bridgesOf, type Bridge } from "./bridges.ts";
import { removeAndFree } from "./discard.ts";
import { aimSun, makeLantern, makeSkylight, makeSun } from "./lights.ts";
import { offset } from "./lines.ts";
import { makeBeacon, makeThreadBall, makeGhost } from "./marks.ts";
import type { WorldColors } from "./palette.ts";
import { Chunks } from "./chunks.ts";
import { HintArrow } from "./hint-arrow.ts";
import { EYE_HEIGHT, SIGHT, STORY } from "./scale.ts";
import { Shapes } from "./shapes.ts";
import { covers, floorPartAround, type FloorPart } from "./floor-part.ts";
import { makeSky, SKY_RADIUS } from "./sky.ts";
import type { PlayState, Stage } from "./stage.ts";
import { layArrows, layThread, tracksOf } from "./thread.ts";
import { Walker } from "./walker.ts";
import { makeMaterials } from "./materials.ts";

/** Shadows and routes reach as far as one can see, and are renewed before their edge is this near. */
const NEAREST_EDGE = 7;
/** The eye stays behind the middle of its cell, by this share of the way to the wall, to see the side openings. */
const SETBACK = 0.66;
const FOG_SIGHT = 3.4;
const WIDE_VIEW = 88;
/** At a wall the head nods: for this long, and by this many radians. */
const NOD = { duration: 180, angle: 0.045 };

/** The taller the view, the more it looks down: there is more to learn from the ground than from the sky. */
function pitchFor(view: number): number {
  return MathUtils.degToRad(10 - view / 5);
}

export class Walk implements Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(70, 1, 0.03, 2 * SKY_RADIUS);
  private readonly maze: Maze;
  private readonly palette: WorldColors;
  private readonly materials = makeMaterials();
  private readonly haze: Fog;
  private readonly sun: DirectionalLight;
  private readonly player: Walker;
  private readonly rival: Walker;
  private readonly ghost: Object3D;
  private readonly ball: Object3D;
  private readonly arrow: HintArrow;
  private readonly beacon: Object3D;
  private readonly meadow: Object3D;
  private readonly sky: Object3D;
  /** Holds all that stands on the floor underfoot, at that floor's height. */
  private readonly level = new Group();
  private readonly chunks: Chunks;
  private near: { part: FloorPart; bridges: Bridge[] } | undefined;
  private routes: Object3D | undefined;
  private wasWalking = false;
  private bumpedAt = -Infinity;
  private state: PlayState | undefined;

  constructor(
    maze: Maze,
    palette: WorldColors,
    { reducedMotion, isFoggy }: { reducedMotion: boolean; isFoggy: boolean },
  ) {
    this.maze = maze;
    this.palette = palette;
    this.player = new Walker(maze, reducedMotion);
    this.rival = new Walker(maze, reducedMotion);
    this.ghost = makeGhost(palette);
    this.ball = makeThreadBall(palette);
    this.arrow = new HintArrow(palette);
    this.camera.add(this.arrow.object);
    this.beacon = makeBeacon(palette);
    this.sky = makeSky(palette, isFoggy ? 0.72 : 0);
    this.meadow = new Mesh(
      new CircleGeometry(SKY_RADIUS, 24).rotateX(-Math.PI / 2),
      new MeshBasicMaterial({ color: palette.meadow }),
    );
    this.meadow.renderOrder = 12;
    this.scene.fog = this.haze = new Fog(palette.horizon);
    this.sun = makeSun(palette, maze.grid.lattice);
    this.camera.rotation.order = "YXZ";
    this.chunks = new Chunks(maze, this.materials, palette);
    this.level.add(this.chunks.group, this.sun, this.sun.target, this.beacon);
    this.scene.add(this.level, this.camera, this.ghost, this.ball, this.meadow, makeSkylight(palette), this.sky);
    if (palette.isNight) this.camera.add(makeLantern(palette));
  }

  show(state: PlayState, now: number): void {
    this.player.goTo(state.cell, state.heading, now);
    if (state.ghost) this.rival.goTo(state.ghost, undefined, now);
    this.ball.visible = Boolean(state.trail);
    this.state = state;
    this.dropRoutes();
  }

  bump(now: number): void {
    this.bumpedAt = now;
  }

  advance(now: number): boolean {
    const { camera, ghost, player, rival } = this;
    const isMoving = [player, rival].map(({ glide }) => glide.advance(now)).includes(true);
    const { place, heading } = player.glide;
    const setback = SETBACK * this.maze.grid.lattice.inradius;
    camera.position.set(
      place.x - setback * Math.cos(heading),
      place.y + EYE_HEIGHT,
      place.z - setback * Math.sin(heading),
    );
    // From a bridge or on the stairs, one looks down at the maze.
    const rise = Math.abs(place.y - STORY * Math.round(place.y / STORY));
    const nodded = Math.min(1, (now - this.bumpedAt) / NOD.duration);
    const nod = NOD.angle * Math.sin(Math.PI * nodded);
    camera.rotation.set(pitchFor(camera.fov) - 0.45 * rise - nod, -heading - Math.PI / 2, 0);
    this.sky.position.copy(camera.position);
    this.meadow.position.set(place.x, -0.02, place.z);

    const spot = { x: place.x, y: place.z };
    const floor = player.floorAt(EYE_HEIGHT);
    const isBuilding = this.buildAround(spot, floor);
    if (player.glide.isWalking !== this.wasWalking) this.dropRoutes();
    this.wasWalking = player.glide.isWalking;
    if (!this.routes) this.layRoutes();
    this.arrow.aim(this.maze.grid, this.state, heading);
    this.ball.position.copy(place);
    this.placeBeacon(spot, floor);
    this.thickenHaze(floor);

    ghost.position.copy(rival.glide.place);
    ghost.rotation.y = -rival.glide.heading;
    const gap = ghost.position.distanceTo(place);
    ghost.visible =
      Boolean(this.state?.ghost) && rival.floorAt(EYE_HEIGHT) === floor && gap > 0.2 && gap < this.haze.far;
    return isMoving || isBuilding || nodded < 1;
  }

  /** A tall picture gives up some width, since a wider view would stretch its top and bottom. */
  frame(aspect: number): void {
    const tallView = 2 * Math.atan(Math.tan(MathUtils.degToRad(WIDE_VIEW / 2)) / aspect);
    this.camera.fov = MathUtils.clamp(MathUtils.radToDeg(tallView), 68, 104);
    this.camera.aspect = aspect;
    this.camera.updateProjectionMatrix();
  }

  /** On the stairs, one floor dissolves into the haze and the next comes out of it. */
  private thickenHaze(floor: number): void {
    const above = this.camera.position.y - floor * STORY;
    const clearness = MathUtils.clamp(Math.min(above, STORY - above) / (0.9 * EYE_HEIGHT), 0.01, 1);
    this.haze.far = (this.state?.seen ? FOG_SIGHT : SIGHT) * clearness ** 2;
    this.haze.near = this.haze.far / 11;
  }

  /** Says whether there may be more to build. */
  private buildAround(spot: Point, floor: number): boolean {
    const built = this.chunks.surround(spot, floor);
    if (built === "all" || !this.near || !covers(this.near.part, spot, NEAREST_EDGE)) {
      const part = floorPartAround(this.maze, floor, spot, SIGHT);
      this.near = { part, bridges: bridgesOf(part) };
      this.level.position.y = floor * STORY;
      this.dropRoutes();
      aimSun(this.sun, part);
    }
    return built === "some";
  }

  private layRoutes(): void {
    if (!this.near || !this.state) return;
    const { part, bridges } = this.near;
    const shapes = new Shapes();
    // In mid-step the thread must not run ahead of the walker.
    const trail = Array.from(this.state.trail ?? []).slice(0, this.wasWalking ? -1 : undefined);
    layThread(shapes, tracksOf(part, trail, bridges), 0.006, this.palette.thread);
    layArrows(shapes, tracksOf(part, this.state.hint ?? [], bridges), 0.06, this.palette.gold);
    this.routes = shapes.toMesh(this.materials.bright);
    this.level.add(this.routes);
  }

  private dropRoutes(): void {
    if (this.routes) removeAndFree(this.routes);
    this.routes = undefined;
  }

  /** Over the nearest goal on this floor. It grows with distance, and so stays in view above the walls. */
  private placeBeacon(spot: Point, floor: number): void {
    const { grid, goalCells } = this.maze;
    const goals = goalCells.filter((cell) => grid.floorOf(cell) === floor).map((cell) => grid.centerOf(cell));
    const goal = goals.sort((a, b) => distance(spot, a) - distance(spot, b)).at(0);
    const range = goal ? Math.min(distance(spot, goal), SKY_RADIUS / 2) : 0;
    this.beacon.visible = range > 0.5;
    if (!goal || !this.beacon.visible) return;
    const { x, y } = offset(spot, toward(spot, goal), range);
    this.beacon.position.set(x, 0, y);
    this.beacon.scale.setScalar(0.75 + 0.36 * range);
  }
}
