// Sounds, vibration and the gamepad. Each loads when it is first wanted, and the game is whole without it.

import { effect, signal } from "@preact/signals";
import { sound } from "../../shell/sound.ts";
import type { Session } from "../session.ts";

const gamepad = signal<((session: Session) => () => void) | undefined>(undefined);

// A browser tells of a gamepad once one of its buttons is pressed.
addEventListener("gamepadconnected", () => {
  import("./gamepad.ts").then(({ attachGamepad }) => (gamepad.value = attachGamepad), doWithout);
});

/** Returns a function that stops it all. */
export function attachFeel(session: Session): () => void {
  const stops = [
    effect(() => gamepad.value?.(session)),
    session.latest.subscribe(({ what }) => {
      if (sound.current.peek() === "off" || !["step", "glide", "bump"].includes(what)) return;
      import("./sounds.ts").then(({ playMove }) => playMove(session.game), doWithout);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

function doWithout(): void {}
