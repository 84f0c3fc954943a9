import { describe, expect, test } from "vitest";
import { writeMaze } from "../../src/files.ts";
import { THEMES } from "../../src/draw/themes.ts";
import { countSides } from "../../src/maze/sides.ts";
import { writePng } from "../../src/write/png/png.ts";
import { writeSvg } from "../../src/write/svg/svg.ts";
import { drawMaze, generate, MazeError, solve } from "../../src/index.ts";
import { distancesFrom } from "../../src/solve/distances.ts";
import { decode, GRID_NAMES, tiles } from "./support.ts";

const svgOf = (maze, options) =>
  Buffer.concat([...writeSvg(maze, options)].map((part) => Buffer.from(part))).toString();
const groupsOf = (svg) => [...svg.matchAll(/<g id="(.*?)"/g)].map(([, id]) => id);

/** The color at the center of a cell. */
async function colorsOf(maze, options = {}) {
  const picture = await decode(writeSvg(maze, options));
  const { scale, floors } = drawMaze(maze, options).layout;
  return (cell) => {
    const { x, y } = maze.grid.centerOf(cell);
    const { origin } = floors[maze.grid.floorOf(cell)];
    return picture.at(origin.x + x * scale, origin.y + y * scale);
  };
}

test("an SVG is plain paths and attributes, with the solution in a group of its own", () => {
  const maze = generate({ grid: "polar", floors: 2, terrain: 0.2, seed: 1 });
  const svg = svgOf(maze, { solution: solve(maze).path });
  expect(new Set(svg.match(/<\w+/g))).toEqual(new Set(["<svg", "<rect", "<g", "<path"]));
  expect(svg).not.toMatch(/style|class|transform|NaN|undefined/);
  expect(svg.replace(/<g id="solution".*?<\/g>\n/s, "")).toBe(svgOf(maze));
});

