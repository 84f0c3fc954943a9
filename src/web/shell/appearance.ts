import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { preference } from "./preference.ts";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

const systemIsDark = media("(prefers-color-scheme: dark)");
export const reducedMotion = media("(prefers-reduced-motion: reduce)");
/** Whether the main pointer is a finger. */
export const isTouch = media("(pointer: coarse)");
/** A phone held upright, where a maze has far more height than width to fill. */
export const isTall = media("(max-aspect-ratio: 3/5)");

export const theme = preference("theme", ["system", "light", "dark"], "system");
export const isDark = computed(() =>
  theme.current.value === "system" ? systemIsDark.value : theme.current.value === "dark",
);

effect(() => {
  const root = document.documentElement;
  root.dataset.theme = isDark.value ? "dark" : "light";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
});
