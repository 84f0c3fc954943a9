// Finds out from a picture's pixels whether it shows its maze. The geometry only says where to look.

import sharp from "sharp";
import { toFile } from "../../src/files.ts";
import { drawMaze, type Maze } from "../../src/index.ts";
import { doorOf, edgeOf } from "../../src/maze/geometry.ts";
import { along } from "../../src/maze/points.ts";
import { listSides } from "../../src/maze/sides.ts";

const CELL = 26;

/** What is wrong with `drawn` as a picture of the maze: passages under `least` of a typical one's width, and gaps in walls. */
export async function faultsOf(maze: Maze, style: "line" | "corridor", drawn = maze, least = 0.6): Promise<string[]> {
  const options = { cell: CELL, style, marks: false, margin: CELL };
  const { data, info } = await sharp(await toFile(drawn, "png", options))
    .flatten()
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width } = info;
  const { origin } = drawMaze(maze, options).layout.floors[0];
  const grid = style === "line" ? maze.grid : maze.grid.settled(maze.open, maze.openings, "roads");
  const pixelOf = ({ x, y }) => Math.floor(origin.y + y * CELL) * width + Math.floor(origin.x + x * CELL);
  const ink = Uint8Array.from(data, (grey) => Number(grey < 150));

  const cells = [];
  grid.forEachCell((cell) => cells.push(cell));
  const doors = [
    ...cells.flatMap((cell) => listSides(maze.open[cell] & grid.forwardSides(cell)).map((side) => ({ cell, side }))),
    ...maze.openings,
  ];
  const disc = discOf(1.5 * CELL, width);
  const clearance = (pixel) => disc.find(({ offset }) => ink[pixel + offset])?.distance ?? 1.5 * CELL;
  const radii = doors.map(({ cell, side }) => clearance(pixelOf(doorOf(grid, cell, side)))).sort((a, b) => a - b);
  const typical = radii[radii.length >> 1];

  // Thicken the ink by the least radius: what is still joined has passages that wide.
  const shut = (marks, { cell, side }) => {
    const { x, y, outX, outY } = doorOf(grid, cell, side);
    const { from, via = [], to } = edgeOf(grid, cell, side);
    const across = [0.45, -0.45].map((reach) => ({ x: x + reach * outY, y: y - reach * outX }));
    const line = style === "line" ? [from, ...via, to] : across;
    for (let share = 0; share <= 1; share += 1 / 128) marks[pixelOf(along(line, share))] = 1;
  };
  const thick = ink.slice();
  const brush = disc.filter(({ distance }) => distance < least * typical);
  for (let pixel = 0; pixel < ink.length; pixel++) {
    if (!ink[pixel] || (ink[pixel - 1] && ink[pixel + 1] && ink[pixel - width] && ink[pixel + width])) continue;
    for (const { offset } of brush) thick[pixel + offset] = 1;
  }
  const wide = piecesOf(thick, width);
  const near = (point) => wide[pixelOf(point) + disc.find(({ offset }) => wide[pixelOf(point) + offset])?.offset];
  const name = (cell) => JSON.stringify(grid.positionOf(cell));
  const faults = doors.flatMap(({ cell, side }) => {
    const isInner = (grid.sides[cell] >> side) & 1;
    const far = isInner ? grid.centerOf(grid.neighbor(cell, side)) : doorOf(grid, cell, side);
    const isWide =
      near(grid.centerOf(cell)) === near(far) && clearance(pixelOf(doorOf(grid, cell, side))) > 0.75 * least * typical;
    return isWide ? [] : [`narrow at ${name(cell)}`];
  });

  if (style === "corridor") {
    // A gap between two roads would make a loop, and so cut off one more piece of all that is not road.
    for (const opening of maze.openings) shut(ink, opening);
    const blanks = piecesOf(ink, width);
    const road = blanks[pixelOf(grid.centerOf(maze.startCell))];
    const pieces =
      new Set(
        piecesOf(
          Uint8Array.from(blanks, (piece) => Number(piece === road)),
          width,
        ),
      ).size - 1;
    const loops = doors.length - maze.openings.length - cells.length + 1;
    return road === blanks[0] || pieces > loops + 1
      ? [...faults, "a road is open to another, or to the outside"]
      : faults;
  }

  // With every door shut, each cell must be alone.
  for (const door of doors) shut(ink, door);
  const rooms = piecesOf(ink, width);
  const owners = new Map([[rooms[0], "the outside"]]);
  for (const cell of cells) {
    const room = rooms[pixelOf(grid.centerOf(cell))];
    if (room === 0 || owners.has(room)) faults.push(`${name(cell)} is open to ${owners.get(room) ?? "ink"}`);
    owners.set(room, name(cell));
  }
  return faults;
}

/** The pixels around one, nearest first. */
function discOf(radius, width) {
  const disc = [];
  for (let y = -radius; y <= radius; y++) {
    for (let x = -radius; x <= radius; x++) disc.push({ offset: y * width + x, distance: Math.hypot(x, y) });
  }
  return disc.filter(({ distance }) => distance <= radius).sort((a, b) => a.distance - b.distance);
}

/** Per pixel: a number for its patch of blank pixels, or 0 on ink. */
function piecesOf(ink, width) {
  const pieces = new Int32Array(ink.length);
  const steps = [1, -1, width, -width];
  for (let first = 0; first < ink.length; first++) {
    if (ink[first] || pieces[first]) continue;
    pieces[first] = first + 1;
    for (const pending = [first]; pending.length > 0;) {
      const pixel = pending.pop();
      for (const step of steps) {
        if (ink[pixel + step] !== 0 || pieces[pixel + step]) continue;
        pieces[pixel + step] = first + 1;
        pending.push(pixel + step);
      }
    }
  }
  return pieces;
}
