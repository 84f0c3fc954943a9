import { computed } from "@preact/signals";
import { THEMES, type ThemeName } from "../../../draw/themes.ts";
import { isDark } from "../../shell/appearance.ts";

/** The colors of the board: a picture's theme, and what only a game has. */
export interface BoardColors {
  readonly theme: ThemeName;
  readonly paper: string;
  readonly ink: string;
  readonly thread: string;
  readonly start: string;
  readonly floor: string;
  readonly corridor: string;
  readonly ice: string;
  readonly glint: string;
  readonly fog: string;
  readonly gold: string;
  readonly hint: string;
  readonly ghost: string;
  /** The lantern's light, as the numbers of `rgb()`, and its strength. */
  readonly glow: readonly [color: string, alpha: number];
}

function from(theme: ThemeName): Pick<BoardColors, "theme" | "paper" | "ink" | "thread" | "start"> {
  const { background, wall, solution, start } = THEMES[theme];
  return { theme, paper: background, ink: wall, thread: solution, start };
}

const DAY: BoardColors = {
  ...from("paper"),
  floor: "#fffdf8",
  corridor: "#ffffff",
  ice: "#dff1fb",
  glint: "#ffffff",
  fog: "#ded6c4",
  gold: "#f0b52e",
  hint: "#b87a00",
  ghost: "#3a66b8",
  glow: ["240 170 40", 0.24],
};

const NIGHT: BoardColors = {
  ...from("night"),
  floor: "#1b2131",
  corridor: "#283045",
  ice: "#1c3550",
  glint: "#4f7ea6",
  fog: "#090b12",
  gold: "#ffc857",
  hint: "#ffc857",
  ghost: "#9fc2ff",
  glow: ["255 190 100", 0.3],
};

export const palette = computed(() => (isDark.value ? NIGHT : DAY));
