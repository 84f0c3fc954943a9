// Makes docs/gallery.md and its pictures from the tables of grids, algorithms, outlines, themes and styles.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import sharp, { type Sharp } from "sharp";
import type { DrawOptions } from "../src/draw/drawing.ts";
import { STYLES } from "../src/draw/styles.ts";
import { THEMES } from "../src/draw/themes.ts";
import { writePng } from "../src/write/png/png.ts";
import { studio } from "../src/i18n/en/studio.ts";
import { ALGORITHMS } from "../src/generate/algorithms/index.ts";
import { drawMaze, generate, solve, type GenerateOptions, type OutlineName } from "../src/index.ts";
import { GRIDS } from "../src/maze/lattices/index.ts";
import { DRAWINGS_BY_THEME } from "../src/shapes/drawings/index.ts";
import { distancesFrom } from "../src/solve/distances.ts";
import { LOOKS, WHEN_TO_PICK } from "./gallery-lines.ts";

interface Sample {
  readonly maze: GenerateOptions;
  readonly look?: DrawOptions;
  readonly hasSolution?: boolean;
  readonly hasHeat?: boolean;
}

interface Exhibit extends Sample {
  /** The option that makes it, as it is typed. */
  readonly option: string;
  readonly summary?: string;
}

const DOCS = fileURLToPath(new URL("../docs/", import.meta.url));
const FOLDER = "images/gallery";
/** Pictures are shown at half their size, to be sharp on dense screens. */
const SIDE = 440;
const MARGIN = 22;
const SIZES = { square: "13x13", hex: "12x14", triangle: "10x17", polar: 7, organic: "13x13" };

function exhibitsOf<Name extends string>(
  flag: string,
  table: Readonly<Record<Name, object>>,
  sampleOf: (name: Name) => Sample,
): Exhibit[] {
  return (Object.keys(table) as Name[]).map((name) => ({
    option: `--${flag} ${name}`,
    summary: ({ ...WHEN_TO_PICK, ...LOOKS } as Record<string, string>)[name],
    ...sampleOf(name),
  }));
}

const VARIATIONS: Exhibit[] = [
  {
    option: "--braid 1",
    summary: "Loops in place of dead ends, so there is more than one way.",
    maze: { size: 13, braid: 1 },
    hasSolution: true,
  },
  { option: "--weave 0.8", summary: "Passages that cross under each other.", maze: { size: 13, weave: 0.8 } },
  {
    option: "--terrain 0.3",
    summary: "Patches that cost more to enter. With loops, the cheapest way goes around them.",
    maze: { size: 13, terrain: 0.3, braid: 1 },
    hasSolution: true,
  },
  {
    option: "--floors 4",
    summary: "A 3D maze. Each stair points up or down, and names the floor that it leads to.",
    maze: { size: "5x6", floors: 4 },
    hasSolution: true,
  },
];

const SECTIONS = [
  {
    title: "Grids",
    exhibits: exhibitsOf("grid", GRIDS, (grid) => ({ maze: { grid, size: SIZES[grid] }, hasSolution: true })),
  },
  {
    title: "Algorithms",
    note: "Color shows the distance from the start, which brings out each algorithm's grain.",
    exhibits: exhibitsOf("algorithm", ALGORITHMS, (algorithm) => ({ maze: { algorithm, size: 24 }, hasHeat: true })),
  },
  { title: "Variations", exhibits: VARIATIONS },
  {
    title: "Themes",
    exhibits: exhibitsOf("theme", THEMES, (theme) => ({
      maze: { grid: "polar", size: 7, ends: "center" },
      look: { theme },
      hasSolution: true,
    })),
  },
  {
    title: "Styles",
    exhibits: exhibitsOf("style", STYLES, (style) => ({ maze: { grid: "hex", size: SIZES.hex }, look: { style } })),
  },
];

/** The outlines have a contact sheet for each theme, on a floor of its own color. */
const SHEET_COLORS: Record<keyof typeof DRAWINGS_BY_THEME, string> = {
  animals: "#fdebc8",
  birdsAndBugs: "#e2f1d3",
  sea: "#d9eef9",
  vehicles: "#fde0d8",
  food: "#fde3ec",
  holidays: "#e9e3f7",
  things: "#fdf4c4",
  shapes: "#d8f2ea",
};
const SHEET_COLUMNS = 5;

/** The README's picture, in rows of four. */
const SHOWPIECES: Sample[] = [
  { maze: { age: 7, outline: "dinosaur", goalArt: "🌴" }, look: { floorColor: "#dcefcc" } },
  { maze: { age: 4, startArt: "mouse", goalArt: "cheese" }, look: { floorColor: "#fbe7b2" } },
  { maze: { age: 11, outline: "cat" } },
  { maze: { age: 8, outline: "whale" }, look: { floorColor: "#d3eaf8" }, hasSolution: true },
  { maze: { age: 9, outline: "heart", goalArt: "🌷" }, look: { floorColor: "#fbdde6" } },
  { maze: { grid: "polar", size: 8, ends: "center" }, look: { theme: "night" }, hasSolution: true },
  { maze: { size: 8, rules: "keys", difficulty: "hard" } },
  { maze: { size: 13, weave: 0.8 }, look: { theme: "garden" } },
];