test("a million cells take under 5 MB, in paths that an XML parser accepts", () => {
  const maze = generate({ size: 1000, algorithm: "kruskal", seed: 1 });
  for (const cell of [undefined, 24]) {
    const sizes = Array.from(writeSvg(maze, { cell }), (chunk) => chunk.length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(5_000_000);
    expect(Math.max(...sizes)).toBeLessThan(1_000_000);
  }
});

test.each([
  [{ grid: "hex", size: 160, floors: 2 }, 2.8],
  [{ grid: "hex", size: 330, outline: "heart", braid: 1 }, 3.5],
  [{ grid: "triangle", size: 230 }, 4.2],
  [{ grid: "polar", size: 130 }, 5],
])("a huge maze of %o takes few bytes a wall, and looks as its PNG does", async (options, bytesAWall) => {
  const maze = generate({ ...options, seed: 1 });
  let walls = 0;
  maze.grid.forEachCell((cell) => (walls += countSides(maze.grid.sides[cell] & ~maze.open[cell]) / 2));
  const svg = svgOf(maze, { cell: 6 });
  expect(svg.length / walls).toBeLessThan(bytesAWall);
  const [ours, theirs] = await Promise.all([decode(writePng(maze, { cell: 6 })), decode([svg])]);
  expect([ours.width, ours.height]).toEqual([theirs.width, theirs.height]);
  let [total, worst] = [0, 0];
  for (let i = 0; i < ours.data.length; i += 4) {
    total += Math.abs(ours.data[i] - theirs.data[i]);
    worst = Math.max(worst, Math.abs(ours.data[i] - theirs.data[i]));
  }
  expect(total / (ours.width * ours.height)).toBeLessThan(5);
  expect(worst).toBeLessThan(128);
});

test("the default cell shrinks for a huge maze, down to one pixel a tile", () => {
  const widthOf = (cols) => drawMaze(generate({ rows: 2, cols, seed: 1 }), { margin: 0 }).width;
  expect([17, 1000, 10_000].map(widthOf)).toEqual([17 * 24 + 2, 4001, 20_001]);
});

describe("the ends", () => {
  const areMarked = (maze, options) => groupsOf(svgOf(maze, options)).includes("start");

  test("need no marks where a rectangle's openings show them in reading order", () => {
    expect(areMarked(generate({ seed: 1 }))).toBe(false);
    expect(areMarked(tiles("# #", "# #", "# #"))).toBe(false);
    expect(areMarked(generate({ seed: 1 }), { marks: true })).toBe(true);
  });

  test.each([
    { closed: true },
    { ends: "center" },
    { outline: "heart" },
    { floors: 2 },
    { start: { row: 7, col: 7 }, goal: { row: 0, col: 0 } },
    ...GRID_NAMES.slice(1).map((grid) => ({ grid })),
  ])("are green and red with %o", async (options) => {
    const maze = generate({ size: 8, seed: 1, ...options });
    // Arrows stand in for them on a grid that follows an outline.
    const colorAt = await colorsOf(maze, { arrows: false });
    expect(colorAt(maze.startCell)).toBe(THEMES.classic.start);
    for (const goal of maze.goalCells) expect(colorAt(goal)).toBe(THEMES.classic.goal);
    expect(areMarked(maze, { marks: false })).toBe(false);
  });
});

test.each(["line", "corridor"])("a heat map in the %s style runs from the near color to the far one", async (style) => {
  const maze = generate({ rows: 1, cols: 20, seed: 1 });
  const colorAt = await colorsOf(maze, { style, heat: distancesFrom(maze) });
  expect([maze.startCell, maze.goalCells[0]].map(colorAt)).toEqual([0, -1].map((end) => THEMES.classic.heat.at(end)));
});

test("terrain has a pattern as well as a color, and keeps it under a heat map", () => {
  const maze = generate({ terrain: 0.3, seed: 1 });
  expect(groupsOf(svgOf(maze))).toEqual(["terrain", "ripples", "walls"]);
  expect(groupsOf(svgOf(maze, { heat: distancesFrom(maze) })).slice(-2)).toEqual(["ripples", "walls"]);
});

test("floors stand apart, with labelled stairs, and one can be drawn alone", () => {
  const maze = generate({ size: 5, floors: 7, seed: 1 });
  const { layout, layers, width } = drawMaze(maze);
  expect(new Set(layout.floors.map(({ origin }) => `${origin.x} ${origin.y}`)).size).toBe(7);
  expect(layers.map(({ id }) => id)).toEqual(expect.arrayContaining(["stairs", "stair-labels", "captions"]));
  expect(drawMaze(maze, { floor: 6 }).width).toBeLessThan(width / 2);
  expect(() => drawMaze(maze, { floor: 7 })).toThrow(/floors run from 0 to 6/);
});

describe("options", () => {
  test("floors are captioned in the language that is asked for", () => {
    const maze = generate({ size: 5, floors: 2, seed: 1 });
    const captionIn = (language) => /<g id="captions".*?<\/g>/s.exec(svgOf(maze, { language }))[0];
    expect(captionIn("zh")).not.toBe(captionIn("en"));
    expect(captionIn(undefined)).toBe(captionIn("en"));
  });

  test("a way through another maze is refused", () => {
    const { path } = solve(generate({ seed: 1 }));
    expect(() => drawMaze(generate({ seed: 2 }), { solution: path })).toThrow(/does not fit this maze/);
    expect(() => drawMaze(generate({ size: 4, seed: 1 }), { solution: path })).toThrow(/belongs to another maze/);
  });

  test.each(["teal", " Teal ", "#008080", "008080", "rgb(0, 128, 128)", "hsl(180, 100%, 25%)"])(
    "%j is a color",
    (wallColor) => {
      expect(svgOf(generate({ seed: 1 }), { wallColor })).toContain('stroke="#008080"');
    },
  );

  test("a dark background gets pale walls", () => {
    expect(svgOf(generate({ seed: 1 }), { background: "#000" })).toContain(`stroke="${THEMES.night.wall}"`);
  });

  test.each([
    [{ wallColor: '"/><script>' }, /wallColor .* is not a color/],
    [{ background: "" }, /background "" is not a color/],
    [{ solutionColor: "rgb(300, 0, 0)" }, /not a color/],
    [{ wallColor: "#00808080" }, /not a color/],
    [{ wallColor: "constructor" }, /not a color/],
    [{ wallColor: "white" }, /would not show/],
    [{ theme: "neon" }, /Choose from: classic/],
    [{ style: "dotted" }, /Choose from: line, corridor/],
    [{ cell: 0 }, /cell must be/],
    [{ margin: -1 }, /margin must be/],
    [{ wall: Number.NaN }, /wall must be/],
    [{ cell: 4, wall: 4 }, /leaves no passage/],
    [{ cell: 4, wall: 2, style: "corridor" }, /under half a cell/],
    [{ cell: 1_000_000 }, /the limit is/],
    [{ heat: new Int32Array(3) }, /another maze/],
  ])("%o is refused before any chunk", async (options, message) => {
    await expect(writeMaze(generate({ seed: 1 }), "svg", options)).rejects.toThrow(MazeError);
    await expect(writeMaze(generate({ seed: 1 }), "svg", options)).rejects.toThrow(message);
  });
});
