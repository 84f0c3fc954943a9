// The game, with no page in it: a dungeon, a player, and a monster that asks for a new route at every step.

import { createRouter, fromTiles, generate, toTiles } from "mazewright";

const TURNS_TO_BREAK_A_DOOR = 8;

const isAt = (a, b) => a.row === b.row && a.col === b.col;

export class Chase {
  constructor(seed) {
    // The loops give the player a way round the monster, and the monster a way round a shut door.
    this.level = toTiles(generate({ tiles: "27x41", rooms: 8, braid: 0.5, sparse: 1, closed: true, seed }));
    this.map = fromTiles(this.level.tiles);
    // One router is told of every door that is shut. The other never is.
    this.router = createRouter(this.map, { diagonal: true });
    this.throughDoors = createRouter(this.map, { diagonal: true });
    this.player = this.level.spawn;
    this.monster = this.level.goal;
    this.blows = 0;
  }

  get outcome() {
    if (isAt(this.player, this.monster)) return "caught";
    return isAt(this.player, this.level.goal) ? "escaped" : undefined;
  }

  /** The monster's way to the player: round the shut doors if there is one, or else through them. */
  get route() {
    return this.router.route(this.monster, this.player) ?? this.throughDoors.route(this.monster, this.player);
  }

  movePlayer(down, across) {
    const to = { row: this.player.row + down, col: this.player.col + across };
    if (!this.outcome && this.map.has(to) && !this.router.isBlocked(to)) this.player = to;
  }

  useDoor() {
    for (const door of this.level.doors) {
      const distance = Math.abs(door.row - this.player.row) + Math.abs(door.col - this.player.col);
      if (this.outcome || distance !== 1 || isAt(door, this.monster)) continue;
      if (this.router.isBlocked(door)) this.router.unblock(door);
      else this.router.block(door);
    }
  }

  moveMonster() {
    if (this.outcome) return;
    const next = this.route.path.at(1);
    if (!this.router.isBlocked(next)) {
      this.monster = next;
      this.blows = 0;
    } else if (++this.blows >= TURNS_TO_BREAK_A_DOOR) {
      this.router.unblock(next);
    }
  }
}
