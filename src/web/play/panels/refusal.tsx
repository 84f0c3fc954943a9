import type { VNode } from "preact";
import { explain } from "../../shell/explain.ts";
import { section } from "../dialogs/words.ts";
import type { Problem } from "../problem.ts";
import { StandIn } from "./stand-in.tsx";

const text = section("refusal");

/** Says why a game could not be opened. It loads on demand. */
export function Refusal({ problem: { kind, cause } }: { problem: Problem }): VNode {
  const { title, problems, home } = text.value;
  return (
    <StandIn title={title} exit={home}>
      <p>{problems[kind]}</p>
      {cause !== undefined && kind !== "version" && <p class="muted">{explain(cause)}</p>}
    </StandIn>
  );
}
