// Motion that never falls behind: however many steps are waiting, they are all done a moment after the last.

import type { Vector3 } from "three";
import { angleBetween, type Heading } from "./heading.ts";

export const STEP_MS = 170;
export const CLIMB_MS = 520;
const TURN_MS = 190;

/** A place and a heading that follow their targets. Times are in milliseconds. */
export class Glide {
  readonly place: Vector3;
  heading: Heading;
  /** The points that are still to be passed. */
  private way: Vector3[] = [];
  private time = 0;
  private arrival = 0;
  private turn = { from: 0, by: 0, start: -Infinity };

  constructor(place: Vector3, heading: Heading) {
    this.place = place.clone();
    this.heading = heading;
    this.cutTo(place, heading);
  }

  get isWalking(): boolean {
    return this.way.length > 0;
  }

  cutTo(place: Vector3, heading: Heading): void {
    this.place.copy(place);
    this.way = [];
    this.heading = heading;
    this.turn = { from: heading, by: 0, start: -Infinity };
  }

  /** Adds points to the way, all of which is then covered within `duration`. */
  walk(points: readonly Vector3[], duration: number, now: number): void {
    this.advance(now);
    this.way.push(...points);
    this.arrival = now + duration;
  }

  face(heading: Heading, now: number): void {
    this.advance(now);
    // Counting from the last target keeps three quick turns to the right from becoming one to the left.
    const target = this.turn.from + this.turn.by;
    const more = angleBetween(target, heading);
    if (Math.abs(more) > 1e-6) this.turn = { from: this.heading, by: target + more - this.heading, start: now };
  }

  /** Moves on to this moment, and says whether there is more to come. */
  advance(now: number): boolean {
    const share = now >= this.arrival ? 1 : (now - this.time) / (this.arrival - this.time);
    this.time = now;
    let stride = share * this.way.reduce((sum, point, i) => sum + point.distanceTo(this.way[i - 1] ?? this.place), 0);
    while (this.isWalking) {
      const length = this.place.distanceTo(this.way[0]);
      if (share < 1 && stride < length) {
        this.place.lerp(this.way[0], stride / length);
        break;
      }
      stride -= length;
      this.place.copy(this.way[0]);
      this.way.shift();
    }
    const turned = Math.min(1, (now - this.turn.start) / TURN_MS);
    this.heading = this.turn.from + this.turn.by * Math.sin((turned * Math.PI) / 2);
    return this.isWalking || turned < 1;
  }
}
