// What stands in for a game that is on its way, or that could not be opened.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../../shell/icons.tsx";
import { onDemand } from "../../shell/on-demand.tsx";
import type { Problem } from "../problem.ts";
import { goHome } from "../stage.ts";
import { section } from "../words.ts";

const text = section("waiting");

const Cause = onDemand<{ error: unknown }>(async () => {
  const { explain } = await import("../../shell/explain.ts");
  return ({ error }) => <p class="muted">{explain(error)}</p>;
});

export function Waiting({ problem }: { problem?: Problem }): VNode {
  const words = text.value;
  const title = problem ? words.title : words.making;
  useLayoutEffect(() => {
    document.title = `${title} · Mazewright`;
  }, [title]);
  return (
    <div class={problem ? "placeholder waiting" : "placeholder waiting is-busy"}>
      <div key={title} class="stack" role={problem ? "alert" : "status"}>
        <Icon name={problem ? "warning" : "route"} />
        <h1>{title}</h1>
        {problem && <p>{words.problems[problem.kind]}</p>}
        {problem?.cause !== undefined && problem.kind !== "version" && <Cause error={problem.cause} />}
      </div>
      <button type="button" class={problem ? "button primary" : "button"} onClick={goHome}>
        {problem ? words.home : words.cancel}
      </button>
    </div>
  );
}
