import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../../shell/icons.tsx";
import { goHome } from "../stage.ts";

interface StandInProps {
  readonly title: string;
  /** The game is on its way. Otherwise it could not be opened. */
  readonly isBusy?: boolean;
  /** For the button that leads home. */
  readonly exit: string;
  readonly children?: ComponentChildren;
}

/** The page while there is no game to show. */
export function StandIn({ title, isBusy, exit, children }: StandInProps): VNode {
  useLayoutEffect(() => {
    document.title = `${title} · Mazewright`;
  }, [title]);
  return (
    <div class={isBusy ? "placeholder stand-in is-busy" : "placeholder stand-in"}>
      <div class="stack" role={isBusy ? "status" : "alert"}>
        <Icon name={isBusy ? "route" : "warning"} />
        <h1>{title}</h1>
        {children}
      </div>
      <button type="button" class={isBusy ? "button" : "button primary"} onClick={goHome}>
        {exit}
      </button>
    </div>
  );
}
