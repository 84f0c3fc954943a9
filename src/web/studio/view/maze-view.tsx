import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Maze } from "../../../maze/maze.ts";
import { isTouch } from "../../shell/appearance.ts";
import type { Draft, Editor } from "../design/editor.ts";
import { text } from "../words.ts";
import { describeCursor } from "./cursor.ts";
import type { Tool } from "./pieces.ts";
import type { SceneParts } from "./scene.ts";
import { Stage } from "./stage.ts";
import { ViewTools } from "./tools.tsx";

interface MazeViewProps<Kind extends Draft> {
  readonly editor: Editor<Kind>;
  readonly scene: SceneParts;
  readonly tool?: Tool;
  /** Shown at the start of the toolbar. */
  readonly children: ComponentChildren;
}

/** An editor's maze, with undo and zoom. */
export function MazeView<Kind extends Draft>({ editor, scene, tool = "wall", children }: MazeViewProps<Kind>): VNode {
  const words = text.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [stage, setStage] = useState<Stage | undefined>(undefined);
  const keysId = useId();

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const made = new Stage(canvas.current, scene, (edit) => editor.edit(edit));
    setStage(made);
    return () => made.dispose();
  }, [editor]);
  useLayoutEffect(() => stage?.show(scene), [stage, scene]);
  if (stage) stage.tool = tool;

  const cursor = stage?.cursor.value;
  const keys = howToEdit(scene.maze, tool, "keys");
  const byPointer = stage?.isFar.value ? words.far : howToEdit(scene.maze, tool, isTouch.value ? "touch" : "mouse");
  return (
    <div class="maze-view">
      <div class="toolbar">
        {children}
        <ViewTools editor={editor} onZoom={(steps) => stage?.zoom(steps)} />
      </div>
      <div class="canvas-frame">
        <canvas
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label={words.maze}
          aria-describedby={keysId}
          onFocus={(event) => stage?.showCursor(event.currentTarget.matches(":focus-visible"))}
          onBlur={() => stage?.showCursor(false)}
          onPointerDown={() => stage?.showCursor(false)}
          onPointerMove={(event) =>
            event.pointerType === "mouse" &&
            stage?.hover(event.buttons ? undefined : { x: event.offsetX, y: event.offsetY })
          }
          onPointerLeave={() => stage?.hover(undefined)}
          onKeyDown={(event) =>
            !event.ctrlKey && !event.metaKey && !event.altKey && stage?.press(event.key) && event.preventDefault()
          }
        />
      </div>
      <p class="muted hint">{cursor ? keys : byPointer}</p>
      <p id={keysId} hidden>
        {keys}
      </p>
      <p class="visually-hidden" aria-live="polite">
        {cursor && describeCursor(scene.maze, cursor)}
      </p>
    </div>
  );
}

function howToEdit({ pieces }: Maze, tool: Tool, by: "keys" | "touch" | "mouse"): string {
  const { tools, forPieces, [by]: usual } = text.value;
  if (tool !== "wall") return `${tool === "remove" ? tools.removing : tools.adding} ${by === "keys" ? tools.keys : ""}`;
  return pieces?.length ? `${usual} ${by === "keys" ? forPieces.keys : forPieces.pointer}` : usual;
}
