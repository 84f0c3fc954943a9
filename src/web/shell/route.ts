// The address after `#` says what is on screen, so any static host can serve every page.
//
//     #maze=CODE&view=3d      #level=4      #daily      #studio…

import { computed, signal } from "@preact/signals";
import { toCode } from "../../code/code.ts";
import type { Maze } from "../../maze/maze.ts";
import { hash, navigate } from "./history.ts";

export { hash, navigate } from "./history.ts";

export const isStudio = computed(() => hash.value.startsWith("studio"));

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
