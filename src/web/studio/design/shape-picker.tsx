// The built-in outlines: a few at hand, and all of them by theme in a dialog.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { boxAroundParts, scaleOutline } from "../../../maze/lattices/organic/field.ts";
import { parseOutline } from "../../../maze/outline.ts";
import { drawingNamed, DRAWINGS_BY_THEME } from "../../../shapes/drawings/index.ts";
import type { OutlineName } from "../../../shapes/outlines.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Button, Choices } from "../parts/fields.tsx";
import { keysOf, labelOf, text } from "../words.ts";
import { change, form } from "./current.ts";

/** With the plain shape they fill two rows. The last gives its place to any other that is chosen. */
export const AT_HAND: readonly OutlineName[] = [
  "heart",
  "star",
  "circle",
  "cat",
  "dinosaur",
  "unicorn",
  "fish",
  "butterfly",
  "rocket",
  "car",
  "castle",
];

const PLAIN = "floor 0 0 500 0 0 440 -500 0";
const FOUR_TILES = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";

function choose(outline: OutlineName | undefined): void {
  void change({ outline, text: undefined, mask: undefined });
}

/** Each part has its kind as its class. */
function Thumbnail({ outline }: { outline?: OutlineName }): VNode {
  return useMemo(() => {
    const drawn = scaleOutline(parseOutline(outline ? drawingNamed(outline) : PLAIN), 1, 0);
    const parts = drawn.parts.filter(({ kind }) => kind !== "start" && kind !== "goal");
    const { left, top, width, height } = boxAroundParts(parts, outline ? 12 : 80);
    return (
      <svg class="thumbnail" viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
        {parts.map(({ kind, radius, points }, index) => (
          <path
            key={index}
            class={kind}
            stroke-width={2 * radius}
            d={`M${points.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join(" ")}${radius ? "h0" : "z"}`}
          />
        ))}
      </svg>
    );
  }, [outline]);
}

export function ShapePicker(): VNode {
  const words = text.value;
  const { outline, mask, text: word } = form.value;
  const [showsAll, setShowsAll] = useState(false);
  const names = !outline || AT_HAND.includes(outline) ? AT_HAND : AT_HAND.with(-1, outline);
  const choices = [undefined, ...names].map((value) => ({
    value,
    label: value ? labelOf("outline", value) : words.plain,
    picture: <Thumbnail outline={value} />,
  }));
  return (
    <>
      <Choices
        look="icons"
        label={labelOf("outline")}
        value={mask ?? word ?? outline}
        choices={choices}
        onChange={choose}
      />
      <Button icon={{ path: FOUR_TILES }} label={words.allShapes} onClick={() => setShowsAll(true)} />
      {showsAll && <AllShapes onClose={() => setShowsAll(false)} />}
    </>
  );
}

function AllShapes({ onClose }: { onClose: () => void }): VNode {
  const words = text.value;
  return (
    <Dialog wide title={words.allShapes} onClose={onClose}>
      {keysOf(DRAWINGS_BY_THEME).map((theme) => (
        <section key={theme}>
          <h3>{words.shapeThemes[theme]}</h3>
          <div class="shapes">
            {(Object.keys(DRAWINGS_BY_THEME[theme]) as OutlineName[]).map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === form.value.outline}
                onClick={() => {
                  onClose();
                  choose(name);
                }}
              >
                <Thumbnail outline={name} />
                {labelOf("outline", name)}
              </button>
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}
