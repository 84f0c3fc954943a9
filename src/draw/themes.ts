/** The colors of a picture, each as `#rrggbb`. */
export interface Theme {
  readonly background: string;
  /** The cells, where they differ from the background. */
  readonly floor?: string;
  readonly wall: string;
  readonly solution: string;
  readonly start: string;
  readonly goal: string;
  readonly stairs: string;
  readonly terrain: string;
  /** The heat map, from near to far. */
  readonly heat: readonly string[];
}

export type ThemeName = "classic" | "paper" | "night" | "blueprint" | "garden" | "candy";

// Each scale also runs from light to dark, or the reverse, so it keeps its order in gray.
const WARM = ["#fffbe0", "#fde49b", "#f9b97a", "#e98f86", "#b081b8"];
const EMBER = ["#1b2140", "#33327a", "#6d3587", "#a63f6b", "#b8642a"];

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  classic: {
    background: "#ffffff",
    wall: "#000000",
    solution: "#d1342f",
    start: "#1a9850",
    goal: "#d1342f",
    stairs: "#2b5fad",
    terrain: "#e6d9bd",
    heat: WARM,
  },
  paper: {
    background: "#faf6ee",
    wall: "#22252e",
    solution: "#d1342f",
    start: "#1f7a5c",
    goal: "#d1342f",
    stairs: "#2b5fad",
    terrain: "#e6d6b4",
    heat: WARM,
  },
  night: {
    background: "#141824",
    wall: "#e6e1d3",
    solution: "#ff7a66",
    start: "#5fd0a5",
    goal: "#ff7a66",
    stairs: "#7db8f0",
    terrain: "#54402a",
    heat: EMBER,
  },
  blueprint: {
    background: "#17427c",
    wall: "#eef4ff",
    solution: "#ffc857",
    start: "#6fe0a8",
    goal: "#ff7a66",
    stairs: "#5cb8ff",
    terrain: "#0e2c56",
    heat: ["#0c2348", "#17427c", "#1c6a9c", "#22909f", "#3fa98a"],
  },
  garden: {
    background: "#dde8c8",
    floor: "#f8f1dc",
    wall: "#2c4a33",
    solution: "#c8452c",
    start: "#2f9e44",
    goal: "#c8452c",
    stairs: "#7a5230",
    terrain: "#d9c193",
    heat: ["#fdfbe6", "#e9f0b4", "#b9dfa0", "#82c6ae", "#69a3c4"],
  },
  candy: {
    background: "#fde4ec",
    floor: "#fffaf5",
    wall: "#5b2a6b",
    solution: "#e8336d",
    start: "#14a06f",
    goal: "#e5303f",
    stairs: "#2f7fd0",
    terrain: "#f5d9b8",
    heat: ["#fffbe8", "#ffe3c2", "#ffc2d4", "#d9b0f0", "#93aef0"],
  },
};

/** All that a picture of ours may be in: version 0.1.0 drew the night's stairs and mud in other colors. */
export function drawnThemes(): Theme[] {
  return [...Object.values(THEMES), { ...THEMES.night, stairs: "#ffc857", terrain: "#3b3733" }];
}
