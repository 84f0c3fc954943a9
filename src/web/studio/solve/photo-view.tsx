// The picture, with the paint, the way and the ends over it.

import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Pixel } from "../../../options/read.ts";
import type { PictureWay } from "../../../read/picture/read.ts";
import { Icon, type IconName } from "../../shell/icons.tsx";
import { PLACES, type Place } from "./marks.ts";
import type { Photo } from "./photo-editor.ts";
import type { PhotoStage } from "./photo-stage.ts";
import { text } from "./words.ts";

interface PhotoViewProps {
  readonly photo: Photo;
  readonly stage: PhotoStage;
  readonly way?: PictureWay;
  /** The share of the way that is there before it grows. */
  readonly grown: number;
  /** Whether another way is being sought. */
  readonly isStale: boolean;
}

const PIN_ICONS: Readonly<Record<Place, IconName>> = { startAt: "play", goalAt: "flag", reached: "hint" };
/** The way's width: as a share of a corridor, and at least and at most in CSS pixels. */
const THREAD = { share: 0.32, least: 2, most: 8 };
/** The pale edge that sets the way off from any picture, in widths of the way. */
const EDGED = 1.45;
/** Pixels that are larger than this on screen are shown as squares. */
const COARSE = 4;

export function PhotoView({ photo, stage, way, grown, isStale }: PhotoViewProps): VNode {
  const words = text.value;
  const frame = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const url = useMemo(() => URL.createObjectURL(photo.file), [photo.file]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  useLayoutEffect(() => (frame.current ? stage.attach(frame.current) : undefined), [stage]);
  const line = useMemo(() => way && lineThrough(way.pixels), [way]);

  const { x, y, scale } = stage.view.value;
  const { places } = stage;
  const cursor = stage.cursor.value;
  const wet = stage.wetStroke.value;
  const spot = ([across, down]: Pixel): Record<string, string> => ({
    left: `${x + (across + 0.5) * scale}px`,
    top: `${y + (down + 0.5) * scale}px`,
  });
  const thread = Math.min(THREAD.most, Math.max(THREAD.least, THREAD.share * (way?.corridor ?? 0) * scale));
  return (
    <div
      ref={frame}
      class="photo-frame"
      data-aims={stage.tool.value !== "move" || stage.wanted !== undefined}
      tabIndex={0}
      role="application"
      aria-label={words.picture}
      aria-describedby={keysId}
      onFocus={(event) => stage.showCursor(event.currentTarget.matches(":focus-visible"))}
      onBlur={() => stage.showCursor(false)}
      onPointerDown={() => stage.showCursor(false)}
      onKeyDown={(event) => {
        const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
        if (isPlain && stage.press(event.key, event.shiftKey)) event.preventDefault();
      }}
    >
      <img
        src={url}
        alt=""
        decoding="async"
        class={scale > COARSE ? "coarse" : undefined}
        style={{ ...spot([-0.5, -0.5]), width: `${photo.width * scale}px`, height: `${photo.height * scale}px` }}
      />
      {scale > 0 && (
        <svg aria-hidden="true">
          <g transform={`translate(${x} ${y}) scale(${scale}) translate(0.5 0.5)`}>
            {[...photo.marks.strokes, ...(wet ? [wet] : [])].map(({ paint, points, width }, index) => (
              <path key={index} class={paint} d={lineThrough(points)} stroke-width={width} />
            ))}
            {line && (
              <g key={line} class={isStale ? "way stale" : "way"} style={{ "--grown": grown }}>
                <path d={line} pathLength={1} stroke-width={(EDGED * thread) / scale} />
                <path d={line} pathLength={1} stroke-width={thread / scale} />
              </g>
            )}
          </g>
        </svg>
      )}
      {PLACES.map(
        (name) =>
          places[name] && (
            <span
              key={name}
              class="pin"
              data-place={name}
              role="img"
              aria-label={words.places[name]}
              style={spot(places[name])}
            >
              <Icon name={PIN_ICONS[name]} />
            </span>
          ),
      )}
      {cursor && <span class="cursor" style={spot(cursor)} />}
      <p id={keysId} hidden>
        {words.keys}
      </p>
      <p class="visually-hidden" aria-live="polite">
        {cursor &&
          words.cursorAt(Math.round((100 * cursor[0]) / photo.width), Math.round((100 * cursor[1]) / photo.height))}
      </p>
    </div>
  );
}

/** The first point comes twice, so that one alone is a dot. */
function lineThrough(pixels: readonly Pixel[]): string {
  return `M${pixels[0].join()}L${pixels.join(" ")}`;
}
