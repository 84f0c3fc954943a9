import type { VNode } from "preact";
import { loadOrganic } from "../../generate/organic.ts";
import { Play } from "../play/play.tsx";
import { Header } from "./header.tsx";
import { onDemand } from "./on-demand.tsx";
import { isStudio } from "./route.ts";
import { Toast } from "./toast.tsx";

const Studio = onDemand(async () => {
  // Its pickers show the organic grid and the outlines.
  const [studio] = await Promise.all([import("../studio/studio.tsx"), loadOrganic()]);
  return studio.Studio;
});

/** `main` fills the window below the header, as a column, and scrolls. Each page sets its own `h1` and title. */
export function App(): VNode {
  return (
    <>
      <Header />
      <main>{isStudio.value ? <Studio /> : <Play />}</main>
      <Toast />
    </>
  );
}
