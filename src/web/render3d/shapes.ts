// Gathers many small shapes into one mesh, which the graphics card draws in one call.
// A point (x, y) of a floor, at some height, is (x, height, y) in the scene.

import { BufferAttribute, BufferGeometry, Mesh, Vector3, type Color, type Material } from "three";
import type { Point } from "../../maze/lattices/lattice.ts";
import { distance, toward } from "../../maze/points.ts";
import { offset, type Line } from "./lines.ts";

/** A corner of a cross-section: how far to the right of the line, and how high. */
export type ProfilePoint = readonly [right: number, height: number];
/** A place in a texture. */
export type Uv = readonly [u: number, v: number];

const SIZES = { position: 3, normal: 3, color: 3, uv: 2 };
const UPWARD = new Vector3(0, 1, 0);

export function raised({ x, y }: Point, height: number): Vector3 {
  return new Vector3(x, height, y);
}

/** The cross-section of a beam, with no underside. */
export function beam(halfWidth: number, bottom: number, top: number): ProfilePoint[] {
  return [
    [halfWidth, bottom],
    [halfWidth, top],
    [-halfWidth, top],
    [-halfWidth, bottom],
  ];
}

/** The cross-section of a beam that is also seen from below. */
export function bar(halfWidth: number, bottom: number, top: number): ProfilePoint[] {
  return [...beam(halfWidth, bottom, top), [halfWidth, bottom]];
}

export class Shapes {
  private readonly position: number[] = [];
  private readonly normal: number[] = [];
  private readonly color: number[] = [];
  private readonly uv: number[] = [];
  private readonly indices: number[] = [];

  /** A convex face, its corners counterclockwise as seen from the front. */
  face(corners: readonly Vector3[], color: Color, uvs?: readonly Uv[]): void {
    const [a, b, c] = corners;
    const normal = b.clone().sub(a).cross(c.clone().sub(a)).normalize();
    const first = this.count;
    corners.forEach(({ x, y, z }, i) => {
      // By default a texture lies on a level face as on the map, and stands upright on any other.
      const [u, v] = uvs?.[i] ?? (Math.abs(normal.y) > 0.7 ? [x, z] : [x * normal.z - z * normal.x, y]);
      this.vertex(x, y, z, normal, color, u, v);
      if (i > 1) this.indices.push(first, first + i - 1, first + i);
    });
  }

  /** Fills a closed, clockwise outline, all of which can be seen from `center`. */
  fill(outline: Line, center: Point, height: number, color: Color): void {
    const hub = this.level(center, height, color);
    outline.forEach((point, i) => {
      const corner = this.level(point, height, color);
      if (i > 0) this.indices.push(hub, corner, corner - 1);
    });
  }

  /** Fills the gap between two clockwise outlines whose points pair up. */
  band(outer: Line, inner: Line, height: number, color: Color): void {
    outer.forEach((point, i) => {
      const at = this.level(point, height, color);
      this.level(inner[i], height, color);
      if (i > 0) this.indices.push(at - 1, at, at - 2, at - 1, at + 1, at);
    });
  }

  /** An upright prism with a lid, on a closed, clockwise outline. */
  prism(outline: Line, bottom: number, top: number, color: Color): void {
    for (let i = 1; i < outline.length; i++) {
      const [from, to] = [outline[i - 1], outline[i]];
      this.face([raised(to, bottom), raised(from, bottom), raised(from, top), raised(to, top)], color);
    }
    this.fill(outline, outline[0], top, color);
  }

  /** Sloping faces from a closed, clockwise outline to one point above or below it. */
  cone(outline: Line, height: number, tip: Vector3, color: Color): void {
    for (let i = 1; i < outline.length; i++) {
      const corners = [raised(outline[i], height), raised(outline[i - 1], height), tip];
      this.face(tip.y > height ? corners : corners.reverse(), color);
    }
  }

  /**
   * Pulls a cross-section along a smooth line. Its profile runs from the right, over the top, to the left.
   * A texture's u runs along the line, and its v is the rib's height.
   */
  sweep(
    line: Line,
    profile: readonly ProfilePoint[],
    color: Color,
    lift?: (point: Point, index: number) => number,
  ): void {
    const last = line.length - 1;
    const ways = line.map((_, i) => toward(line[Math.max(0, i - 1)], line[Math.min(last, i + 1)]));
    const normal = new Vector3();
    for (let side = 1; side < profile.length; side++) {
      const pair = [profile[side - 1], profile[side]];
      const [outward, upward] = [pair[1][1] - pair[0][1], pair[0][0] - pair[1][0]];
      // Counting from the place on the map keeps a texture still when a wall is cut at another point.
      let along = line[0].x * ways[0].x + line[0].y * ways[0].y;
      for (let i = 0; i <= last; i++) {
        if (i > 0) along += distance(line[i - 1], line[i]);
        normal.set(-ways[i].y * outward, upward, ways[i].x * outward).normalize();
        const at = this.count;
        const base = lift?.(line[i], i) ?? 0;
        for (const [right, height] of pair) {
          const { x, y } = offset(line[i], ways[i], 0, right);
          this.vertex(x, base + height, y, normal, color, along, height);
        }
        if (i > 0) this.indices.push(at - 2, at, at + 1, at - 2, at + 1, at - 1);
      }
    }
  }

  toMesh(material: Material): Mesh {
    const geometry = new BufferGeometry();
    for (const name of ["position", "normal", "color", "uv"] as const) {
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(this[name]), SIZES[name]));
    }
    geometry.setIndex(new BufferAttribute(new Uint32Array(this.indices), 1));
    const mesh = new Mesh(geometry, material);
    mesh.visible = this.count > 0;
    return mesh;
  }

  private get count(): number {
    return this.position.length / 3;
  }

  private level({ x, y }: Point, height: number, color: Color): number {
    this.vertex(x, height, y, UPWARD, color, x, y);
    return this.count - 1;
  }

  private vertex(x: number, y: number, z: number, normal: Vector3, color: Color, u: number, v: number): void {
    this.position.push(x, y, z);
    this.normal.push(normal.x, normal.y, normal.z);
    this.color.push(color.r, color.g, color.b);
    this.uv.push(u, v);
  }
}
