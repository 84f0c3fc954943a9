import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { text } from "./words.ts";

const SHOWN_MS = 4000;
/** Long enough to notice a slip and reach the button. */
const SHOWN_WITH_UNDO_MS = 12_000;

const shown = signal<{ readonly words: string; readonly undo?: () => void } | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a passing message, which a screen reader also speaks. */
export function toast(words: string): void {
  shown.value = { words };
  startTimer();
}

/** A toast with an Undo button. Returns a function that withdraws it, for when undoing would no longer make sense. */
export function offerUndo(words: string, undo: () => void): () => void {
  shown.value = { words, undo };
  startTimer();
  return () => {
    if (shown.peek()?.undo === undo) shown.value = undefined;
  };
}

function startTimer(): void {
  stopTimer();
  timer = setTimeout(() => (shown.value = undefined), shown.peek()?.undo ? SHOWN_WITH_UNDO_MS : SHOWN_MS);
}

function stopTimer(): void {
  clearTimeout(timer);
}

export function Toast(): VNode {
  const message = shown.value;
  const undo = (): void => {
    shown.value = undefined;
    message?.undo?.();
  };
  return (
    <div class="toast" role="status">
      {message && (
        <div onPointerEnter={stopTimer} onPointerLeave={startTimer} onFocusIn={stopTimer} onFocusOut={startTimer}>
          <p>{message.words}</p>
          {message.undo && (
            <button type="button" onClick={undo}>
              {text.value.undo}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
