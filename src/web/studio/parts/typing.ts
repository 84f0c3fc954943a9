// Typing is passed on when it pauses, or when something else is chosen, so that a click acts on all that was typed.
// Never when the field is left: that happens in the middle of a tap, and what follows may move the button away.

import type { InputHTMLAttributes } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const PAUSE_MS = 150;

let waiting:
  | { readonly field: Element; readonly pass: () => void; readonly timer: ReturnType<typeof setTimeout> }
  | undefined;
/** Counts the times that focus came to a row of fields. What is typed in one visit is one choice, to undo or cancel. */
let visit = 0;

export function finishTyping(): void {
  const last = waiting;
  waiting = undefined;
  clearTimeout(last?.timer);
  if (last?.field.isConnected) last.pass();
}

addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("a, button") && finishTyping(),
  true,
);

type Typing = Pick<InputHTMLAttributes<HTMLInputElement>, "onInput" | "onFocus" | "onBlur"> & { value: string };

/** An input's attributes. It shows what is typed until it is left, even where `value` lags behind or cannot take it. */
export function useTyping(value: string, onChange: (text: string, visit: number) => void): Typing {
  const [typed, setTyped] = useState<{ text: string; field: Element } | undefined>(undefined);
  const latest = useRef(onChange);
  latest.current = onChange;
  useEffect(() => {
    setTyped((last) => (last?.field === waiting?.field || last?.text.trim() === value ? last : undefined));
  }, [value]);
  return {
    value: typed?.text ?? value,
    // Text that is still being composed counts: a phone's keyboard composes every word until a space follows it.
    onInput({ currentTarget: field }) {
      const [text, during] = [field.value, visit];
      const pass = (): void => {
        latest.current(text, during);
        if (document.activeElement !== field) setTyped(undefined);
      };
      if (waiting?.field !== field) finishTyping();
      clearTimeout(waiting?.timer);
      waiting = { field, pass, timer: setTimeout(finishTyping, PAUSE_MS) };
      setTyped({ text, field });
    },
    onFocus({ currentTarget, relatedTarget }) {
      if (!currentTarget.closest(".columns, .fields")?.contains(relatedTarget as Node | null)) visit++;
    },
    onBlur({ currentTarget }) {
      if (waiting?.field !== currentTarget) setTyped(undefined);
    },
  };
}
