// The address after `#` says what is on screen, so any static host can serve every page.
//
//     #maze=CODE&view=3d      #level=4      #daily      #studio…

import { computed, signal } from "@preact/signals";
import { toCode } from "../../code/code.ts";
import type { Maze } from "../../maze/maze.ts";

/** The address after the `#`. */
export const hash = signal(location.hash.slice(1));
addEventListener("hashchange", () => (hash.value = location.hash.slice(1)));

export const isStudio = computed(() => hash.value.startsWith("studio"));

/** With `replace`, Back skips the address that is left. */
export function navigate(to: string, { replace = false } = {}): void {
  if (to === hash.peek()) return;
  history[replace ? "replaceState" : "pushState"](null, "", `#${to}`);
  hash.value = location.hash.slice(1);
}

/** The whole address of a route, for sharing. */
export function linkTo(route: string): string {
  return new URL(`#${route}`, location.href).href;
}

/** The maze that `playMaze` was last given. It spares making it again, and is the only source of one with no code. */
export const handedOver = signal<{ readonly maze: Maze; readonly code: string | null } | undefined>(undefined);

/** Opens the game on this maze. */
export function playMaze(maze: Maze, { view = "2d" }: { view?: "2d" | "3d" } = {}): void {
  const code = toCode(maze);
  handedOver.value = { maze, code };
  navigate((code ? `maze=${code}` : "custom") + (view === "3d" ? "&view=3d" : ""));
}
