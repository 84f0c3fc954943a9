import fc from "fast-check";
import { expect, test } from "vitest";
import { toFile } from "../../src/files.ts";
import { writeStl } from "../../src/write/stl/stl.ts";
import { generate, solve } from "../../src/index.ts";
import { doorOf } from "../../src/maze/geometry.ts";
import { hasSide, listSides } from "../../src/maze/sides.ts";
import { forMazes, REGULAR_GRIDS, tiles } from "./support.ts";
import { LISTED_GRIDS } from "../support/listed-grids.ts";

function model(maze, options) {
  const bytes = Buffer.concat([...writeStl(maze, options)]);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const count = view.getUint32(80, true);
  expect(bytes.length).toBe(84 + 50 * count);
  const vector = (at) => [view.getFloat32(at, true), view.getFloat32(at + 4, true), view.getFloat32(at + 8, true)];
  return Array.from({ length: count }, (_, i) => {
    const at = 84 + 50 * i;
    return { normal: vector(at), corners: [vector(at + 12), vector(at + 24), vector(at + 36)] };
  });
}

/** Gives equal points the same number. */
function numbering() {
  const columns = new Map();
  const within = (map, key) => map.get(key) ?? map.set(key, new Map()).get(key);
  let count = 0;
  return ([x, y, z]) => {
    const heights = within(within(columns, x), y);
    return heights.get(z) ?? heights.set(z, count++).get(z);
  };
}

/** Each edge must be walked once in each direction, every face must have an area, and none may be folded over. */
function faultsOf(facets) {
  const numberOf = numbering();
  const [forward, backward] = [[], []];
  const faults = [];
  for (const { normal, corners } of facets) {
    const numbers = corners.map(numberOf);
    for (let i = 0; i < 3; i++) {
      const [from, to] = [numbers[i], numbers[(i + 1) % 3]];
      if (from < to) forward.push(from * 2 ** 24 + to);
      else backward.push(to * 2 ** 24 + from);
    }
    const isFlat = corners.every((corner) => corner[2] === corners[0][2]);
    const expectedZ = !isFlat ? 0 : corners[0][2] === 0 ? -1 : 1;
    if (!(Math.abs(normal[2] - expectedZ) < 1e-6)) faults.push(`folded: ${corners.join(" ")}`);
  }
  const [there, back] = [forward, backward].map((edges) => Float64Array.from(edges).sort());
  if (there.some((edge, i) => edge === there[i - 1])) faults.push("an edge is walked twice");
  if (there.length !== back.length || there.some((edge, i) => edge !== back[i])) faults.push("an edge is open");
  return faults.slice(0, 3);
}

function volumeOf(facets) {
  const signed = ([a, b, c]) =>
    a[0] * (b[1] * c[2] - b[2] * c[1]) - a[1] * (b[0] * c[2] - b[2] * c[0]) + a[2] * (b[0] * c[1] - b[1] * c[0]);
  return facets.reduce((sum, { corners }) => sum + signed(corners) / 6, 0);
}

/** The top of the model over a point, or 0 where there is none. */
function heightAt(facets, x, y) {
  const isLeftOf = (a, b) => (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) > -1e-4;
  const top = facets.find(
    ({ normal, corners: [a, b, c] }) => normal[2] > 0.5 && isLeftOf(a, b) && isLeftOf(b, c) && isLeftOf(c, a),
  );
  return top?.corners[0][2] ?? 0;
}

test("every model is watertight and wound outward, with its solution or without", () =>
  forMazes((maze) => {
    const solution = maze.spec.seed % 2 ? solve(maze).path : undefined;
    expect(faultsOf(model(maze, { solution }))).toEqual([]);
  }, 40));

test.each(LISTED_GRIDS)("a model of %s, a grid that lists its cells, is watertight", (grid) =>
  forMazes(
    (maze) => {
      expect(faultsOf(model(maze, { solution: solve(maze).path }))).toEqual([]);
    },
    5,
    { grid },
  ),
);

test.each(REGULAR_GRIDS)("the thickest and thinnest walls still give a sound %s model", (grid) => {
  for (const options of [{ size: 7 }, { size: grid === "polar" ? 12 : 30, outline: "butterfly" }, { size: 1 }]) {
    const maze = generate({ grid, seed: 1, ...options });
    for (const wall of [0.2, { square: 5, hex: 4.5, triangle: 4.3, polar: 3.8 }[grid]])
      expect(faultsOf(model(maze, { cell: 10, wall }))).toEqual([]);
  }
});

test.each([
  { cells: 12, outline: "bear" },
  { cells: 150, outline: "cat", braid: 0.5 },
  { cells: 120, floors: 2, closed: true },
  { cells: 200, outline: "heart", ends: "center" },
  { text: "Bo", cells: 150 },
])("an organic model is sound, with a floor in each cell and a wall where one is drawn: %o", (options) => {
  const maze = generate({ grid: "organic", seed: 1, ...options });
  for (const wall of [1.25, 4.2])
    expect(faultsOf(model(maze, { cell: 10, wall, solution: solve(maze).path }))).toEqual([]);
  const facets = model(maze, { cell: 10, wall: 2 });
  expect(faultsOf(facets)).toEqual([]);
  expect(volumeOf(facets)).toBeGreaterThan(0);
  if (maze.floors > 1) return;
  const { grid } = maze;
  const at = ({ x, y }) => heightAt(facets, 1 + 10 * x, 1 + 10 * (grid.lattice.height - y));
  grid.forEachCell((cell, _row, col) => {
    if (col % 4 !== 0) return;
    for (const side of listSides(grid.sides[cell]))
      expect(at(doorOf(grid, cell, side))).toBe(hasSide(maze.open[cell], side) ? 2 : 8);
  });
});

