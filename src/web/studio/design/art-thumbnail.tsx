import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { traceFigure } from "../../../draw/figures.ts";
import type { Art } from "../../../maze/art.ts";
import { figureOf } from "../../../shapes/art/store.ts";

/** The art has to be loaded. */
export function ArtThumbnail({ art }: { art: Art }): VNode {
  const path = useMemo(() => {
    let data = "";
    const command =
      (letter: string) =>
      (...numbers: number[]): void =>
        void (data += letter + numbers.map(Math.round).join(" "));
    const [moveTo, lineTo, quadraticCurveTo, closePath] = ["M", "L", "Q", "z"].map(command);
    traceFigure({ moveTo, lineTo, quadraticCurveTo, closePath }, figureOf(art), { x: 200, y: 200, radius: 200 });
    return data;
  }, [art]);
  return (
    <svg class="art" viewBox="0 0 400 400" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
