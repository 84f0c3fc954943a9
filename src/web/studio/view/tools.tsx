import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../parts/fields.tsx";
import { text } from "../words.ts";

interface Undoable {
  readonly past: ReadonlySignal<readonly unknown[]>;
  readonly future: ReadonlySignal<readonly unknown[]>;
  undo(): void;
  redo(): void;
}

/** Undo and redo, with their keys, and zoom: in steps, where 0 shows everything. */
export function ViewTools({ editor, onZoom }: { editor: Undoable; onZoom: (steps: number) => void }): VNode {
  const words = text.value;
  useEffect(() => {
    const undoOrRedo = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isTyping = event.target instanceof Element && event.target.matches("textarea, [type=text], [type=number]");
      if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      editor[key === "y" || event.shiftKey ? "redo" : "undo"]();
    };
    addEventListener("keydown", undoOrRedo);
    return () => removeEventListener("keydown", undoOrRedo);
  }, [editor]);

  return (
    <div class="tools">
      <Button
        look="square quiet"
        icon="undo"
        label={words.undo}
        disabled={editor.past.value.length === 0}
        onClick={() => editor.undo()}
      />
      <Button
        look="square quiet"
        icon="redo"
        label={words.redo}
        disabled={editor.future.value.length === 0}
        onClick={() => editor.redo()}
      />
      <span class="zoom-buttons">
        <Button look="square quiet" icon="minus" label={words.zoomOut} onClick={() => onZoom(-1)} />
        <Button look="square quiet" icon="plus" label={words.zoomIn} onClick={() => onZoom(1)} />
      </span>
      <Button look="square quiet" icon="fit" label={words.fit} onClick={() => onZoom(0)} />
    </div>
  );
}
