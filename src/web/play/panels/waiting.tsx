import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../../shell/icons.tsx";
import { goHome } from "../stage.ts";
import { section } from "../words.ts";

const text = section("waiting");

/** Stands in for a game that is on its way. */
export function Waiting(): VNode {
  const { making, cancel } = text.value;
  useLayoutEffect(() => {
    document.title = `${making} · Mazewright`;
  }, [making]);
  return (
    <div class="placeholder waiting is-busy">
      <div class="stack" role="status">
        <Icon name="route" />
        <h1>{making}</h1>
      </div>
      <button type="button" class="button" onClick={goHome}>
        {cancel}
      </button>
    </div>
  );
}
