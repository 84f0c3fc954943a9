// The options that fold away.

import type { VNode } from "preact";
import { PICKS } from "../../../generate/algorithms/growing-tree.ts";
import { ALGORITHMS } from "../../../generate/algorithms/index.ts";
import { ENDS } from "../../../generate/ends.ts";
import { parsePosition, describePosition } from "../../../maze/position.ts";
import { algorithmNames } from "../../shell/names.ts";
import { menuOf, names } from "../names.ts";
import { Check, CountField, Fold, Select, ShareField, TextField } from "../parts/fields.tsx";
import { ideas } from "../watch/ideas.ts";
import { change, editor, form } from "./current.ts";
import { hasWholeRows } from "./recipe.ts";
import { isSizeName } from "./sizes.ts";
import { text } from "./words.ts";

export function MoreOptions(): VNode {
  const words = text.value;
  const recipe = form.value;
  const algorithms = menuOf(ALGORITHMS, algorithmNames.value).map((choice) => ({
    ...choice,
    disabled: ALGORITHMS[choice.value].needsRows && !hasWholeRows(recipe),
  }));
  return (
    <div>
      <Fold title={words.exactSize}>
        <ExactSize />
      </Fold>
      <Fold title={words.twists}>
        <ShareField label={words.braid} value={recipe.braid} onChange={(braid, visit) => change({ braid }, visit)} />
        <ShareField
          label={words.terrain}
          value={recipe.terrain}
          onChange={(terrain, visit) => change({ terrain }, visit)}
        />
        <ShareField
          label={words.weave}
          value={recipe.weave}
          disabled={recipe.grid !== "square"}
          onChange={(weave, visit) => change({ weave }, visit)}
        />
        {recipe.grid !== "square" && <p class="muted">{words.weaveNeeds}</p>}
      </Fold>
      <Fold title={words.ends}>
        <Select
          label={words.endsRule}
          value={recipe.ends}
          choices={menuOf(ENDS, names.value.ends)}
          onChange={(ends) => change({ ends })}
        />
        <div class="columns">
          <PositionField name="start" />
          <PositionField name="goal" />
        </div>
        <Check label={words.closed} value={recipe.closed} onChange={(closed) => change({ closed })} />
      </Fold>
      <Fold title={words.method}>
        <Select
          label={words.algorithm}
          value={recipe.algorithm}
          choices={algorithms}
          onChange={(algorithm) => change({ algorithm })}
        />
        <p class="muted">{ideas.value.generators[recipe.algorithm]}</p>
        {!hasWholeRows(recipe) && <p class="muted">{words.needsRows}</p>}
        {recipe.algorithm === "growing-tree" && (
          <Select
            label={words.pick}
            value={recipe.pick}
            choices={menuOf(PICKS, names.value.picks)}
            onChange={(pick) => change({ pick })}
          />
        )}
        <div class="columns">
          <TextField label={words.seed} value={recipe.seed} onChange={(seed, visit) => change({ seed }, visit)} />
          {ALGORITHMS[recipe.algorithm].origin && <PositionField name="origin" />}
        </div>
      </Fold>
    </div>
  );
}

function ExactSize(): VNode {
  const words = text.value;
  const { size, tiles, grid, floors } = form.value;
  const made = editor.draft.value?.base;
  const isNamed = isSizeName(size);
  const inTiles = tiles && !isNamed;
  const [rows, cols = rows] = isNamed ? [made?.rows ?? 1, made?.cols ?? 1] : size.split("x").map(Number);
  const resize = (sides: number[], asTiles: boolean, visit?: number): Promise<void> =>
    change({ size: sides.join("x"), tiles: asTiles }, visit);
  const recount = (asTiles: boolean): Promise<void> =>
    resize(
      [rows, cols].map((side) => (asTiles ? 2 * side + 1 : Math.floor(side / 2))),
      asTiles,
    );
  return (
    <>
      <div class="columns">
        <CountField
          label={grid === "polar" ? words.rings : words.rows}
          value={rows}
          onChange={(count, visit) => resize([count, cols], inTiles, visit)}
        />
        {grid !== "polar" && (
          <CountField
            label={words.cols}
            value={cols}
            onChange={(count, visit) => resize([rows, count], inTiles, visit)}
          />
        )}
        <CountField label={words.floors} value={floors} onChange={(count, visit) => change({ floors: count }, visit)} />
      </div>
      {grid === "square" && <Check label={words.tiles} value={inTiles} onChange={recount} />}
    </>
  );
}

function PositionField({ name }: { name: "start" | "goal" | "origin" }): VNode {
  const position = form.value[name];
  const place = (typed: string, visit?: number): void => {
    // A position that is still being typed is not yet a mistake.
    if (/^\s*\d[\d\s,，]*$/.test(typed) && !/[,，]\s*\d+\s*$/.test(typed)) return;
    try {
      void change({ [name]: typed.trim() === "" ? undefined : parsePosition(typed) }, visit);
    } catch (error) {
      editor.problem.value = error;
    }
  };
  return (
    <TextField
      label={text.value[name]}
      value={position ? describePosition(position) : ""}
      placeholder={text.value.position}
      onChange={place}
    />
  );
}
