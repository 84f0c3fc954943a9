import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { GRIDS, type GridName } from "../../../maze/lattices/index.ts";
import { MAZE_OPTIONS, type GenerateOptions } from "../../../options/maze.ts";
import { amendOptions, conflictOf, withDefaults, type Table } from "../../../options/option.ts";
import { labelOfChoice, wordsOfOption } from "../../../options/words.ts";
import { catalogWith } from "../../i18n.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icons.tsx";
import { playOrder } from "../stage.ts";
import { section } from "../words.ts";

const text = section("freePlay");

const TABLE: Table = MAZE_OPTIONS;
const VARIATIONS = Object.keys(TABLE).filter((name) => TABLE[name].group === "variations");
/** A variation is one tick here, so it has one strength: these play well, and any other gets half. */
const STRENGTHS: Readonly<Record<string, number>> = { braid: 0.6, weave: 0.8, terrain: 0.25 };
const SIDE = 20;
const LIMITS = { rows: [2, 2000], cols: [2, 2000], cells: [8, 30_000], floors: [1, 20] };

/** Kept while the page is open, so that the next visit to the dialog begins where the last ended. */
const form = signal<GenerateOptions>({ rows: SIDE, cols: SIDE });
const hasFog = signal(false);

export function FreePlay({ onClose }: { onClose: () => void }): VNode {
  const words = text.value;
  const catalog = catalogWith("options");
  const asked = withDefaults(MAZE_OPTIONS, form.value);
  const { sizeFields, playEnds } = GRIDS[asked.grid];
  const labelOf = (name: string): string => wordsOfOption(catalog, name).label;
  const fits = (name: string, value: unknown): boolean => !conflictOf(TABLE, { ...asked, [name]: value }, name);
  const change = (name: string, value: unknown): void => {
    form.value = amendOptions(TABLE, form.value, { [name]: value });
  };

  const submit = (event: Event): void => {
    event.preventDefault();
    onClose();
    playOrder({ options: { ...form.value, ends: playEnds } }, { hasFog: hasFog.value });
  };

  const count = (name: keyof typeof LIMITS, label = labelOf(name)): VNode => (
    <label key={name} class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={LIMITS[name][0]}
        max={LIMITS[name][1]}
        defaultValue={asked[name] ?? (name === "cells" ? SIDE * SIDE : SIDE)}
        onInput={({ currentTarget }) => currentTarget.validity.valid && change(name, currentTarget.valueAsNumber)}
      />
    </label>
  );

  const tick = (label: string, isOn: boolean, set: (isOn: boolean) => void): VNode => (
    <label key={label} class="field inline">
      <input type="checkbox" checked={isOn} onChange={() => set(!isOn)} />
      {label}
    </label>
  );

  return (
    <Dialog title={words.title} onClose={onClose}>
      <form class="stack free-play" onSubmit={submit}>
        <fieldset>
          <legend>{labelOf("grid")}</legend>
          <div class="segments">
            {(Object.keys(GRIDS) as GridName[]).map((name) => (
              <label key={name}>
                <input type="radio" name="grid" checked={name === asked.grid} onChange={() => change("grid", name)} />
                <Icon path={GRIDS[name].icon} />
                {labelOfChoice(catalog, "grid", name)}
              </label>
            ))}
          </div>
        </fieldset>
        <div class="sizes">
          {sizeFields.map((name) => (name === "rings" ? count("rows", words.rings) : count(name)))}
          {count("floors")}
        </div>
        <label class="field">
          <span>{labelOf("algorithm")}</span>
          <select value={asked.algorithm} onChange={({ currentTarget }) => change("algorithm", currentTarget.value)}>
            {TABLE.algorithm.kind.choices?.map((name) => (
              <option key={name} value={name} disabled={!fits("algorithm", name)}>
                {labelOfChoice(catalog, "algorithm", name)}
              </option>
            ))}
          </select>
        </label>
        <div class="row extras">
          {VARIATIONS.map((name) => {
            const strength = TABLE[name].kind.field === "flag" || (STRENGTHS[name] ?? 0.5);
            const isOn = Boolean(asked[name as keyof GenerateOptions]);
            return fits(name, strength) && tick(labelOf(name), isOn, (on) => change(name, on ? strength : undefined));
          })}
          {tick(words.fog, hasFog.value, (isOn) => (hasFog.value = isOn))}
        </div>
        <div class="row ends">
          <a href="#studio">{words.studio}</a>
          <button type="submit" class="button primary">
            <Icon name="play" />
            {words.play}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
