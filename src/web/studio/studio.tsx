import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Icon, type IconName } from "../shell/icons.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { part, PARTS, query, routeTo, type Part } from "./address.ts";
import { openSearch } from "./design/current.ts";
import { DesignPart } from "./design/design.tsx";
import { text } from "./words.ts";
import "./styles/index.css";

const PAGES: Readonly<Record<Part, { icon: IconName; Page: ComponentType; showsDesign?: true }>> = {
  design: { icon: "pencil", Page: DesignPart, showsDesign: true },
  watch: { icon: "play", Page: onDemand(async () => (await import("./watch/watch.tsx")).WatchPart) },
  solve: { icon: "route", Page: onDemand(async () => (await import("./solve/solve.tsx")).SolvePart) },
  print: {
    icon: "print",
    Page: onDemand(async () => (await import("./print/print.tsx")).PrintPart),
    showsDesign: true,
  },
};

/** An on-screen keyboard takes more of the window than this, and a browser's own bars less. */
const LEAST_KEYBOARD = 150;

const isKeyboardUp = signal(false);
visualViewport?.addEventListener("resize", function () {
  isKeyboardUp.value = document.documentElement.clientHeight - this.height * this.scale > LEAST_KEYBOARD;
});

/** Design, Watch, Solve and Print: every route under `#studio`. */
export function Studio(): VNode {
  const words = text.value;
  const shown = part.value ?? "design";
  const search = query.value;
  const { Page, showsDesign } = PAGES[shown];

  useEffect(() => {
    document.title = `${words.tabs[shown]} · ${words.name} · Mazewright`;
  }, [words, shown]);
  useLayoutEffect(() => {
    if (showsDesign && part.peek()) void openSearch();
  }, [shown, search]);

  return (
    <div class={isKeyboardUp.value ? "studio keyboard-up" : "studio"}>
      <h1 class="visually-hidden">{`${words.name}: ${words.tabs[shown]}`}</h1>
      <nav class="tabs" aria-label={words.parts}>
        {PARTS.map((name) => (
          <a key={name} href={`#${routeTo(name)}`} aria-current={name === shown ? "page" : undefined}>
            <Icon name={PAGES[name].icon} />
            {words.tabs[name]}
          </a>
        ))}
      </nav>
      <Page />
    </div>
  );
}
