import type { Area } from "../../draw/region.ts";
import type { Point } from "../../maze/lattices/lattice.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Which part of a flat world a viewport shows. The world runs from 0,0 to its size; the screen is in CSS pixels. */
export class Camera {
  viewport: Size = { width: 1, height: 1 };
  world: Size = { width: 1, height: 1 };
  /** Where the world begins, if not at 0,0. */
  private corner: Point = { x: 0, y: 0 };
  /** The world point in the middle of the viewport. */
  center: Point = { x: 0.5, y: 0.5 };
  /** Screen pixels to a world unit. */
  scale = 1;
  /** Screen pixels kept free around the world. */
  padding = 16;
  maxScale = 120;
  /** Zooming out stops here, or where the whole world is in view if that comes first. */
  minScale = 0;
  /** The fitting scale is a multiple of this, so that a unit can be a whole number of pixels. 0 for any. */
  grain = 0;

  /** The scale at which the whole world is in view. */
  get fitScale(): number {
    const room = (length: number): number => Math.max(1, length - 2 * this.padding);
    const { viewport, world } = this;
    const scale = Math.min(this.maxScale, room(viewport.width) / world.width, room(viewport.height) / world.height);
    return this.grain > 0 && scale > 4 * this.grain ? Math.floor(scale / this.grain) * this.grain : scale;
  }

  get showsAll(): boolean {
    return this.scale <= this.fitScale * 1.001;
  }

  /** The part of the world that is on screen. */
  get area(): Area {
    const { x: left, y: top } = this.toWorld({ x: 0, y: 0 });
    const { x: right, y: bottom } = this.toWorld({ x: this.viewport.width, y: this.viewport.height });
    return { left, top, right, bottom };
  }

  /** Makes an area the world. */
  surround({ left, top, right, bottom }: Area): void {
    this.corner = { x: left, y: top };
    this.world = { width: right - left, height: bottom - top };
  }

  toWorld({ x, y }: Point): Point {
    const { center, viewport, scale } = this;
    return { x: center.x + (x - viewport.width / 2) / scale, y: center.y + (y - viewport.height / 2) / scale };
  }

  toScreen({ x, y }: Point): Point {
    const { center, viewport, scale } = this;
    return { x: (x - center.x) * scale + viewport.width / 2, y: (y - center.y) * scale + viewport.height / 2 };
  }

  /** Keeps a view of the whole world whole. */
  resize(viewport: Size): void {
    const showedAll = this.showsAll;
    this.viewport = viewport;
    this.lookAt(this.center, showedAll ? 0 : this.scale);
  }

  fit(): void {
    this.lookAt(this.center, 0);
  }

  /** Every move ends here, so the world never leaves the screen. */
  lookAt({ x, y }: Point, scale: number = this.scale): void {
    this.scale = this.allowed(scale);
    const within = (at: number, world: number, viewport: number): number => {
      const reach = (viewport / 2 - this.padding) / this.scale;
      return 2 * reach >= world ? world / 2 : Math.min(Math.max(at, reach), world - reach);
    };
    const { world, viewport, corner } = this;
    this.center = {
      x: corner.x + within(x - corner.x, world.width, viewport.width),
      y: corner.y + within(y - corner.y, world.height, viewport.height),
    };
  }

  /** Drags the world by this many screen pixels. */
  panBy(dx: number, dy: number): void {
    this.lookAt({ x: this.center.x - dx / this.scale, y: this.center.y - dy / this.scale });
  }

  /** What is under `at`, a screen point, stays there. */
  zoomBy(factor: number, at: Point = this.toScreen(this.center)): void {
    const fixed = this.toWorld(at);
    const scale = this.allowed(this.scale * factor);
    const pull = this.scale / scale;
    const { x, y } = this.center;
    this.lookAt({ x: fixed.x + (x - fixed.x) * pull, y: fixed.y + (y - fixed.y) * pull }, scale);
  }

  /** Makes the context draw in world units. `density` is the canvas's pixels to a CSS pixel. */
  applyTo(context: CanvasRenderingContext2D, density: number): void {
    const { x, y } = this.toScreen({ x: 0, y: 0 });
    context.setTransform(this.scale * density, 0, 0, this.scale * density, x * density, y * density);
  }

  private allowed(scale: number): number {
    return Math.min(Math.max(scale, this.fitScale, this.minScale), this.maxScale);
  }
}
