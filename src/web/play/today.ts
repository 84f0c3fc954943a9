import { signal } from "@preact/signals";
import { dateOf } from "../../game/daily.ts";
import type { Mode } from "../../game/modes.ts";

/** It is looked up again and again, since a timer set for midnight would not outlast sleep or a change of time zone. */
export const today = signal(dateOf(new Date()));
setInterval(() => (today.value = dateOf(new Date())), 1000);

export function isOfAnotherDay({ isDaily, id }: Mode): boolean {
  return isDaily === true && id !== today.value;
}
