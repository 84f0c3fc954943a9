// Finds a maze among what else is on the page. Its walls are a few intricate pieces of ink that lie close together; a
// title or a second maze lies apart from them, and a frame lies around them.

import type { Area } from "../../maze/lattices/lattice.ts";
import type { Blob } from "../../raster/blobs.ts";
import { areaOf, encloses, gapBetween, inset, longerSide, union } from "../../raster/box.ts";

/** In corridors. */
const WIDEST_OPENING = 2;
/** In corridors. A maze whose main piece has no more stretches than this is too small for all to be intricate. */
const TINY = 40;
/** A piece of wall that is shorter than this share of the maze does not shape its outline. */
const LEAST_PIECE = 0.15;
/** The box of half an outer wall covers this share of the maze's square. */
const FLANK = 0.3;
/** How often a line across a piece meets it, on average: twice for a frame, and more often for a maze. */
const FRAME_CROSSINGS = 2.15;
/** A piece that is this many times as thick as the maze is a table or a picture. */
const BULKY = 3;

export function isIntricate({ runs, top, bottom }: Blob): boolean {
  return runs > FRAME_CROSSINGS * (bottom - top);
}

/** About how thick its strokes are. */
function bulkOf(piece: Blob): number {
  return piece.area / (piece.runs + longerSide(piece));
}

/** Where the way runs along the outer wall, that half of it is a bare arc or corner. A rule under a title is straight. */
function isFlank(piece: Blob, maze: Area): boolean {
  return areaOf(piece) > FLANK * longerSide(maze) ** 2;
}

/** Adds the long pieces of wall that belong with these. A frame or the page's edge does not. */
export function gather(members: Blob[], pieces: readonly Blob[], corridor: number): Blob[] {
  let bounds = union(...members);
  const belongs = (piece: Blob): boolean => {
    if (longerSide(piece) < LEAST_PIECE * longerSide(bounds) || members.includes(piece)) return false;
    if (bulkOf(piece) > BULKY * bulkOf(members[0]) && !encloses(bounds, piece)) return false;
    if (encloses(inset(bounds, -WIDEST_OPENING * corridor), piece))
      return !encloses(piece, bounds) || isIntricate(piece);
    const mayBePlain = (members[0].runs < TINY * corridor || isFlank(piece, bounds)) && !encloses(piece, bounds);
    return gapBetween(piece, bounds) < WIDEST_OPENING * corridor && (isIntricate(piece) || mayBePlain);
  };
  for (let next = pieces.find(belongs); next; next = pieces.find(belongs)) {
    members.push(next);
    bounds = union(bounds, next);
  }
  return members;
}

/** The nearest piece that lies around a box: a frame, or the outer wall of a maze with loops. */
export function ringAround(inner: Area, pieces: readonly Blob[]): Blob | undefined {
  return pieces.filter((piece) => encloses(piece, inner)).sort((a, b) => areaOf(a) - areaOf(b))[0];
}
