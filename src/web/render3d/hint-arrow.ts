// A hint's arrows lie on the ground, out of sight when the way leads aside, back or up the stairs.
// Then one arrow floats before the eye and points there.

import { ConeGeometry, CylinderGeometry, Group, Mesh, MeshLambertMaterial, type Object3D } from "three";
import type { Grid } from "../../maze/grid.ts";
import { UP } from "../../maze/sides.ts";
import { angleBetween, headingOf, type Heading } from "./heading.ts";
import type { WorldColors } from "./palette.ts";
import type { PlayState } from "./stage.ts";

/** Within this angle, the arrows on the ground are in view. */
const IN_VIEW = 0.5;

export class HintArrow {
  /** To be added to the camera. It is too near for a wall to come between. */
  readonly object: Object3D;
  private readonly material = new MeshLambertMaterial({ emissiveIntensity: 0.3, fog: false });
  private readonly palette: WorldColors;

  constructor(palette: WorldColors) {
    const head = new ConeGeometry(0.016, 0.026, 16).translate(0, 0.016, 0);
    const shaft = new CylinderGeometry(0.0065, 0.0065, 0.03, 12).translate(0, -0.012, 0);
    this.object = new Group().add(new Mesh(head, this.material), new Mesh(shaft, this.material));
    this.palette = palette;
  }

  /** Like a road sign: left is left, and down is back. For stairs it stands upright, in their color. */
  aim(grid: Grid, state: PlayState | undefined, heading: Heading): void {
    const { object, material, palette } = this;
    object.visible = false;
    if (!state?.hint || state.hint[0] !== state.cell) return;
    const side = grid.sideToward(state.cell, state.hint[1]);
    if (side < 0) return;
    const isFlat = side < UP;
    const angle = isFlat ? angleBetween(heading, headingOf(grid, state.cell, side)) : side === UP ? 0 : Math.PI;
    object.visible = !isFlat || Math.abs(angle) > IN_VIEW;
    object.rotation.set(isFlat ? -0.7 : 0, 0, -angle);
    object.position.set(0, isFlat ? -0.07 : 0, -0.22);
    material.emissive.copy(material.color.copy(isFlat ? palette.gold : palette.stairs));
  }
}
