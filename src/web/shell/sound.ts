import { preference } from "./preference.ts";

/** Sounds and vibration alike. */
export const sound = preference("sound", ["on", "off"], "on");

export function toggleSound(): void {
  sound.choose(sound.current.peek() === "on" ? "off" : "on");
}
