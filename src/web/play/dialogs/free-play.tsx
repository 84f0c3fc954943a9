import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { loadOrganic } from "../../../generate/organic.ts";
import { loadPuzzles } from "../../../generate/puzzle-maker.ts";
import { sizeForCells } from "../../../generate/size.ts";
import { DEFAULT_GRID, GRIDS, type GridName } from "../../../maze/lattices/index.ts";
import { RULES } from "../../../maze/rules/index.ts";
import { MAZE_OPTIONS, type GenerateOptions } from "../../../options/maze.ts";
import { amendOptions, conflictOf, withDefaults, type Table } from "../../../options/option.ts";
import { labelOfChoice, wordsOfOption } from "../../../options/words.ts";
import { catalogWith } from "../../i18n.ts";
import { isTall } from "../../shell/appearance.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { GRID_ICONS } from "./grid-icons.ts";
import { Icon } from "../../shell/icons.tsx";
import { loadExtras } from "../extras/loading.ts";
import { makeIfSmall } from "../making/make.ts";
import { playOrder } from "../stage.ts";
import { section } from "./words.ts";

const text = section("freePlay");

const TABLE: Table = MAZE_OPTIONS;
const VARIATIONS = Object.keys(TABLE).filter((name) => TABLE[name].group === "variations");
/** A variation is one tick here, so it has one strength: these play well, and any other gets half. */
const STRENGTHS: Readonly<Record<string, number>> = { braid: 0.6, weave: 0.8, terrain: 0.25, rooms: 5 };
const USUAL_CELLS = 400;
/** Long enough for a choice to show. */
const REST_MS = 150;
const LIMITS = { rows: [2, 2000], cols: [2, 2000], cells: [8, 30_000], floors: [1, 20] };

/** Kept while the page is open, so that the next visit to the dialog begins where the last ended. */
const form = signal<GenerateOptions>({});
const hasFog = signal(false);

/** About so many cells. A rectangle is upright on a tall screen. */
function sizeOf(grid: GridName, cells: number): { rows: number; cols: number; cells: number } {
  if (GRIDS[grid].sizeFields[0] === "rings") return { ...sizeForCells(grid, cells, undefined), cells };
  const rows = Math.round(Math.sqrt(cells * (isTall.peek() ? 1.4 : 1)));
  return { rows, cols: Math.round(cells / rows), cells };
}

function usualSize({ grid = DEFAULT_GRID, rules }: GenerateOptions): ReturnType<typeof sizeOf> {
  return sizeOf(grid, rules ? RULES[rules].usualCells : USUAL_CELLS);
}

function optionsOf(chosen: GenerateOptions): GenerateOptions {
  const usual = usualSize(chosen);
  const { rows = usual.rows, cols = usual.cols, cells = usual.cells, outline, ...rest } = chosen;
  const { grid = DEFAULT_GRID, rules } = chosen;
  const { followsOutline, playEnds } = GRIDS[grid];
  // A picture and a puzzle each place their own ends.
  if (followsOutline && outline) return { ...rest, cells, outline };
  // With no outline to follow, an organic maze is a rectangle, and that too should suit the screen.
  const box = followsOutline ? sizeOf(grid, cells) : { rows, cols };
  return { ...rest, rows: box.rows, cols: box.cols, ...(!rules && { ends: playEnds }) };
}

/** Makes a maze that nobody sees, while the player chooses. The next then finds its code compiled and its cells grown. */
async function warmUp(options: GenerateOptions): Promise<void> {
  const maze = await makeIfSmall({ options }).catch(() => undefined);
  maze?.grid.geometryOn(0);
}

export function FreePlay({ onClose }: { onClose: () => void }): VNode {
  const words = text.value;
  const catalog = catalogWith("options");
  const asked = withDefaults(MAZE_OPTIONS, form.value);
  const { sizeFields, followsOutline } = GRIDS[asked.grid];
  const usual = usualSize(form.value);
  useEffect(() => {
    void Promise.allSettled([loadExtras(), followsOutline && loadOrganic(), asked.rules && loadPuzzles()]);
    const timer = setTimeout(() => void warmUp(optionsOf(form.value)), REST_MS);
    return () => clearTimeout(timer);
  }, [form.value]);
  const labelOf = (name: string): string => wordsOfOption(catalog, name).label;
  const fits = (name: string, value: unknown): boolean => !conflictOf(TABLE, { ...asked, [name]: value }, name);
  const change = (name: string, value: unknown): void => {
    // Each rule has a size that suits it, and only a puzzle is asked for a grade here.
    const { rows, cols, cells, difficulty, ...rest } = form.value;
    const kept = name === "rules" ? rest : { ...rest, rows, cols, cells, difficulty };
    form.value = amendOptions(TABLE, kept, { [name]: value });
  };

  const submit = (event: Event): void => {
    event.preventDefault();
    onClose();
    playOrder({ options: optionsOf(form.value) }, { hasFog: hasFog.value });
  };

  const count = (name: keyof typeof LIMITS, label = labelOf(name)): VNode => (
    <label key={`${name} ${asked.grid} ${asked.rules}`} class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={LIMITS[name][0]}
        max={LIMITS[name][1]}
        defaultValue={asked[name] ?? usual[name as keyof typeof usual]}
        onInput={({ currentTarget }) => currentTarget.validity.valid && change(name, currentTarget.valueAsNumber)}
      />
    </label>
  );

  const select = (name: "rules" | "outline" | "difficulty" | "algorithm", none?: string): VNode => (
    <label key={name} class="field">
      <span>{labelOf(name)}</span>
      <select
        value={(asked[name] as string | undefined) ?? ""}
        onChange={({ currentTarget }) => change(name, currentTarget.value || undefined)}
      >
        {none && <option value="">{none}</option>}
        {TABLE[name].kind.choices?.map((choice) => (
          <option key={choice} value={choice} disabled={!fits(name, choice)}>
            {labelOfChoice(catalog, name, choice)}
          </option>
        ))}
      </select>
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
                {GRID_ICONS[name] && <Icon path={GRID_ICONS[name]} />}
                {labelOfChoice(catalog, "grid", name)}
              </label>
            ))}
          </div>
        </fieldset>
        <div class="sizes">
          {sizeFields.map((name) => (name === "rings" ? count("rows", words.rings) : count(name)))}
          {count("floors")}
        </div>
        {followsOutline && select("outline", words.none)}
        <div class="sizes">
          {select("rules", words.none)}
          {asked.rules ? select("difficulty", words.any) : select("algorithm")}
        </div>
        <div class="extras">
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
