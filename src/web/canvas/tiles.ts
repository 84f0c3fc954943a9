// A large picture is painted once, in square tiles, and then only copied. A frame paints a bounded number of
// tiles, so its cost does not depend on the size of the picture.

import type { Area } from "../../draw/region.ts";
import type { Point } from "../../maze/lattices/lattice.ts";

/** What one frame shows. Lengths are in the canvas's own pixels, counted from the picture's origin. */
export interface TiledPicture {
  /** Tiles are kept for as long as this is the same object, at the same scale. */
  readonly content: object;
  readonly scale: number;
  /** Where the picture's origin lies on the canvas. Whole numbers keep the tiles sharp. */
  readonly origin: Point;
  /** There is nothing to paint outside this. */
  readonly bounds: Area;
  readonly tileSize: number;
  /** The most tiles to paint in this frame. */
  readonly allowance: number;
  readonly paintArea: (context: CanvasRenderingContext2D, area: Area) => void;
}

/** The tiles of one picture at one scale, by column and row. */
interface TileSet extends Pick<TiledPicture, "content" | "scale" | "tileSize"> {
  readonly tiles: Map<string, Point & { readonly image: HTMLCanvasElement }>;
}

/** Past this many screens of tiles, those out of view are given up. */
const MOST_SCREENS = 3;

export class TileCache {
  private current: TileSet | undefined;
  /** The last set that filled the screen. Stretched, it stands in for tiles that are still missing. */
  private standIn: TileSet | undefined;
  /** Safari is slow to free a canvas, and allows only so many. */
  private readonly spare: HTMLCanvasElement[] = [];

  /** Returns whether tiles are still missing. */
  paint(context: CanvasRenderingContext2D, picture: TiledPicture): boolean {
    const set = this.setFor(picture);
    const { origin, tileSize } = picture;
    const places = placesInView(context.canvas, picture);
    const missing = places.filter((place) => !set.tiles.has(keyOf(place)));
    for (const place of missing.splice(0, picture.allowance))
      set.tiles.set(keyOf(place), { ...place, image: this.paintTile(picture, place) });
    if (missing.length === 0) this.settle(set, places);

    context.save();
    context.setTransform(1, 0, 0, 1, origin.x, origin.y);
    copy(context, set, picture.scale);
    if (this.standIn && this.standIn !== set) {
      context.beginPath();
      for (const { x, y } of missing) context.rect(x * tileSize, y * tileSize, tileSize, tileSize);
      context.clip();
      copy(context, this.standIn, picture.scale);
    }
    context.restore();
    return missing.length > 0;
  }

  /** For when the next picture is so different that this one must not stand in for it. */
  clear(): void {
    this.recycle(this.current);
    this.recycle(this.standIn);
  }

  private setFor({ content, scale, tileSize }: TiledPicture): TileSet {
    const { current } = this;
    if (current?.content === content && current.scale === scale) return current;
    if (current !== this.standIn) this.recycle(current);
    return (this.current = { content, scale, tileSize, tiles: new Map() });
  }

  private settle(set: TileSet, inView: readonly Point[]): void {
    if (this.standIn !== set) this.recycle(this.standIn);
    this.standIn = set;
    if (set.tiles.size > MOST_SCREENS * inView.length) this.recycle(set, new Set(inView.map(keyOf)));
  }

  private recycle(set: TileSet | undefined, kept?: ReadonlySet<string>): void {
    set?.tiles.forEach(({ image }, key) => {
      if (!kept?.has(key) && set.tiles.delete(key)) this.spare.push(image);
    });
  }

  private paintTile({ tileSize, paintArea }: TiledPicture, { x, y }: Point): HTMLCanvasElement {
    const tile = this.spare.pop() ?? document.createElement("canvas");
    // Setting the size also wipes it.
    tile.width = tile.height = tileSize;
    const context = tile.getContext("2d");
    const [left, top] = [x * tileSize, y * tileSize];
    context?.translate(-left, -top);
    if (context) paintArea(context, { left, top, right: left + tileSize, bottom: top + tileSize });
    return tile;
  }
}

/** An area of pixels, in units of `scale` pixels each. */
export function areaInUnits({ left, top, right, bottom }: Area, scale: number): Area {
  return { left: left / scale, top: top / scale, right: right / scale, bottom: bottom / scale };
}

/** From the middle of the screen outward. */
function placesInView(screen: HTMLCanvasElement, { origin, bounds, tileSize }: TiledPicture): Point[] {
  const [left, right, top, bottom] = [
    Math.max(bounds.left, -origin.x),
    Math.min(bounds.right, screen.width - origin.x),
    Math.max(bounds.top, -origin.y),
    Math.min(bounds.bottom, screen.height - origin.y),
  ].map((pixel) => Math.floor(pixel / tileSize));
  const places: Point[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) places.push({ x, y });
  const remoteness = ({ x, y }: Point): number => Math.abs(2 * x - left - right) + Math.abs(2 * y - top - bottom);
  return places.sort((a, b) => remoteness(a) - remoteness(b));
}

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

function copy(context: CanvasRenderingContext2D, set: TileSet, scale: number): void {
  // On whole pixels, stretched tiles meet with no seam.
  const edge = (place: number): number => Math.round((place * set.tileSize * scale) / set.scale);
  for (const { x, y, image } of set.tiles.values())
    context.drawImage(image, edge(x), edge(y), edge(x + 1) - edge(x), edge(y + 1) - edge(y));
}
