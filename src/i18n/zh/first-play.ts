// The parts that the browser game shows, so that it can open without fetching the rest.

export { game } from "./game.ts";
export { levels } from "./levels.ts";
export { play } from "./play.ts";
export { shell } from "./shell.ts";
