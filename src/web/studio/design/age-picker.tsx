import type { VNode } from "preact";
import { AGES } from "../../../generate/age.ts";
import { Choices } from "../parts/fields.tsx";
import { labelOf, text } from "../words.ts";
import { change } from "./current.ts";

export const AGE_CHOICES = Object.keys(AGES).map((label) => ({ value: Number(label), label }));

/** An age picks the size and the grade, so those that were chosen before it make way. */
export function chooseAge(age: number | undefined): Promise<void> {
  const sizes = { size: undefined, rows: undefined, cols: undefined, tiles: undefined, cells: undefined };
  return change({ age, ...(age !== undefined && { ...sizes, difficulty: undefined }) });
}

export function AgePicker(props: { value: number | undefined; onChange: (age: number | undefined) => unknown }): VNode {
  const choices = [{ value: undefined, label: text.value.anyAge }, ...AGE_CHOICES];
  return <Choices look="numbers" label={labelOf("age")} choices={choices} {...props} />;
}
