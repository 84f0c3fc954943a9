import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { formatRecords, parseRecords } from "../../../game/records.ts";
import { LONGEST_STORED } from "../../../game/stored.ts";
import { MazeError } from "../../../maze/error.ts";
import { isTouch, theme } from "../../shell/appearance.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icons.tsx";
import type { Preference } from "../../shell/preference.ts";
import { download } from "../../shell/share.ts";
import { COMMANDS, commandText, type CommandName } from "../commands.ts";
import { withKeys } from "../panels/coach.tsx";
import { stride } from "../settings.ts";
import { records, syncRecords } from "../store/records.ts";
import { section } from "./words.ts";

const text = section("options");

export function Options({ onClose }: { onClose: () => void }): VNode {
  const words = text.value;
  const commands = (Object.keys(COMMANDS) as CommandName[]).map((name) => [
    `[${COMMANDS[name].keys[0]}]`,
    commandText.value[name][1],
  ]);
  const keys = [...words.keys, ...commands];
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Choice legend={words.stride} names={words.strides} preference={stride} />
      <Choice legend={words.theme} names={words.themes} preference={theme} />
      <RecordsFile />
      <h3>{words.controls}</h3>
      <dl class="controls">
        {(isTouch.value ? [...words.pointer, ...keys] : [...keys, ...words.pointer])
          .concat([words.gamepad])
          .map(([how, what]) => (
            <div key={how}>
              <dt>{withKeys(how)}</dt>
              <dd>{what}</dd>
            </div>
          ))}
      </dl>
    </Dialog>
  );
}

interface ChoiceProps<Value extends string> {
  readonly legend: string;
  readonly names: Readonly<Record<Value, string>>;
  readonly preference: Preference<Value>;
}

function Choice<Value extends string>({ legend, names, preference: { current, choose } }: ChoiceProps<Value>): VNode {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="segments">
        {(Object.keys(names) as Value[]).map((value) => (
          <label key={value}>
            <input type="radio" name={legend} checked={value === current.value} onChange={() => choose(value)} />
            {names[value]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function RecordsFile(): VNode {
  const words = text.value;
  const picker = useRef<HTMLInputElement>(null);
  const result = useSignal<"imported" | "notSaved" | "notRecords" | "newer" | undefined>(undefined);

  const save = (): void =>
    download("mazewright-records.json", new Blob([formatRecords(records.value)], { type: "application/json" }));

  const load = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      // Enough of a huge file to refuse it.
      const imported = parseRecords(await file.slice(0, LONGEST_STORED + 1).text());
      result.value = syncRecords(imported) ? "imported" : "notSaved";
    } catch (error) {
      result.value = error instanceof MazeError && error.kind === "version" ? "newer" : "notRecords";
    }
    input.value = "";
  };

  return (
    <section class="stack">
      <h3>{words.records}</h3>
      <p class="muted">{words.aboutRecords}</p>
      <div class="row">
        <button type="button" class="button" onClick={save}>
          <Icon name="download" />
          {words.export}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" />
          {words.import}
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ currentTarget }) => void load(currentTarget)}
        />
        <div role="status">
          {result.value && (
            <p class={result.value === "imported" ? "notice" : "notice problem"}>{words[result.value]}</p>
          )}
        </div>
      </div>
    </section>
  );
}
