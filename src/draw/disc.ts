// Which cells of a round floor lie in an area. Its rings are one unit wide, and their cells evenly spaced from the top.

import type { Area, Geometry, Lattice } from "../maze/lattices/lattice.ts";

export function discOf(lattice: Lattice): Pick<Geometry, "rowsIn" | "colsIn"> {
  const hub = lattice.rows;
  return {
    rowsIn({ left, top, right, bottom }: Area): [number, number] {
      const nearest = Math.hypot(Math.max(0, left - hub, hub - right), Math.max(0, top - hub, hub - bottom));
      const farthest = Math.hypot(Math.max(hub - left, right - hub), Math.max(hub - top, bottom - hub));
      return [nearest, farthest + 1];
    },

    /** Takes the ring a quarter at a time, turning the area so that each quarter lies at the top right. */
    colsIn(ring, area, visit): void {
      if (ring < 2) return visit(0, lattice.rowLength(ring));
      const share = (place: number): number => Math.max(-1, Math.min(1, (place - hub) / (ring + 0.5)));
      let [left, right, low, high] = [share(area.left), share(area.right), -share(area.bottom), -share(area.top)];
      const quarterLength = lattice.rowLength(ring) / 4;
      for (let quarter = 0; quarter < 4; quarter++) {
        const colAt = (angle: number): number => Math.round((quarter + (2 * angle) / Math.PI) * quarterLength);
        const firstCol = colAt(Math.max(0, Math.asin(left), Math.acos(high)));
        const endCol = colAt(Math.min(Math.PI / 2, Math.asin(right), Math.acos(low)));
        if (firstCol < endCol) visit(firstCol, endCol);
        [left, right, low, high] = [-high, -low, left, right];
      }
    },
  };
}
