// A wall tile's shape is the sum of its neighbors that are wall too. What lies beyond the map counts as wall.
//
//     128   1   2
//      64   ·   4      A corner counts only where both of the sides next to it do, which leaves 47 shapes.
//      32  16   8

import { WALL } from "../tile-rows.ts";

export const NOT_WALL = -1;

function shapeOf(neighbors: number): number {
  const sides = neighbors & 0b0101_0101;
  return neighbors & (sides | ((sides << 1) & ((sides >> 1) | (sides << 7))));
}

/** In rising order. */
export const WALL_SHAPES = /* @__PURE__ */ Array.from({ length: 256 }, (_, neighbors) => neighbors).filter(
  (neighbors) => shapeOf(neighbors) === neighbors,
);

/** For each row of tiles, the shape of each wall, or `NOT_WALL`. The array is used again. */
export function* wallShapeRows(rows: Iterable<Uint8Array>, cols: number): Iterable<Int16Array> {
  // 1 for wall, with one more at each end. A row is finished once the next has come.
  let [above, here, below] = [0, 1, 2].map(() => new Uint8Array(cols + 2).fill(1));
  const shapes = new Int16Array(cols);
  const finish = (): Int16Array => {
    for (let col = 0; col < cols; col++) {
      const top = (above[col] << 7) | above[col + 1] | (above[col + 2] << 1);
      const bottom = (below[col] << 5) | (below[col + 1] << 4) | (below[col + 2] << 3);
      shapes[col] = here[col + 1] ? shapeOf(top | (here[col] << 6) | (here[col + 2] << 2) | bottom) : NOT_WALL;
    }
    return shapes;
  };
  let isFirst = true;
  for (const kinds of rows) {
    [above, here, below] = [here, below, above];
    for (let col = 0; col < cols; col++) below[col + 1] = Number(kinds[col] === WALL);
    if (!isFirst) yield finish();
    isFirst = false;
  }
  [above, here, below] = [here, below, above.fill(1)];
  yield finish();
}
