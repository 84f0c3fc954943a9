// The common options, as pictures. Design and Print both show them.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { generate } from "../../../generate/generate.ts";
import { DEFAULT_GRID, GRIDS, type GridName } from "../../../maze/lattices/index.ts";
import { sizeOption } from "../../../maze/lattices/kind.ts";
import { MAZE_OPTIONS, type GenerateOptions } from "../../../options/maze.ts";
import type { Grade } from "../../../solve/difficulty.ts";
import { Choices, TextField } from "../parts/fields.tsx";
import { FileButton } from "../parts/files.tsx";
import { choicesOf, OptionFields } from "../parts/option-fields.tsx";
import { DrawingPicture, drawOnScreen, screenTheme } from "../view/picture.tsx";
import { SAMPLE_NAME, warmUpNow } from "../warm-up.ts";
import { labelOf, menuOf, optionsNamedBy, text } from "../words.ts";
import { change, editor, form, shapeFromPicture } from "./current.ts";
import { sizeNameOf } from "./recipe.ts";
import { ShapePreview } from "./shape-preview.tsx";

/** A thread that is the more tangled, the harder the grade. */
const TANGLES = [
  "M5 24C16 24 20 12 31 12",
  "M5 28C30 30 30 20 18 18S6 6 31 8",
  "M4 30C20 32 30 28 26 22S8 24 7 17 22 8 21 14 12 8 17 5 26 10 32 6",
  "M3 31C16 35 31 30 29 24S13 20 15 26 26 22 22 16 4 26 5 18 20 10 16 6 4 9 11 13 31 20 30 12 21 6 33 3",
];

const SKETCHED_RINGS =
  "M9 3h8q4 0 4 4v10q0 4-3 4M14 21H7q-4 0-4-4V7q0-3 2-3.6M6.8 12q-.6-5 3.5-5H14q3 0 3.2 3.5V13M3 14q3 0 4 1.5t4 1.7h5M10.5 13.5q0-3 3-2.7M13 7V3";

function Sample({ grid, size }: Pick<GenerateOptions, "grid" | "size">): VNode {
  const drawing = useMemo(() => {
    const maze = generate({ grid, size, seed: "sample" });
    return drawOnScreen(maze, { wall: 1.2 + 0.55 * maze.grid.lattice.width, margin: 0, marks: false });
  }, [grid, size, screenTheme.value]);
  return <DrawingPicture drawing={drawing} />;
}

/** Cells that follow an outline take too long to grow for a menu, so a sketch stands in. */
function GridSample({ grid }: { grid: GridName }): VNode {
  const kind = GRIDS[grid];
  if (!kind.followsOutline) return <Sample grid={grid} size={sizeOption(kind, kind.sampleSize)} />;
  return (
    <svg class="still grid-icon" viewBox="2 2 20 20" aria-hidden="true">
      <path d={SKETCHED_RINGS} />
    </svg>
  );
}

export function Thread({ path }: { path: string }): VNode {
  return (
    <svg class="tangle" viewBox="0 0 36 36" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function OwnShape(): VNode {
  const words = text.value;
  const { mask, font, text: word = "" } = form.value;
  return (
    <>
      <div class="beside" onFocusIn={() => warmUpNow(SAMPLE_NAME)}>
        <TextField
          label={labelOf("text")}
          value={word}
          placeholder={words.wordExample}
          onChange={(typed, visit) => change({ text: typed.trim() || undefined }, visit)}
        />
        <FileButton label={labelOf("mask")} accept="image/*,.txt" onFile={shapeFromPicture} />
      </div>
      {(font ?? optionsNamedBy(editor.problem.value).includes("font")) && (
        <OptionFields table={MAZE_OPTIONS} names={["font"]} values={form.value} onChange={change} />
      )}
      {mask && <ShapePreview mask={mask} />}
    </>
  );
}

export function SizePicker(): VNode {
  const choices = menuOf(text.value.sizes).map((choice, index) => ({
    ...choice,
    picture: <Sample size={3 + 2 * index} />,
  }));
  return (
    <Choices
      look="pictures"
      label={labelOf("size")}
      value={sizeNameOf(form.value)}
      choices={choices}
      onChange={(size) => change({ size })}
    />
  );
}

export function GridPicker({
  value = DEFAULT_GRID,
  onChange,
}: {
  value?: GridName;
  onChange: (grid: GridName) => void;
}): VNode {
  const choices = choicesOf<GridName>(MAZE_OPTIONS, "grid").map((choice) => ({
    ...choice,
    picture: <GridSample grid={choice.value} />,
  }));
  return <Choices look="pictures" label={labelOf("grid")} value={value} choices={choices} onChange={onChange} />;
}

export function DifficultyPicker(): VNode {
  const grades = choicesOf<Grade>(MAZE_OPTIONS, "difficulty").map((choice, index) => ({
    ...choice,
    picture: <Thread path={TANGLES[index]} />,
  }));
  const any = {
    value: undefined,
    label: text.value.any,
    picture: <Thread path="M12 13a6 6 0 119 5c-2 1.3-3 2.5-3 5M18 29v.01" />,
  };
  return (
    <>
      <Choices
        look="pictures"
        label={labelOf("difficulty")}
        value={form.value.difficulty}
        choices={[any, ...grades]}
        onChange={(difficulty) => change({ difficulty })}
      />
      <MissedGrade />
    </>
  );
}

/** Says so where the maze has another grade than was asked for. */
function MissedGrade(): VNode | null {
  const { missedGrade, recipe } = editor.draft.value ?? {};
  if (!missedGrade || !recipe?.difficulty) return null;
  return (
    <p class="notice" role="status">
      {text.value.missedGrade(labelOf("difficulty", missedGrade), labelOf("difficulty", recipe.difficulty))}
    </p>
  );
}
