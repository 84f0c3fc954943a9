// The sizes of the world that one walks in, in lattice units: a cell is about one unit wide.

export const EYE_HEIGHT = 0.4;
/** Too high to look over, and low enough to leave the skyline in view. */
export const WALL_HEIGHT = 0.6;
export const WALL_HALF_WIDTH = 0.045;
/** From one floor to the next. */
export const STORY = 1.3;
/** Beyond this distance all is haze, and nothing needs to be built. */
export const SIGHT = 11;
