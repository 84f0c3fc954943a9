// What a click on a puzzle does: flip a wall, add a piece of its rule, or take one away.

import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { nameOfPiece } from "../../../maze/rules/check.ts";
import { RULES } from "../../../maze/rules/index.ts";
import { PIECES } from "../../../maze/rules/pieces.ts";
import { inWords } from "../../shell/explain.ts";
import { Icon } from "../../shell/icons.tsx";
import { BIN, Choices } from "../parts/fields.tsx";
import { PiecePicture } from "../view/picture.tsx";
import type { Tool } from "../view/pieces.ts";
import { text } from "../words.ts";
import { editor } from "./current.ts";
import type { NewPiece } from "./edits.ts";

const WALL = "M4 20V4h16M12 20v-8h8";

const rules = computed(() => editor.draft.value?.maze.rules);

/** A rule with a pursuer has exactly one. */
const pieces = computed(() =>
  (rules.value ? RULES[rules.value].pieces : [])
    .filter((kind) => kind !== "pursuer")
    .flatMap((kind): NewPiece[] => {
      const { groups } = PIECES[kind];
      return groups === 0 ? [{ kind }] : Array.from({ length: groups }, (_, group) => ({ kind, group }));
    }),
);

export const tool = signal<Tool>("wall");
rules.subscribe(() => (tool.value = "wall"));

export function PiecePicker(): VNode | null {
  const words = text.value.tools;
  if (pieces.value.length === 0) return null;
  const choices = [
    { value: "wall" as const, label: words.wall, picture: <Icon path={WALL} /> },
    ...pieces.value.map((piece) => ({
      value: piece,
      label: words.add(inWords(nameOfPiece(piece.kind)), piece.group),
      picture: <PiecePicture piece={piece} />,
    })),
    { value: "remove" as const, label: words.remove, picture: <Icon {...BIN} /> },
  ];
  return (
    <Choices<Tool>
      look="icons"
      label={words.name}
      value={tool.value}
      choices={choices}
      onChange={(chosen) => (tool.value = chosen)}
    />
  );
}
