import { DirectionalLight, HemisphereLight, PointLight, type Light } from "three";
import type { Lattice } from "../../maze/lattices/lattice.ts";
import type { WorldColors } from "./palette.ts";
import { SIGHT, STORY } from "./scale.ts";
import { middleOf, type FloorPart } from "./floor-part.ts";
import { TOWARD_SUN } from "./sky.ts";

export function makeSkylight({ skylight, bounce, isNight }: WorldColors): Light {
  return new HemisphereLight(skylight, bounce, isNight ? 1.1 : 2.45);
}

/** The walker carries it at night, just behind the eye. */
export function makeLantern({ flame }: WorldColors): Light {
  const lantern = new PointLight(flame, 1.6, 4.5, 0.9);
  lantern.position.set(0.04, 0.05, 0.1);
  return lantern;
}

/** The sun, or the moon at night. Nothing that casts a shadow moves, so shadows are worked out only by `aimSun`. */
export function makeSun({ sunlight, isNight }: WorldColors, { width, height }: Lattice): DirectionalLight {
  const sun = new DirectionalLight(sunlight, isNight ? 0.9 : 1.45);
  sun.castShadow = true;
  // Shadows cover twice the sight at most, so in a small maze half the size is as sharp.
  sun.shadow.mapSize.setScalar(Math.max(width, height) < SIGHT ? 1024 : 2048);
  sun.shadow.normalBias = 0.012;
  sun.shadow.autoUpdate = false;
  return sun;
}

export function aimSun(sun: DirectionalLight, part: FloorPart): void {
  const { x, y } = middleOf(part);
  const radius = Math.hypot(x - part.area.left, y - part.area.top) + STORY;
  sun.target.position.set(x, 0, y);
  sun.position.copy(sun.target.position).addScaledVector(TOWARD_SUN, radius);
  const { camera } = sun.shadow;
  Object.assign(camera, { left: -radius, right: radius, top: radius, bottom: -radius, near: 0, far: 2 * radius });
  camera.updateProjectionMatrix();
  sun.shadow.needsUpdate = true;
}
