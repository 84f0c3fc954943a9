import { AdditiveBlending, Group, MeshBasicMaterial, MeshLambertMaterial, type Material } from "three";
import type { WorldColors } from "./palette.ts";
import { Shapes } from "./shapes.ts";
import { emblems, halo, masonry, paving } from "./textures.ts";

/** A chunk has one mesh for each material. */
type MaterialName = "stone" | "plain" | "paving" | "bright" | "emblem" | "shade" | "glow";

export type Materials = Readonly<Record<MaterialName, Material>>;

/** Per material: the shapes that have been added so far. */
export type Builders = Readonly<Record<MaterialName, Shapes>> & { readonly palette: WorldColors };

export function makeMaterials(): Materials {
  const tinted = { vertexColors: true };
  const laidOver = { ...tinted, transparent: true, depthWrite: false };
  const glow = halo();
  const shade = glow.clone();
  // The shade at a wall's foot is a sweep, whose v is its height: this reads the halo from its middle outward.
  shade.repeat.set(0, -100);
  shade.offset.set(0.5, 1.2);
  return {
    stone: new MeshLambertMaterial({ ...tinted, map: masonry() }),
    plain: new MeshLambertMaterial(tinted),
    paving: new MeshLambertMaterial({ ...tinted, map: paving() }),
    bright: new MeshBasicMaterial(tinted),
    emblem: new MeshBasicMaterial({ ...laidOver, map: emblems() }),
    shade: new MeshBasicMaterial({ ...laidOver, map: shade, opacity: 0.4 }),
    glow: new MeshBasicMaterial({ ...laidOver, map: glow, blending: AdditiveBlending, fog: false }),
  };
}

export function build(materials: Materials, palette: WorldColors, add: (builders: Builders) => void): Group {
  const names = Object.keys(materials) as MaterialName[];
  const shapes = Object.fromEntries(names.map((name) => [name, new Shapes()])) as Record<MaterialName, Shapes>;
  add({ ...shapes, palette });
  const group = new Group();
  names.forEach((name, order) => {
    const mesh = shapes[name].toMesh(materials[name]);
    mesh.castShadow = name === "stone" || name === "plain";
    mesh.receiveShadow = true;
    // Walls come first, so that the ground behind them is never shaded.
    mesh.renderOrder = order;
    group.add(mesh);
  });
  return group;
}
