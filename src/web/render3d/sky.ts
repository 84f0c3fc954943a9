// The sky is a compass: a mountain to the north, a lighthouse to the east, a pagoda to the south and
// a windmill to the west, all tall enough to show over the walls. They are cut-outs, sharp at any size.

import {
  BackSide,
  Color,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  ShapeUtils,
  SphereGeometry,
  Vector2,
  Vector3,
  type Object3D,
} from "three";
import { Random } from "../../maze/random.ts";
import { circle } from "./lines.ts";
import type { WorldColors } from "./palette.ts";
import { Shapes } from "./shapes.ts";
import { drawLighthouse, drawMountain, drawPagoda, drawWindmill, type PaintShape, type Outline } from "./skyline.ts";

export const SKY_RADIUS = 60;

const DEGREE = Math.PI / 180;
/** In degrees clockwise from the east, and above the horizon. The moon takes the sun's place. */
const SUN = { bearing: 52, elevation: 29 };

/** The way to the light. It stands higher than its disc, to reach down between the walls. */
export const TOWARD_SUN = direction(SUN.bearing, 52);

function direction(bearing: number, elevation: number): Vector3 {
  return new Vector3().setFromSphericalCoords(1, (90 - elevation) * DEGREE, (90 - bearing) * DEGREE);
}

/** To be kept centered on the eye. `mist`, from 0 to 1, fades it into the horizon's color. */
export function makeSky(palette: WorldColors, mist: number): Object3D {
  const shapes = new Shapes();
  const cutAt = (bearing: number): PaintShape => {
    return (color, outline) => {
      const points = outline.map(([right, up]) => new Vector2(right, up));
      const faded = color.clone().lerp(palette.horizon, mist);
      for (const triangle of ShapeUtils.triangulateShape(points, [])) {
        const corners = triangle.map((i) =>
          direction(bearing + points[i].x, points[i].y).multiplyScalar(SKY_RADIUS - 5),
        );
        const isInward = !ShapeUtils.isClockWise(triangle.map((i) => points[i]));
        shapes.face(isInward ? corners : corners.reverse(), faded);
      }
    };
  };
  const random = new Random("sky");
  if (palette.isNight) scatterStars(cutAt(0), palette, random);
  drawSunOrMoon(cutAt(SUN.bearing), palette);
  for (let i = 0; i < 9; i++) drawCloud(cutAt(40 * i + random.below(20) - 10), palette, 19 + random.below(20), random);
  drawHills(cutAt(0), palette.far.clone().lerp(palette.horizon, 0.45), 11, 1);
  drawMountain(cutAt(-90), palette);
  drawHills(cutAt(0), palette.far, 6, 2);
  drawLighthouse(cutAt(0), palette);
  drawPagoda(cutAt(90), palette);
  drawWindmill(cutAt(180), palette);

  // Drawn after the maze and in order, each over the last, so only what shows between the walls costs anything.
  const backdrop = { vertexColors: true, fog: false, depthWrite: false };
  const dome = new Mesh(
    makeDome(palette, mist),
    new MeshBasicMaterial({ ...backdrop, side: BackSide, dithering: true }),
  );
  const cutouts = shapes.toMesh(new MeshBasicMaterial(backdrop));
  dome.renderOrder = 10;
  cutouts.renderOrder = 11;
  return new Group().add(dome, cutouts);
}

function makeDome({ horizon, zenith }: WorldColors, mist: number): SphereGeometry {
  const dome = new SphereGeometry(SKY_RADIUS, 24, 24);
  const position = dome.getAttribute("position");
  const colors = Array.from({ length: position.count }, (_, i) => {
    const height = Math.min(1, Math.max(0, (1.9 * position.getY(i)) / SKY_RADIUS));
    return new Color().lerpColors(horizon, zenith, height * (1 - mist)).toArray();
  });
  return dome.setAttribute("color", new Float32BufferAttribute(colors.flat(), 3));
}

/** It is widened as it nears the zenith, where degrees of bearing shrink. */
function disc(right: number, up: number, radius: number, corners = 32): Outline {
  return circle({ x: 0, y: up }, radius, corners)
    .slice(1)
    .map(({ x, y }) => [right + x / Math.cos(up * DEGREE), y]);
}

function scatterStars(paint: PaintShape, { pale, zenith }: WorldColors, random: Random): void {
  for (let i = 0; i < 420; i++) {
    const size = random.below(100) / 100;
    const color = zenith.clone().lerp(pale, 0.3 + size);
    paint(color, disc(random.below(3600) / 10, 10 + random.below(550) / 10, 0.05 + 0.11 * size ** 3, 5));
  }
}

function drawSunOrMoon(paint: PaintShape, { isNight, pale, gold, cloud, zenith }: WorldColors): void {
  const { elevation } = SUN;
  paint(isNight ? cloud : zenith.clone().lerp(pale, 0.4), disc(0, elevation, 5.2));
  paint(isNight ? pale.clone().multiplyScalar(1.4) : gold.clone().lerp(pale, 0.6), disc(0, elevation, 3.4));
  if (isNight) paint(cloud, disc(1.5, elevation + 0.7, 2.9));
}

/** Long bars with round ends. */
function drawCloud(paint: PaintShape, { cloud }: WorldColors, elevation: number, random: Random): void {
  for (let bar = 0; bar < 3; bar++) {
    const middle = random.below(9) - 4;
    const half = (bar === 1 ? 5 : 2) + random.below(3);
    const ends = disc(0, elevation + 1.1 * bar, 0.65, 18);
    paint(
      cloud,
      ends.map(([right, up]) => [middle + right + Math.sign(right) * half, up]),
    );
  }
}

function drawHills(paint: PaintShape, color: Color, height: number, phase: number): void {
  const crest = (bearing: number): number =>
    height * (0.7 + 0.2 * Math.sin(5 * bearing * DEGREE + 2 * phase) + 0.1 * Math.sin(13 * bearing * DEGREE + phase));
  for (let left = 0; left < 360; left += 2) {
    paint(color, [
      [left, -1],
      [left + 2, -1],
      [left + 2, crest(left + 2)],
      [left, crest(left)],
    ]);
  }
}
