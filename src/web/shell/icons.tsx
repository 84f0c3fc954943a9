import type { VNode } from "preact";

/** Strokes on a 24×24 grid. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  cube: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  forward: "M9 5l7 7-7 7",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c5 4.5 5 13.5 0 18M12 3c-5 4.5-5 13.5 0 18",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2M12 17v.01",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 1112 0c0 4.5-3 5-3 8zM10 21h4",
  key: "M8 11a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM11.2 12.3L20 3.5M16.5 7l3 3",
  layers: "M12 4l9 5-9 5-9-5zM3 14.5l9 5 9-5",
  link: "M10 14a4 4 0 005.7 0l3.5-3.5a4 4 0 00-5.7-5.7l-1 1M14 10a4 4 0 00-5.7 0l-3.5 3.5a4 4 0 005.7 5.7l1-1",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  mute: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  pause: "M8.5 5v14M15.5 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  play: "M7 4.5v15L19.5 12z",
  plus: "M5 12h14M12 5v14",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  retry: "M4 4v5h5M4.5 9A8 8 0 114 13.5",
  route: "M5 17a2 2 0 100 4 2 2 0 000-4zM19 3a2 2 0 100 4 2 2 0 000-4zM7 19h8.5a3.5 3.5 0 000-7h-7a3.5 3.5 0 010-7H17",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM8 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  shuffle: "M3 7h2c6 0 5 10 11 10h5M3 17h2c6 0 5-10 11-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  up: "M5 15l7-7 7 7",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  wait: "M6 3h12M6 21h12M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.01",
};

export type IconName = keyof typeof ICONS;

/** Decoration: the control around it carries the name. `path` draws an icon that only one feature needs. */
export function Icon(props: { name: IconName } | { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"name" in props ? ICONS[props.name] : props.path} />
    </svg>
  );
}