test("tiles and cells that touch only at a corner are joined", () => {
  const line = fc.stringMatching(/^[# ]{6}$/);
  fc.assert(
    fc.property(fc.array(line, { minLength: 5, maxLength: 5 }), fc.constantFrom(...REGULAR_GRIDS), (lines, grid) => {
      expect(faultsOf(model(tiles("#    #", ...lines)))).toEqual([]);
      const inside = Uint8Array.from(["#    #", ...lines].join(""), (letter) => Number(letter === "#"));
      const maze = generate({ grid, size: 6, seed: 1, mask: { width: 6, height: 6, inside } });
      expect(faultsOf(model(maze))).toEqual([]);
    }),
    { seed: 5, numRuns: 25 },
  );
});

test("a square model has the size and the volume that its millimeters say", () => {
  const facets = model(generate({ rows: 3, cols: 4, closed: true, seed: 1 }), {
    cell: 10,
    wall: 2,
    height: 5,
    base: 1,
    marks: false,
  });
  const extent = (axis, pick) => pick(...facets.flatMap(({ corners }) => corners.map((corner) => corner[axis])));
  expect([0, 1, 2].map((axis) => extent(axis, Math.max))).toEqual([42, 32, 6]);
  for (const axis of [0, 1, 2]) expect(extent(axis, Math.min)).toBeCloseTo(0, 6);
  // Twelve cells and eleven passages are cut out of a block.
  expect(volumeOf(facets)).toBeCloseTo(42 * 32 * 6 - 5 * (12 * 8 * 8 + 11 * 8 * 2), 2);
});

test.each(REGULAR_GRIDS)("seen from above, a %s model is the maze and not its mirror image", (name) => {
  const maze = generate({ grid: name, size: 4, seed: 3, closed: true });
  const { grid } = maze;
  const facets = model(maze, { cell: 10, wall: 2, height: 5, base: 1 });
  grid.forEachCell((cell) => {
    for (const side of listSides(grid.facesOf(cell))) {
      const { x, y } = doorOf(grid, cell, side);
      const height = heightAt(facets, 1 + 10 * x, 1 + 10 * (grid.lattice.height - y));
      expect(height).toBe(hasSide(maze.open[cell], side) ? 1 : 6);
    }
  });
});

test("a solution is a groove, and stairs are a hole in the floor above", () => {
  const sizes = { cell: 10, wall: 2, base: 2, marks: false };
  const row = generate({ rows: 1, cols: 3, seed: 1 });
  expect(heightAt(model(row, { ...sizes, solution: solve(row).path }), 16, 6)).toBe(1);
  const [one, two] = [1, 2].map((floors) =>
    volumeOf(model(generate({ size: 1, floors, closed: true, seed: 1 }), sizes)),
  );
  expect(2 * one - two).toBeCloseTo(8 * 8 * 2, 2);
});

test.each([...REGULAR_GRIDS, "organic"])(
  "on the %s grid, a model has a shallow start and a deep goal, with a way or without",
  (name) => {
    const maze = generate({ grid: name, cells: 40, seed: 2, closed: true });
    const { grid } = maze;
    for (const solution of [undefined, solve(maze).path]) {
      const facets = model(maze, { cell: "1cm", wall: "2mm", solution });
      const heights = [maze.startCell, ...maze.goalCells]
        .map((cell) => grid.centerOf(cell))
        .map(({ x, y }) => heightAt(facets, 1 + 10 * x, 1 + 10 * (grid.lattice.height - y)));
      expect(heights).toEqual([Math.fround(1.6), 0.5]);
      expect(faultsOf(facets)).toEqual([]);
    }
  },
);

test("a goal over stairs is marked where the ball lands", () => {
  const maze = generate({ size: 1, floors: 3, closed: true, seed: 1 });
  const facets = model(maze, { cell: 10, wall: 2 });
  expect(facets.some(({ corners }) => corners.every(([, , z]) => z === 0.5))).toBe(true);
  expect(faultsOf(facets)).toEqual([]);
});

test("a model cannot show weave or terrain", async () => {
  await expect(toFile(generate({ weave: 1, seed: 1 }), "stl")).rejects.toThrow(/cannot show a weave/);
  await expect(toFile(generate({ terrain: 0.5, seed: 1 }), "stl")).rejects.toThrow(/cannot show terrain/);
});

test("what a model cannot be is refused before any chunk", async () => {
  expect(() => writeStl(generate({ size: 317, seed: 1 }))).toThrow(/100,489 cells/);
  expect(() => writeStl(generate({ seed: 1 }), { cell: 10, wall: 8 })).toThrow(/0.2 to 5 mm/);
  await expect(toFile(generate({ seed: 1 }), "stl", { height: Number.NaN })).rejects.toThrow(/height must be/);
});

test.each([1, 2, 3, 4, 6])("%i floors of the usual size fit a bed of 200 mm together", (floors) => {
  const facets = model(generate({ floors, size: floors > 4 ? 12 : undefined, seed: "bed" }));
  const corners = facets.flatMap((facet) => facet.corners);
  expect(corners.every(([x, y]) => Math.min(x, y) > -1e-3 && Math.max(x, y) <= 200)).toBe(true);
  expect(corners.some(([x, y]) => Math.max(x, y) > 150)).toBe(true);
  expect(faultsOf(facets)).toEqual([]);
});
