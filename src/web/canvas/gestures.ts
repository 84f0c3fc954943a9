import type { Point } from "../../maze/lattices/lattice.ts";
import { distance } from "../../maze/points.ts";
import type { Camera } from "./camera.ts";

/** A drag of one pointer, in screen points. */
export interface Drag {
  move(at: Point): void;
  /** `completed` is false where a second finger or the browser took over. */
  end?(at: Point, completed: boolean): void;
}

export interface GestureHandlers {
  /** The user panned or zoomed. */
  readonly onCamera: () => void;
  /** Return a drag to take this press over. Otherwise it pans, or is a tap. */
  readonly onPress?: (at: Point, event: PointerEvent) => Drag | undefined;
  readonly onTap?: (at: Point) => void;
}

/** A press that wanders less than this many pixels is a tap. */
const TAP_SLACK = 6;
const PIXELS_PER_WHEEL_LINE = 30;

/** Drag to pan; pinch or wheel to zoom. Returns a function that stops listening. */
export function attachGestures(element: HTMLElement, camera: Camera, handlers: GestureHandlers): () => void {
  const pointers = new Map<number, Point>();
  let drag: Drag | undefined;
  let tapAt: Point | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  const press = (event: PointerEvent): void => {
    if (event.button > 1) return;
    const at = pointOf(event);
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    drag?.end?.(at, false);
    const isPlain = pointers.size === 1 && event.button === 0;
    drag = isPlain ? handlers.onPress?.(at, event) : undefined;
    tapAt = isPlain && !drag ? at : undefined;
  };

  const move = (event: PointerEvent): void => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const at = pointOf(event);
    if (tapAt && distance(tapAt, at) < TAP_SLACK) return;
    tapAt = undefined;
    pointers.set(event.pointerId, at);
    if (drag) return drag.move(at);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    camera.panBy((at.x - from.x) / pointers.size, (at.y - from.y) / pointers.size);
    if (other) {
      const middle = { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 };
      camera.zoomBy(Math.max(1, distance(at, other)) / Math.max(1, distance(from, other)), middle);
    }
    handlers.onCamera();
  };

  const release = (event: PointerEvent): void => {
    if (!pointers.delete(event.pointerId)) return;
    const completed = event.type === "pointerup";
    drag?.end?.(pointOf(event), completed);
    if (tapAt && completed) handlers.onTap?.(tapAt);
    drag = tapAt = undefined;
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    // A pinch on a trackpad arrives as small wheel turns with Ctrl held.
    camera.zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), pointOf(event));
    handlers.onCamera();
  };

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  element.style.touchAction = "none";
  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", move, options);
  element.addEventListener("pointerup", release, options);
  element.addEventListener("pointercancel", release, options);
  element.addEventListener("wheel", wheel, options);
  // Chrome takes a quick swipe for a fling even where nothing scrolls, and would spend the next tap on stopping it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), options);
  return () => listening.abort();
}
