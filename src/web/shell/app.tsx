import type { VNode } from "preact";
import { Play } from "../play/play.tsx";
import { Header } from "./header.tsx";
import { onDemand } from "./on-demand.tsx";
import { isStudio } from "./route.ts";
import { Toast } from "./toast.tsx";

const Studio = onDemand(async () => (await import("../studio/studio.tsx")).Studio);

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
