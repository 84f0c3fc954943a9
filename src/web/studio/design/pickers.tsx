// The common options, as pictures. Design and Print both show them.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { generate } from "../../../generate/generate.ts";
import type { GenerateOptions } from "../../../generate/options.ts";
import { GRIDS, type GridName } from "../../../maze/lattices/index.ts";
import { OUTLINES, type OutlineName } from "../../../shapes/outlines.ts";
import { GRADES } from "../../../solve/difficulty.ts";
import { gridNames } from "../../shell/names.ts";
import { menuOf, names } from "../names.ts";
import { Choices, TextField } from "../parts/fields.tsx";
import { FileButton } from "../parts/files.tsx";
import { DrawingPicture, drawOnScreen, screenTheme } from "../view/picture.tsx";
import { change, editor, form, shapeFromFont, shapeFromPicture } from "./current.ts";
import { SIZES } from "./sizes.ts";
import { text } from "./words.ts";

const SAMPLE_SIZES: Readonly<Record<GridName, string>> = { square: "4", hex: "3x4", triangle: "4x7", polar: "3" };

/** A thread that is the more tangled, the harder the grade. */
const TANGLES = [
  "M5 24C16 24 20 12 31 12",
  "M5 28C30 30 30 20 18 18S6 6 31 8",
  "M4 30C20 32 30 28 26 22S8 24 7 17 22 8 21 14 12 8 17 5 26 10 32 6",
  "M3 31C16 35 31 30 29 24S13 20 15 26 26 22 22 16 4 26 5 18 20 10 16 6 4 9 11 13 31 20 30 12 21 6 33 3",
];

function Sample({ grid, size }: Pick<GenerateOptions, "grid" | "size">): VNode {
  const drawing = useMemo(() => {
    const maze = generate({ grid, size, seed: "sample" });
    return drawOnScreen(maze, { wall: 1.2 + 0.55 * maze.grid.lattice.width, margin: 0, marks: false });
  }, [grid, size, screenTheme.value]);
  return <DrawingPicture drawing={drawing} />;
}

function Silhouette({ outline }: { outline: OutlineName }): VNode {
  const polygons = OUTLINES[outline]();
  const [[left, right], [top, bottom]] = (["x", "y"] as const).map((axis) => {
    const places = polygons.flat().map((point) => point[axis]);
    return [Math.min(...places), Math.max(...places)];
  });
  return (
    <svg class="silhouette" viewBox={`${left} ${top} ${right - left} ${bottom - top}`} aria-hidden="true">
      <path d={polygons.map((corners) => `M${corners.map(({ x, y }) => `${x} ${y}`).join(" ")}z`).join("")} />
    </svg>
  );
}

function Thread({ path }: { path: string }): VNode {
  return (
    <svg class="tangle" viewBox="0 0 36 36" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function ShapePicker(): VNode {
  const words = text.value;
  const { outline, mask, text: word } = form.value;
  const choices = useMemo(() => {
    const plain = (
      <svg class="silhouette" viewBox="0 0 24 24" aria-hidden="true">
        <rect x="1" y="2" width="22" height="20" rx="1.5" />
      </svg>
    );
    const outlines = menuOf(OUTLINES, names.value.outlines).map((choice) => ({
      ...choice,
      picture: <Silhouette outline={choice.value} />,
    }));
    return [{ value: undefined, label: words.plain, picture: plain }, ...outlines];
  }, [words]);
  return (
    <Choices
      look="icons"
      label={words.shape}
      value={mask ?? word ?? outline}
      choices={choices}
      onChange={(chosen) => change({ outline: chosen })}
    />
  );
}

export function OwnShape(): VNode {
  const words = text.value;
  const { mask, text: word = "" } = form.value;
  return (
    <>
      <div class="beside">
        <TextField
          label={words.word}
          value={word}
          placeholder={words.wordExample}
          onChange={(typed, visit) => change({ text: typed.trim() || undefined }, visit)}
        />
        <FileButton label={words.picture} accept="image/*,.txt" onFile={shapeFromPicture} />
      </div>
      {word !== "" && editor.problem.value !== undefined && (
        <FileButton label={words.font} accept=".ttf,.otf,.woff,.woff2" onFile={shapeFromFont} />
      )}
      {mask && <p class="muted">{words.fileChosen}</p>}
    </>
  );
}

export function SizePicker(): VNode {
  const choices = menuOf(SIZES, names.value.sizes).map((choice, index) => ({
    ...choice,
    picture: <Sample grid="square" size={3 + 2 * index} />,
  }));
  return (
    <Choices
      look="pictures"
      label={text.value.size}
      value={form.value.size}
      choices={choices}
      onChange={(size) => change({ size })}
    />
  );
}

export function GridPicker({ value, onChange }: { value: GridName; onChange: (grid: GridName) => void }): VNode {
  const choices = menuOf(GRIDS, gridNames.value).map((choice) => ({
    ...choice,
    picture: <Sample grid={choice.value} size={SAMPLE_SIZES[choice.value]} />,
  }));
  return <Choices look="pictures" label={text.value.cells} value={value} choices={choices} onChange={onChange} />;
}

export function DifficultyPicker(): VNode {
  const grades = menuOf(GRADES, names.value.grades).map((choice, index) => ({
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
        label={text.value.difficulty}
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
  const { grades } = names.value;
  return (
    <p class="notice" role="status">
      {text.value.missedGrade(grades[missedGrade], grades[recipe.difficulty])}
    </p>
  );
}
