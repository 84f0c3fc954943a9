import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { explain } from "../../shell/explain.ts";
import { Icon } from "../../shell/icons.tsx";
import { section } from "../dialogs/words.ts";
import type { Problem } from "../problem.ts";
import { goHome } from "../stage.ts";

const text = section("refusal");

/** Stands in for a game that could not be opened. It loads on demand. */
export function Refusal({ problem: { kind, cause } }: { problem: Problem }): VNode {
  const { title, problems, home } = text.value;
  useLayoutEffect(() => {
    document.title = `${title} · Mazewright`;
  }, [title]);
  return (
    <div class="placeholder waiting">
      <div class="stack" role="alert">
        <Icon name="warning" />
        <h1>{title}</h1>
        <p>{problems[kind]}</p>
        {cause !== undefined && kind !== "version" && <p class="muted">{explain(cause)}</p>}
      </div>
      <button type="button" class="button primary" onClick={goHome}>
        {home}
      </button>
    </div>
  );
}
