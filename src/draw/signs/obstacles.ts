import { pointAt } from "../../maze/geometry.ts";
import type { Area, Point } from "../../maze/lattices/lattice.ts";
import { between, distance } from "../../maze/points.ts";
import type { Pen } from "../pen.ts";

/** So many discs in a row make a group, which is passed over whole when it is far away. */
const GROUP = 16;

/** A pen that keeps what it traces as a chain of small discs, to tell how far any point is from all of it. */
export class Obstacles implements Pen {
  /** How far the ink reaches to each side of what is traced next. */
  reach = 0;
  private readonly spacing: number;
  /** The x, y and radius of each disc in turn. */
  private readonly discs: number[] = [];
  /** Per group: how far it reaches from the center of its first disc. */
  private readonly extents: number[] = [];
  private first: Point = { x: 0, y: 0 };
  private last: Point = this.first;

  constructor(spacing: number) {
    this.spacing = spacing;
  }

  moveTo(x: number, y: number): void {
    this.first = { x, y };
    this.add(this.first);
  }

  lineTo(x: number, y: number): void {
    const from = this.last;
    this.follow(distance(from, { x, y }), (share) => between(from, { x, y }, share));
  }

  arc(x: number, y: number, radius: number, fromAngle: number, toAngle: number): void {
    const turn = toAngle - fromAngle;
    this.follow(radius * Math.abs(turn), (share) => pointAt({ x, y }, radius, fromAngle + share * turn));
  }

  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void {
    const [from, control, to] = [this.last, { x: controlX, y: controlY }, { x, y }];
    const pace = 2 * Math.max(distance(from, control), distance(control, to));
    this.follow(pace, (share) => between(between(from, control, share), between(control, to, share), share));
  }

  closePath(): void {
    this.lineTo(this.first.x, this.first.y);
  }

  /** The radius of the largest disc around a point that touches nothing. It is never more than the truth. */
  clearance({ x, y }: Point): number {
    const { discs, extents } = this;
    const count = discs.length / 3;
    let least = Infinity;
    // One disc of each group gives a close bound to begin with.
    for (let disc = 0; disc < count; disc += GROUP)
      least = Math.min(least, this.away(disc, x, y) - discs[3 * disc + 2]);
    for (let first = 0; first < count; first += GROUP) {
      if (this.away(first, x, y) - extents[first / GROUP] > least) continue;
      for (let disc = first; disc < count && disc < first + GROUP; disc++)
        least = Math.min(least, this.away(disc, x, y) - discs[3 * disc + 2]);
    }
    return least;
  }

  /** The point of what was traced that lies nearest, or the point itself if nothing was. */
  nearest(point: Point): Point {
    let [best, least] = [point, Infinity];
    for (let i = 0; i < this.discs.length; i += 3) {
      const other = { x: this.discs[i], y: this.discs[i + 1] };
      if (distance(point, other) < least) [best, least] = [other, distance(point, other)];
    }
    return best;
  }

  /** Whether a line of this half width can be drawn between two points. */
  isClearBetween(from: Point, to: Point, radius: number): boolean {
    const length = distance(from, to);
    for (let gone = 0; ;) {
      const room = this.clearance(between(from, to, gone / (length || 1))) - radius;
      if (room < 0) return false;
      if (gone === length) return true;
      gone = Math.min(length, gone + Math.max(room, this.spacing / 2));
    }
  }

  get area(): Area {
    const { discs } = this;
    const area = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (let i = 0; i < discs.length; i += 3) {
      const radius = discs[i + 2] - this.spacing / 2;
      area.left = Math.min(area.left, discs[i] - radius);
      area.right = Math.max(area.right, discs[i] + radius);
      area.top = Math.min(area.top, discs[i + 1] - radius);
      area.bottom = Math.max(area.bottom, discs[i + 1] + radius);
    }
    return area;
  }

  private follow(length: number, pointOf: (share: number) => Point): void {
    const steps = Math.ceil(length / this.spacing);
    for (let step = 1; step <= steps; step++) this.add(pointOf(step / steps));
  }

  private add(point: Point): void {
    this.last = point;
    const radius = this.reach + this.spacing / 2;
    const group = Math.floor(this.discs.length / 3 / GROUP);
    this.discs.push(point.x, point.y, radius);
    if (group === this.extents.length) this.extents.push(radius);
    else this.extents[group] = Math.max(this.extents[group], this.away(group * GROUP, point.x, point.y) + radius);
  }

  /** From the center of a disc. */
  private away(disc: number, x: number, y: number): number {
    const dx = this.discs[3 * disc] - x;
    const dy = this.discs[3 * disc + 1] - y;
    return Math.sqrt(dx * dx + dy * dy);
  }
}
