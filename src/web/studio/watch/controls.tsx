import type { ComponentChildren, VNode } from "preact";
import { freshSeed } from "../../../maze/random.ts";
import type { AlgorithmName } from "../../../maze/spec.ts";
import { MAZE_OPTIONS } from "../../../options/maze.ts";
import { SOLVERS } from "../../../solve/solvers.ts";
import { GridPicker } from "../design/pickers.tsx";
import { Button, Choices, type Choice } from "../parts/fields.tsx";
import { choicesOf, obstacleTo, OptionFields, RuledOut } from "../parts/option-fields.tsx";
import { keysOf, labelOf, menuOf, text as designText } from "../words.ts";
import { SAMPLES } from "../work/measuring.ts";
import { changeSettings, settings } from "./settings.ts";
import { text } from "./words.ts";

interface SeveralProps<Name> {
  readonly label: string;
  readonly value: readonly Name[];
  readonly choices: readonly Choice<Name>[];
  readonly onChange: (value: Name[]) => void;
}

/** Checkboxes, of which at least one stays checked. */
function Several<Name>({ label, value, choices, onChange }: SeveralProps<Name>): VNode {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="choices chips">
        {choices.map((choice) => {
          const isChosen = value.includes(choice.value);
          const others = value.filter((name) => name !== choice.value);
          return (
            <label key={choice.label}>
              {choice.label}
              <input
                type="checkbox"
                checked={isChosen}
                disabled={choice.disabled}
                onClick={(event) =>
                  others.length === 0 ? event.preventDefault() : onChange(isChosen ? others : [...others, choice.value])
                }
              />
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

export function Controls({ children }: { children: ComponentChildren }): VNode {
  const words = text.value;
  const shared = designText.value;
  const { mode, grid, size, algorithm, algorithms, solvers, course } = settings.value;
  const generators = choicesOf<AlgorithmName>(MAZE_OPTIONS, "algorithm", { grid });
  return (
    <section class="panel options" aria-label={shared.options}>
      {mode === "build" && (
        <>
          <Choices
            look="chips"
            label={labelOf("algorithm")}
            value={algorithm}
            choices={generators}
            onChange={(chosen) => changeSettings({ algorithm: chosen })}
          />
          <p class="lesson">{words.generatorIdeas[algorithm]}</p>
          {!obstacleTo(MAZE_OPTIONS, { algorithm }, "pick") && (
            <OptionFields table={MAZE_OPTIONS} names={["pick"]} values={settings.value} onChange={changeSettings} />
          )}
        </>
      )}
      {mode === "race" && (
        <>
          <Several
            label={words.solvers}
            value={solvers}
            choices={keysOf(SOLVERS).map((value) => ({ value, label: labelOf("solver", value) }))}
            onChange={(chosen) => changeSettings({ solvers: chosen })}
          />
          <Choices
            look="chips"
            label={words.course}
            value={course}
            choices={menuOf(words.courses)}
            onChange={(chosen) => changeSettings({ course: chosen })}
          />
          <p class="lesson">{words.lessons[course]}</p>
        </>
      )}
      {mode === "compare" && (
        <>
          <Several
            label={words.generators}
            value={algorithms}
            choices={generators}
            onChange={(chosen) => changeSettings({ algorithms: chosen })}
          />
          <p class="lesson">{words.measured(SAMPLES)}</p>
        </>
      )}
      <GridPicker value={grid} onChange={(chosen) => changeSettings({ grid: chosen })} />
      {mode !== "race" && <RuledOut choices={generators} />}
      <Choices
        look="segments"
        label={labelOf("size")}
        value={size}
        choices={menuOf(shared.sizes)}
        onChange={(chosen) => changeSettings({ size: chosen })}
      />
      <Button icon="shuffle" label={shared.another} onClick={() => changeSettings({ seed: freshSeed() })} />
      {children}
    </section>
  );
}

export function ModeSwitch(): VNode {
  const words = text.value;
  return (
    <div class="mode-switch">
      <Choices
        look="segments"
        hideLabel
        label={words.show}
        value={settings.value.mode}
        choices={menuOf(words.modes)}
        onChange={(chosen) => changeSettings({ mode: chosen })}
      />
    </div>
  );
}
