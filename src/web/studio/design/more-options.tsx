// The options that fold away: all in the table that no picker shows.

import type { VNode } from "preact";
import { withAge } from "../../../generate/age.ts";
import { GRIDS } from "../../../maze/lattices/index.ts";
import { hasCols, sizeOption, type Size } from "../../../maze/lattices/kind.ts";
import type { AlgorithmName } from "../../../maze/spec.ts";
import { MAZE_OPTIONS } from "../../../options/maze.ts";
import { withDefaults, type Group, type Table } from "../../../options/option.ts";
import { Check, CountField, Fold } from "../parts/fields.tsx";
import { namesIn, obstacleTo, OptionFields } from "../parts/option-fields.tsx";
import { text as watchText } from "../watch/words.ts";
import { keysOf, labelOf, text } from "../words.ts";
import { change, editor, form } from "./current.ts";

const TABLE: Table = MAZE_OPTIONS;
const SHOWN_ELSEWHERE = [
  "outline",
  "text",
  "mask",
  "font",
  "size",
  "tiles",
  "age",
  "difficulty",
  "grid",
  "rules",
  "steps",
  "startArt",
  "goalArt",
];

export function MoreOptions(): VNode {
  const { folds, moreOptions } = text.value;
  const { algorithm } = withDefaults(MAZE_OPTIONS, form.value);
  const rest = namesIn(TABLE, [undefined, ...keysOf(folds)]);
  const others = Object.keys(TABLE).filter((name) => !rest.includes(name) && !SHOWN_ELSEWHERE.includes(name));
  return (
    <div>
      <Fold title={folds.size}>
        <ExactSize />
        <Fields names={namesOf("size")} />
      </Fold>
      <Fold title={folds.variations}>
        <Fields names={namesOf("variations")} />
      </Fold>
      <Fold title={folds.ends}>
        <Fields names={namesOf("ends")} />
      </Fold>
      <Fold title={folds.method}>
        <Fields names={["algorithm"]} />
        <p class="muted">{watchText.value.generatorIdeas[algorithm as AlgorithmName]}</p>
        <Fields names={namesOf("method").filter((name) => name !== "algorithm" && hasEffect(name))} />
      </Fold>
      {others.length > 0 && (
        <Fold title={moreOptions}>
          <Fields names={others} />
        </Fold>
      )}
    </div>
  );
}

function namesOf(group: Group): string[] {
  return namesIn(TABLE, [group], SHOWN_ELSEWHERE);
}

function hasEffect(name: string): boolean {
  return !obstacleTo(TABLE, form.value, name);
}

function Fields({ names }: { names: string[] }): VNode {
  return <OptionFields table={TABLE} names={names} values={form.value} onChange={change} />;
}

function ExactSize(): VNode {
  const { size, tiles, grid } = withDefaults(MAZE_OPTIONS, withAge(form.value));
  const kind = GRIDS[grid];
  const made = editor.draft.value?.base;
  const given = String(tiles ?? size)
    .match(/-?[\d.]+/g)
    ?.map(Number);
  const [rows, cols = rows] = given ?? [made?.rows ?? 1, made?.cols ?? 1];
  const inTiles = tiles !== undefined;
  const resize = (sides: Size, asTiles: boolean, visit?: number): Promise<void> =>
    change({ [asTiles ? "tiles" : "size"]: sizeOption(kind, sides) }, visit);
  const recount = (asTiles: boolean): Promise<void> => {
    const convert = (side: number): number => (asTiles ? 2 * side + 1 : Math.floor(side / 2));
    return resize({ rows: convert(rows), cols: convert(cols) }, asTiles);
  };
  return (
    <>
      <div class="columns">
        <CountField
          label={kind.sizeFields[0] === "rings" ? text.value.rings : labelOf(kind.sizeFields[0])}
          value={rows}
          onChange={(count, visit) => resize({ rows: count, cols }, inTiles, visit)}
        />
        {hasCols(kind) && (
          <CountField
            label={labelOf("cols")}
            value={cols}
            onChange={(count, visit) => resize({ rows, cols: count }, inTiles, visit)}
          />
        )}
      </div>
      {hasEffect("tiles") && <Check label={text.value.tiles} value={inTiles} onChange={recount} />}
    </>
  );
}
