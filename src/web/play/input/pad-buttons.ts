import type { Direction } from "../../../game/steering.ts";
import type { Grid } from "../../../maze/grid.ts";

/** `name` is its entry in the catalog, and `angle` is its arrow's, in degrees clockwise from up. */
const COMPASS = [
  { direction: "up", name: "north", angle: 0 },
  { direction: "upRight", name: "northEast", angle: 45 },
  { direction: "right", name: "east", angle: 90 },
  { direction: "downRight", name: "southEast", angle: 135 },
  { direction: "down", name: "south", angle: 180 },
  { direction: "downLeft", name: "southWest", angle: 225 },
  { direction: "left", name: "west", angle: 270 },
  { direction: "upLeft", name: "northWest", angle: 315 },
] as const satisfies readonly { direction: Direction; name: string; angle: number }[];

const WALK = [
  { direction: "up", name: "walkForward", angle: 0 },
  { direction: "right", name: "turnRight", angle: 90 },
  { direction: "down", name: "walkBack", angle: 180 },
  { direction: "left", name: "turnLeft", angle: 270 },
] as const;

type PadButton = (typeof COMPASS | typeof WALK)[number];

/** A walker can turn to face any exit. Beside the stack there is a button for every key that the grid has. */
export function padButtons({ kind }: Grid, isWalk: boolean): readonly PadButton[] {
  return isWalk ? WALK : COMPASS.filter(({ angle }) => kind.keyCount > 4 || angle % 90 === 0);
}
