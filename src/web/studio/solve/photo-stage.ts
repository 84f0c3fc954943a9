// What fingers, the mouse and keys do on a picture. The camera's world is the picture, in its own pixels.

import { signal } from "@preact/signals";
import type { Point } from "../../../maze/lattices/lattice.ts";
import { distance } from "../../../maze/points.ts";
import type { Pixel, Stroke } from "../../../options/read.ts";
import { toPixel, toPoint } from "../../../read/picture/placing.ts";
import { simplified } from "../../../raster/stroke.ts";
import { Camera, type Size } from "../../canvas/camera.ts";
import { attachGestures, type Drag } from "../../canvas/gestures.ts";
import { reveal } from "./hint.ts";
import { PLACES, type Place } from "./marks.ts";
import type { PhotoEditor } from "./photo-editor.ts";

export type Tool = "move" | Stroke["paint"];

/** In CSS pixels, so that zooming in makes each of them finer. */
const BRUSH = { wall: 6, floor: 14 };
const REACH = 24;
const KEY_STEP = 10;

const ZOOM_STEP = 1.6;
/** Zooming stops when this many of the picture's pixels fill a phone's width. */
const MOST_ZOOM = { pixels: 12, screen: 360 };
const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class PhotoStage {
  readonly tool = signal<Tool>("move");
  /** Where the picture's corner lies on screen, and how large its pixels are. */
  readonly view = signal({ x: 0, y: 0, scale: 0 });
  /** Set while the keyboard is in use. */
  readonly cursor = signal<Pixel | undefined>(undefined);
  readonly dragged = signal<Partial<Record<Place, Pixel>>>({});
  readonly wetStroke = signal<Stroke | undefined>(undefined);
  private readonly camera = new Camera();
  private readonly editor: PhotoEditor;

  constructor(editor: PhotoEditor, { width, height }: Size) {
    this.editor = editor;
    this.camera.world = { width, height };
    this.camera.maxScale = MOST_ZOOM.screen / MOST_ZOOM.pixels;
    this.camera.padding = 14;
    this.camera.fit();
  }

  /** Returns a function that lets go of the element. */
  attach(element: HTMLElement): () => void {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.camera.resize({ width: contentRect.width, height: contentRect.height });
      this.look();
    });
    observer.observe(element);
    const detach = attachGestures(element, this.camera, {
      onCamera: () => this.look(),
      onPress: (at) => (this.tool.value === "move" ? this.dragPlace(at) : this.dragBrush(this.tool.value, at)),
      onTap: (at) => this.tap(this.pixelUnder(at)),
    });
    return () => {
      observer.disconnect();
      detach();
    };
  }

  /** The places that are on screen. */
  get places(): Partial<Record<Place, Pixel>> {
    const { reached, ...ends } = { ...this.editor.places.value, ...this.dragged.value };
    return reveal.current.value === "hint" ? { ...ends, reached } : ends;
  }

  /** The place that a tap would set. */
  get wanted(): Place | undefined {
    const { startAt, goalAt } = this.editor.places.value;
    if (!startAt || !goalAt) return startAt ? "goalAt" : "startAt";
    return reveal.current.value === "hint" ? "reached" : undefined;
  }

  /** In steps; 0 shows the whole picture. */
  zoom(steps: number): void {
    if (steps === 0) this.camera.fit();
    else this.camera.zoomBy(ZOOM_STEP ** steps);
    this.look();
  }

  showCursor(isShown: boolean): void {
    const { reached, startAt } = this.places;
    this.cursor.value = isShown ? (reached ?? startAt ?? toPixel(this.camera.center, 1)) : undefined;
  }

  /** Returns whether the key meant something. */
  press(key: string, isShifted: boolean): boolean {
    if (!this.cursor.value) this.showCursor(true);
    const [from = [0, 0], tool, arrow] = [this.cursor.value, this.tool.value, ARROWS[key]];
    const zoom = ["-", "0", "+"].indexOf(key === "=" ? "+" : key);
    if (zoom >= 0) this.zoom(zoom - 1);
    else if (arrow) {
      const { x, y } = this.camera.toScreen(toPoint(from, 1));
      const to = this.pixelUnder({ x: x + KEY_STEP * arrow.x, y: y + KEY_STEP * arrow.y });
      this.cursor.value = to;
      this.camera.lookAt(toPoint(to, 1));
      this.look();
      if (isShifted && tool !== "move") this.editor.paint(this.strokeOf(tool, [from, to]));
    } else if (key === "Enter" && tool !== "move") this.editor.paint(this.strokeOf(tool, [from]));
    else if (key === "Enter") this.tap(from);
    else if (/^[sg]$/i.test(key)) this.editor.place(/s/i.test(key) ? "startAt" : "goalAt", from);
    else return false;
    return true;
  }

  private look(): void {
    this.view.value = { ...this.camera.toScreen({ x: 0, y: 0 }), scale: this.camera.scale };
  }

  /** The nearest pixel, where the screen point lies beside the picture. */
  private pixelUnder(at: Point): Pixel {
    const { x, y } = this.camera.toWorld(at);
    const { width, height } = this.camera.world;
    return toPixel({ x: Math.min(x, width - 0.5), y: Math.min(y, height - 0.5) }, 1);
  }

  private tap(at: Pixel): void {
    if (this.wanted) this.editor.place(this.wanted, at);
  }

  private dragPlace(from: Point): Drag | undefined {
    const [held] = PLACES.flatMap((name) => {
      const pixel = this.places[name];
      const at = pixel && this.camera.toScreen(toPoint(pixel, 1));
      return at && distance(at, from) <= REACH ? [{ name, at }] : [];
    }).toSorted((a, b) => distance(a.at, from) - distance(b.at, from));
    if (!held) return undefined;
    const { name, at } = held;
    return {
      // It moves with the finger and does not jump under it, where it could not be seen.
      move: ({ x, y }) =>
        (this.dragged.value = { [name]: this.pixelUnder({ x: at.x + x - from.x, y: at.y + y - from.y }) }),
      end: (_, completed) => {
        const to = this.dragged.value[name];
        if (completed && to) this.editor.place(name, to);
        this.dragged.value = {};
      },
    };
  }

  private dragBrush(paint: Stroke["paint"], from: Point): Drag {
    const line: Point[] = [];
    const move = (at: Point): void => {
      line.push(at);
      const points = simplified(line, 0.5).map((point) => this.pixelUnder(point));
      this.wetStroke.value = this.strokeOf(paint, points);
    };
    move(from);
    return {
      move,
      // A second finger turns the stroke into a pinch, which leaves no paint.
      end: (_, completed) => {
        if (completed && this.wetStroke.value) this.editor.paint(this.wetStroke.value);
        this.wetStroke.value = undefined;
      },
    };
  }

  private strokeOf(paint: Stroke["paint"], points: readonly Pixel[]): Stroke {
    return { paint, points, width: Math.ceil((10 * BRUSH[paint]) / this.camera.scale) / 10 };
  }
}