/** As large as fits in a square. */
async function paint({ maze: spec, look, hasSolution, hasHeat }: Sample): Promise<Sharp> {
  const maze = generate({ seed: "gallery", ...spec });
  const trial = drawMaze(maze, { ...look, cell: 100, margin: 0 });
  const cell = Math.floor((100 * (SIDE - 2 * MARGIN - 8)) / Math.max(trial.width, trial.height));
  const theme = look?.theme ?? "paper";
  const options = {
    ...look,
    cell,
    wall: maze.grid.kind.followsOutline ? undefined : cell > 12 ? 2 : 1,
    margin: MARGIN,
    theme,
    solution: hasSolution ? solve(maze)?.path : undefined,
    heat: hasHeat ? distancesFrom(maze) : undefined,
  };
  const input = await buffer(writePng(maze, options));
  const square = sharp({ create: { width: SIDE, height: SIDE, channels: 3, background: THEMES[theme].background } });
  return square.composite([{ input }]);
}

async function save(picture: Sharp, path: string, colors: number): Promise<void> {
  await picture.png({ palette: true, colors, dither: 0, compressionLevel: 9 }).toFile(DOCS + path);
}

function pathOf({ option }: Exhibit): string {
  return `${FOLDER}/${option
    .slice(2)
    .replace(/ [\d.]+$/, "")
    .replace(" ", "-")}.png`;
}

/** One a row where each has a summary, or else three. */
function tableOf(exhibits: Exhibit[]): string {
  const image = (exhibit: Exhibit): string =>
    `<img src="${pathOf(exhibit)}" width="${SIDE / 2}" alt="A maze made with ${exhibit.option}">`;
  const rows = exhibits.every(({ summary }) => summary)
    ? [
        ["Picture", "Option", "When to pick it"],
        ...exhibits.map((one) => [image(one), `\`${one.option}\``, one.summary]),
      ]
    : [["", "", ""], ...inThrees(exhibits.map((one) => `${image(one)}<br>\`${one.option}\``))];
  rows.splice(1, 0, ["---", "---", "---"]);
  return rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function inThrees(cells: string[]): string[][] {
  return Array.from({ length: Math.ceil(cells.length / 3) }, (_, row) =>
    [0, 1, 2].map((i) => cells[3 * row + i] ?? ""),
  );
}

async function saveSheet(samples: Sample[], columns: number, path: string, colors: number): Promise<void> {
  const tiles = await Promise.all(
    samples.map(async (sample, index) => ({
      input: await (await paint(sample)).png().toBuffer(),
      left: (index % columns) * SIDE,
      top: Math.floor(index / columns) * SIDE,
    })),
  );
  const [width, height] = [columns * SIDE, Math.ceil(samples.length / columns) * SIDE];
  await save(
    sharp({ create: { width, height, channels: 3, background: THEMES.paper.background } }).composite(tiles),
    path,
    colors,
  );
}

/** Saves a theme's contact sheet, and gives its paragraphs. */
async function outlineSheet(theme: keyof typeof DRAWINGS_BY_THEME): Promise<string[]> {
  const names = Object.keys(DRAWINGS_BY_THEME[theme]) as OutlineName[];
  const [title, path] = [studio.shapeThemes[theme], `${FOLDER}/outlines-${theme}.png`];
  const look = { floorColor: SHEET_COLORS[theme] };
  const samples = names.map((outline): Sample => ({ maze: { grid: "organic", outline, cells: 150 }, look }));
  await saveSheet(samples, SHEET_COLUMNS, path, 32);
  return [`### ${title}`, `![${title}, as mazes](${path})`, names.map((name) => `\`${name}\``).join(", ")];
}

rmSync(DOCS + FOLDER, { recursive: true, force: true });
mkdirSync(DOCS + FOLDER, { recursive: true });
for (const exhibit of SECTIONS.flatMap(({ exhibits }) => exhibits))
  await save(await paint(exhibit), pathOf(exhibit), 128);

const page = [
  "# Gallery",
  "Give these options to `mazewright generate -o maze.png`. [Drawing](drawing.md) lists the options for pictures. `npm run gallery` makes this page.",
  ...SECTIONS.flatMap(({ title, note, exhibits }) => [`## ${title}`, note ?? [], tableOf(exhibits)].flat()),
  "## Outlines",
  "These are made with `--grid organic --cells 150 --outline NAME`, and named in reading order. On the other grids an outline is a silhouette, which needs about 500 cells. `--text` and `--mask` take a word or a picture of your own.",
  ...(await Promise.all((Object.keys(SHEET_COLORS) as (keyof typeof SHEET_COLORS)[]).map(outlineSheet))).flat(),
];
writeFileSync(`${DOCS}gallery.md`, `${page.join("\n\n")}\n`);

await saveSheet(SHOWPIECES, 4, "images/gallery.png", 256);
