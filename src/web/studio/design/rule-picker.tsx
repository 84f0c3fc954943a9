// The choice of a puzzle's rule, each with a picture of what it brings.

import type { VNode } from "preact";
import { ICE, traceGlint } from "../../../draw/pieces/layers.ts";
import { THEMES } from "../../../draw/themes.ts";
import { page } from "../../../i18n/en/page.ts";
import { RULES, type RuleName } from "../../../maze/rules/index.ts";
import { MAZE_OPTIONS } from "../../../options/maze.ts";
import { words } from "../../i18n.ts";
import { Choices } from "../parts/fields.tsx";
import { choicesOf, OptionFields } from "../parts/option-fields.tsx";
import { ICON_FRAME, IconPicture, PiecePicture, screenTheme } from "../view/picture.tsx";
import { labelOf, text } from "../words.ts";
import { change, form } from "./current.ts";
import { Thread } from "./pickers.tsx";
import { PiecePicker } from "./piece-picker.tsx";

const pageWords = words("page", page);

const WALK = "M6 28C18 28 18 8 30 8";
const TURN_RIGHT = "M11 30V19q0-6 6-6h12M24 7l6 6-6 6";

export function RulePicker(): VNode {
  const { rules } = form.value;
  const choices = choicesOf<RuleName>(MAZE_OPTIONS, "rules").map((choice) => ({
    ...choice,
    picture: <RulePicture rules={choice.value} />,
  }));
  const none = { value: undefined, label: text.value.noRule, picture: <Thread path={WALK} /> };
  return (
    <>
      <div class="in-threes">
        <Choices
          look="pictures"
          label={labelOf("rules")}
          value={rules}
          choices={[none, ...choices]}
          onChange={choose}
        />
      </div>
      {rules && (
        <>
          <p class="muted">{pageWords.value[rules]}</p>
          <OptionFields table={MAZE_OPTIONS} names={["steps"]} values={form.value} onChange={change} />
          <PiecePicker />
        </>
      )}
    </>
  );
}

/** The latest choice wins, so a rule that needs flat squares brings them. Its turns are counted anew. */
function choose(rules: RuleName | undefined): Promise<void> {
  const flat = rules && RULES[rules].needsSquares && { grid: undefined, floors: undefined, weave: undefined };
  return change({ rules, steps: undefined, ...flat });
}

function RulePicture({ rules }: { rules: RuleName }): VNode {
  const { pieces, slides } = RULES[rules];
  const theme = screenTheme.value;
  if (pieces.length === 0 && !slides) return <Thread path={TURN_RIGHT} />;
  if (!slides) return <PiecePicture piece={{ kind: pieces[0] }} />;
  const paint = (context: CanvasRenderingContext2D): void => {
    Object.assign(context, { strokeStyle: THEMES[theme].wall, fillStyle: `${ICE}55`, lineWidth: 2, lineCap: "round" });
    context.beginPath();
    context.roundRect(4, 4, 28, 28, 6);
    context.fill();
    context.beginPath();
    traceGlint(context, ICON_FRAME);
    context.stroke();
  };
  return <IconPicture paint={paint} />;
}
