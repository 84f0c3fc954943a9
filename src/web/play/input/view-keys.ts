import { useLayoutEffect } from "preact/hooks";
import { isDialogOpen } from "../../shell/dialog.tsx";

/** Keys that only one view has, such as those that zoom. With Ctrl they stay the browser's. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    const press = ({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): void => {
      // Many layouts type brackets with AltGr, which Windows reports as Ctrl and Alt.
      const isShortcut = metaKey || (ctrlKey && !altKey);
      if (!isShortcut && !isDialogOpen() && Object.hasOwn(actions, key)) actions[key]();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
