import { Light, Material, Mesh, Texture, type Object3D } from "three";

/** Takes an object out of its scene and frees its geometry. Materials stay: the next object would compile them again. */
export function removeAndFree(object: Object3D): void {
  object.removeFromParent();
  object.traverse((part) => {
    if (part instanceof Mesh) part.geometry.dispose();
  });
}

/** Frees all that a scene holds on the graphics card. */
export function discard(scene: Object3D): void {
  removeAndFree(scene);
  scene.traverse((part) => {
    if (part instanceof Light) part.dispose();
    if (!(part instanceof Mesh && part.material instanceof Material)) return;
    for (const value of Object.values(part.material)) if (value instanceof Texture) value.dispose();
    part.material.dispose();
  });
}
