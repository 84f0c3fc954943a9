import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "../../shell/icons.tsx";
import { useTyping } from "./typing.ts";

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly picture?: VNode;
  readonly disabled?: boolean;
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly disabled?: boolean;
  /** A field that is typed in or slid also tells in which visit. */
  readonly onChange: (value: Value, visit?: number) => void;
}

interface ChoicesProps<Value> extends Omit<FieldProps<Value>, "value"> {
  /** With a value that is not among the choices, none is chosen. */
  readonly value: unknown;
  readonly choices: readonly Choice<Value>[];
}

/** Radio buttons: as `pictures` with captions, as `icons` whose captions are only spoken, or as words alone. */
export function Choices<Value>(
  props: ChoicesProps<Value> & { look: "pictures" | "icons" | "numbers" | "chips" | "segments"; hideLabel?: boolean },
): VNode {
  const { look } = props;
  const name = useId();
  return (
    <fieldset>
      <legend class={props.hideLabel ? "visually-hidden" : undefined}>{props.label}</legend>
      <div class={look === "segments" ? look : `choices ${look}`}>
        {props.choices.map(({ value, label, picture, disabled }) => (
          <label key={label} title={look === "icons" ? label : undefined}>
            {picture}
            <span class={look === "icons" ? "visually-hidden" : undefined}>{label}</span>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              disabled={disabled}
              onChange={() => props.onChange(value)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value>({ label, value, choices, disabled, onChange }: ChoicesProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        disabled={disabled}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex].value)}
      >
        {choices.map((choice) => (
          <option key={choice.label} value={String(choice.value)} disabled={choice.disabled}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Check({ label, value, disabled, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="field inline">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface TextProps extends FieldProps<string> {
  readonly placeholder?: string;
  /** Makes it a field for numbers from this one up. */
  readonly least?: number;
}

export function TextField({ label, value, placeholder, least, disabled, onChange }: TextProps): VNode {
  const typing = useTyping(value, onChange);
  const kind = least === undefined ? ({ type: "text" } as const) : ({ type: "number", min: least } as const);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...kind}
        {...typing}
        placeholder={placeholder}
        disabled={disabled}
        autocomplete="off"
        spellcheck={false}
      />
    </label>
  );
}

/** An empty field is on its way to another number, and changes nothing. */
export function CountField({ value, onChange, ...props }: FieldProps<number>): VNode {
  return (
    <TextField
      {...props}
      least={1}
      value={String(value)}
      onChange={(text, during) => text === "" || onChange(Number(text), during)}
    />
  );
}

/** A share from 0 to 1, shown as a percentage. */
export function ShareField({ label, value, disabled, onChange }: FieldProps<number>): VNode {
  const typing = useTyping(String(Math.round(100 * value)), (text, during) => onChange(Number(text) / 100, during));
  return (
    <label class="field slider">
      <span>{label}</span>
      <span aria-hidden="true">{typing.value}%</span>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        {...typing}
        aria-valuetext={`${typing.value}%`}
        disabled={disabled}
      />
    </label>
  );
}

/** `usual` shows while no color that the picker can show is chosen. */
export function ColorField({
  label,
  value,
  usual,
  onChange,
}: FieldProps<string | undefined> & { usual?: string }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="color"
        value={value?.startsWith("#") ? value : usual}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Fold({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <details class="fold">
      <summary>
        {title}
        <Icon name="down" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export const BIN = { path: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5" };

interface ButtonProps {
  readonly label: string;
  readonly icon: IconName | { readonly path: string };
  /** `square` shows the icon alone. */
  readonly look?: "primary" | "quiet" | "square" | "square quiet" | "square primary";
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => unknown;
}

export function Button({ label, icon, look, pressed, disabled, onClick }: ButtonProps): VNode {
  const name = look?.startsWith("square") ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      aria-label={name}
      title={name}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {typeof icon === "string" ? <Icon name={icon} /> : <Icon path={icon.path} />}
      {name === undefined && label}
    </button>
  );
}
