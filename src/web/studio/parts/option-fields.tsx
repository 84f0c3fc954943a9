// The fields of a table's options. An option that is new to the table gets its field here, by its kind.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Message } from "../../../i18n/message.ts";
import { valueOfText, type Kind } from "../../../options/kinds.ts";
import type { Group, Table } from "../../../options/option.ts";
import { labelOfChoice } from "../../../options/words.ts";
import { explain, inWords } from "../../shell/explain.ts";
import { labelOf, text } from "../words.ts";
import { Check, ColorField, Select, ShareField, TextField, type Choice } from "./fields.tsx";
import { FileButton } from "./files.tsx";

export interface FieldsProps<Values> {
  readonly table: Table;
  readonly names: readonly string[];
  readonly values: Values;
  /** Values come as they were typed: it is for the library to refuse them. */
  readonly onChange: (change: Partial<Values>, visit?: number) => unknown;
  /** What a field shows while it is empty: an example, or a color. */
  readonly hints?: Readonly<Record<string, string>>;
  /** For options that only the page has. */
  readonly labels?: Readonly<Record<string, string>>;
  readonly disabled?: boolean;
}

/** A menu whose longest choice has no more letters than this in English fits in half a row. */
const SHORT_CHOICE = 10;

/** The options of some groups, but for those that are shown elsewhere. */
export function namesIn(table: Table, groups: readonly (Group | undefined)[], shown: readonly string[] = []): string[] {
  return Object.keys(table).filter((name) => groups.includes(table[name].group) && !shown.includes(name));
}

/** Why an option cannot have this value beside the others. A rival way to say the same is no reason: the latest wins. */
export function obstacleTo(table: Table, values: object, name: string, value?: unknown): Message | undefined {
  if (value !== undefined && value === table[name].default) return undefined;
  return table[name].conflict?.({ ...values, [name]: value } as never) || undefined;
}

/** An option's choices, with those that the other options rule out disabled. */
export function choicesOf<Value = string>(table: Table, name: string, values: object = {}): Choice<Value>[] {
  return (table[name].kind.choices ?? []).map((value) => ({
    value: value as Value,
    label: labelOf(name, value),
    disabled: obstacleTo(table, values, name, value) !== undefined,
  }));
}

export function RuledOut({ choices }: { choices: readonly Choice<unknown>[] }): VNode | null {
  const labels = choices.filter(({ disabled }) => disabled).map(({ label }) => label);
  return labels.length > 0 ? <p class="muted">{text.value.ruledOut(labels)}</p> : null;
}

export function OptionFields<Values extends object>(props: FieldsProps<Values>): VNode {
  return (
    <div class="fields">
      {props.names.map((name) => (
        <OptionField key={name} {...props} name={name} />
      ))}
    </div>
  );
}

function OptionField<Values extends object>(props: FieldsProps<Values> & { name: string }): VNode | null {
  const { table, name, values, hints } = props;
  const words = text.value;
  const { kind, default: usual } = table[name];
  const value = (values as Record<string, unknown>)[name] ?? usual;
  const obstacle = kind.field === "choice" ? undefined : obstacleTo(table, values, name);
  const field = {
    label: props.labels?.[name] ?? labelOf(name),
    disabled: props.disabled === true || obstacle !== undefined,
    onChange: (chosen: unknown, visit?: number) => props.onChange({ [name]: chosen } as Partial<Values>, visit),
  };
  const automatic = usual === undefined ? [{ value: undefined, label: words.automatic }] : [];
  const choices = kind.field === "choice" ? choicesOf(table, name, values) : [];

  const control = (): VNode | null => {
    switch (kind.field) {
      case "choice":
        return <Select<unknown> {...field} value={value} choices={[...automatic, ...choices]} />;
      case "flag": {
        const answers = [true, false].map((isOn) => ({ value: isOn, label: isOn ? words.yes : words.no }));
        if (usual === undefined)
          return <Select<unknown> {...field} value={value} choices={[...automatic, ...answers]} />;
        return <Check {...field} value={value === true} />;
      }
      case "result":
        return <Check {...field} value={value === true} onChange={(isOn) => field.onChange(isOn || undefined)} />;
      case "share":
        return <ShareField {...field} value={Number(value ?? 0)} />;
      case "color":
        return <ColorField {...field} value={value as string | undefined} usual={hints?.[name]} />;
      case "file":
        if (value) return <Check {...field} value onChange={() => field.onChange(undefined)} />;
        return (
          <FileButton {...field} onFile={async (file) => field.onChange(new Uint8Array(await file.arrayBuffer()))} />
        );
      case "code":
        return null;
      default:
        return <TypedField {...field} kind={kind} value={value} isNeeded={usual !== undefined} hint={hints?.[name]} />;
    }
  };
  const isMenu = kind.field === "choice" || (kind.field === "flag" && usual === undefined);
  const isNarrow = isMenu
    ? choices.every((choice) => labelOfChoice(undefined, name, choice.value).length <= SHORT_CHOICE) &&
      !choices.some(({ disabled }) => disabled)
    : ["number", "position", "color"].includes(kind.field);
  return (
    <div class={isNarrow ? "narrow" : undefined}>
      {control()}
      {obstacle && <p class="muted">{inWords(obstacle)}</p>}
      <RuledOut choices={choices} />
    </div>
  );
}

interface TypedProps {
  readonly label: string;
  readonly kind: Kind;
  readonly value: unknown;
  readonly hint?: string;
  /** Then an empty field is on its way to another value, and changes nothing. */
  readonly isNeeded: boolean;
  readonly onChange: (value: unknown, visit?: number) => unknown;
}

function TypedField({ kind, value, hint, isNeeded, onChange, ...field }: TypedProps): VNode {
  const [mistake, setMistake] = useState<unknown>(undefined);
  const isPosition = kind.field === "position";
  const type = (typed: string, visit?: number): void => {
    setMistake(undefined);
    // A position that is still being typed is not yet a mistake.
    if (isPosition && /^\s*\d[\d\s,，]*$/.test(typed) && !/[,，]\s*\d+\s*$/.test(typed)) return;
    try {
      if (typed.trim() !== "") onChange(valueOfText(kind, typed), visit);
      else if (!isNeeded) onChange(undefined, visit);
    } catch (error) {
      setMistake(error);
    }
  };
  return (
    <>
      <TextField
        {...field}
        value={value === undefined ? "" : ((kind.format ?? String)(value) ?? "")}
        least={kind.field === "number" ? (kind.least ?? 0) : undefined}
        placeholder={
          hint ??
          (isPosition ? text.value.position : kind.field === "number" && !isNeeded ? text.value.automatic : undefined)
        }
        onChange={type}
      />
      {mistake !== undefined && (
        <p class="muted" role="alert">
          {explain(mistake)}
        </p>
      )}
    </>
  );
}
