import type { InputHTMLAttributes } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** Counts the times that focus came to a row of fields. What is typed in one visit is one choice, to undo or cancel. */
let visit = 0;

type Typing = Pick<InputHTMLAttributes<HTMLInputElement>, "onInput" | "onFocus" | "onBlur"> & { value: string };

/** An input's attributes. It shows what is typed until it is left, even where `value` lags behind or cannot take it. */
export function useTyping(value: string, onChange: (text: string, visit: number) => void): Typing {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  /** What was typed and has yet to come back as the value. Any other value comes from elsewhere, and wins. */
  const passed = useRef<string[]>([]);
  useEffect(() => {
    const index = passed.current.findIndex((text) => text.trim() === value.trim());
    passed.current = index < 0 ? [] : passed.current.slice(index + 1);
    if (index < 0) setTyped(undefined);
  }, [value]);
  return {
    value: typed ?? value,
    // Text that is still being composed counts: a phone's keyboard composes every word until a space follows it.
    onInput({ currentTarget: { value: text } }) {
      passed.current.push(text);
      setTyped(text);
      onChange(text, visit);
    },
    onFocus({ currentTarget, relatedTarget }) {
      if (!currentTarget.closest(".columns, .fields")?.contains(relatedTarget as Node | null)) visit++;
    },
    onBlur: () => setTyped(undefined),
  };
}
