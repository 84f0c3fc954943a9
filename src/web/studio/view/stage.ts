// The canvas on which a maze is panned, zoomed and edited.

import { signal } from "@preact/signals";
import { traceCell } from "../../../draw/cells.ts";
import { traceGoal, traceStart } from "../../../draw/marks.ts";
import { paletteOf } from "../../../draw/options.ts";
import { followEdge, ScaledPen, traceCircle } from "../../../draw/pen.ts";
import { edgeOf } from "../../../maze/geometry.ts";
import type { Point } from "../../../maze/lattices/lattice.ts";
import { distance } from "../../../maze/points.ts";
import type { Position } from "../../../maze/position.ts";
import type { Piece } from "../../../maze/rules/pieces.ts";
import { Camera } from "../../canvas/camera.ts";
import { attachGestures, type Drag } from "../../canvas/gestures.ts";
import { createSurface, type Surface } from "../../canvas/surface.ts";
import { pieceAfter, type Edit, type PieceEdit } from "../design/edits.ts";
import { editAt, moveCursor, sideAt, type Cursor } from "./cursor.ts";
import { dropAt, dropUnder, frameInDrawing, paintPiece, pieceAt, removalOf, type Tool } from "./pieces.ts";
import { editUnder, placeUnder, pointOf } from "./places.ts";
import { Scene, type SceneParts } from "./scene.ts";

type End = "start" | "goal";

/** In CSS pixels: the least radius of an end's handle, and the least cell whose walls can be aimed at. */
const HANDLE = 9;
const LEAST_CELL_TO_EDIT = 7;
const ZOOM_STEP = 1.6;
/** Shows on paper, on white and at night. */
const POINTER_COLOR = "#cc7a00";

export class Stage {
  /** Set while the keyboard is in use. */
  readonly cursor = signal<Cursor | undefined>(undefined);
  /** Whether the cells on screen are too small to aim at. */
  readonly isFar = signal(false);
  tool: Tool = "wall";
  private readonly canvas: HTMLCanvasElement;
  private readonly onEdit: (edit: Edit) => void;
  private readonly camera = new Camera();
  private readonly surface: Surface;
  private readonly detach: () => void;
  private parts: SceneParts;
  private scene: Scene;
  private hovered: Edit | undefined;
  /** The piece that is being dragged, or is carried by keyboard, and where it would land. */
  private held: { index: number; drop?: PieceEdit } | undefined;
  private dragged: { end: End; at: Position } | undefined;

  constructor(canvas: HTMLCanvasElement, parts: SceneParts, onEdit: (edit: Edit) => void) {
    this.canvas = canvas;
    this.onEdit = onEdit;
    this.camera.maxScale = 4;
    this.camera.padding = 8;
    this.surface = createSurface(canvas, {
      onResize: (size) => this.camera.resize(size),
      paint: (context, density, now) => this.paint(context, density, now),
    });
    this.detach = attachGestures(canvas, this.camera, {
      onCamera: this.surface.redraw,
      onPress: (at) => (this.tool === "remove" ? undefined : (this.dragEnd(at) ?? this.dragPiece(at))),
      onTap: (at) => this.tap(at),
    });
    this.parts = parts;
    this.scene = new Scene(parts, this.surface.redraw);
    this.frame();
  }

  show(parts: SceneParts): void {
    if (parts === this.parts) return;
    const layoutOf = ({ maze, drawing }: SceneParts): string =>
      [
        maze.grid.name,
        maze.rows,
        maze.cols,
        maze.floors,
        ...[drawing.width, drawing.height].map((side) => Math.round(side / drawing.layout.scale)),
      ].join();
    const isAlike = layoutOf(parts) === layoutOf(this.parts);
    if (parts.maze !== this.parts.maze) this.held = this.hovered = undefined;
    this.parts = parts;
    this.scene = new Scene(parts, this.surface.redraw, isAlike ? this.scene : undefined);
    if (!isAlike) this.frame();
    this.surface.redraw();
  }

  dispose(): void {
    this.detach();
    this.surface.dispose();
  }

  /** In steps; 0 shows the whole maze. */
  zoom(steps: number): void {
    if (steps === 0) this.camera.fit();
    else this.camera.zoomBy(ZOOM_STEP ** steps);
    this.surface.redraw();
  }

  /** The mouse is over this screen point, or has left. */
  hover(at: Point | undefined): void {
    const isOnHandle = at && this.tool !== "remove" && (this.endNear(at) ?? this.pieceNear(at)) !== undefined;
    const edit = at && !isOnHandle && this.isNear ? this.editUnder(at) : undefined;
    this.canvas.style.cursor = isOnHandle ? "grab" : edit ? "pointer" : this.isNear ? "" : "zoom-in";
    if (JSON.stringify(edit) === JSON.stringify(this.hovered)) return;
    this.hovered = edit;
    this.surface.redraw();
  }

  /** Returns whether the key meant something. */
  press(key: string): boolean {
    const { maze, drawing } = this.parts;
    const zoom = ["-", "0", "+"].indexOf(key === "=" ? "+" : key);
    const cursor = this.cursor.value ?? { at: maze.start, turn: 0 };
    const moved = moveCursor(maze, cursor, key);
    if (zoom >= 0) this.zoom(zoom - 1);
    else if (moved) {
      this.cursor.value = moved;
      this.carry(moved);
      const scale = Math.max(this.camera.scale, (2 * LEAST_CELL_TO_EDIT) / drawing.layout.scale);
      this.camera.lookAt(pointOf(maze.grid, drawing.layout, moved.at), scale);
    } else if (key === "Enter") this.edit(this.editAt(cursor));
    else if (/^[sg]$/i.test(key)) this.moveEnd(/s/i.test(key) ? "start" : "goal", cursor.at);
    else if (/^p$/i.test(key) && maze.pieces) this.takeOrDrop(cursor);
    else return false;
    this.surface.redraw();
    return true;
  }

  showCursor(isShown: boolean): void {
    if (this.cursor.value) this.held = undefined;
    this.cursor.value = isShown ? { at: this.parts.maze.start, turn: 0 } : undefined;
    this.surface.redraw();
  }

  private frame(): void {
    this.hovered = this.dragged = this.cursor.value = undefined;
    this.camera.world = this.parts.drawing;
    this.camera.fit();
  }

  private get cellOnScreen(): number {
    return this.camera.scale * this.parts.drawing.layout.scale;
  }

  private get isNear(): boolean {
    return this.cellOnScreen >= LEAST_CELL_TO_EDIT;
  }

  private editUnder(at: Point): Edit | undefined {
    const { maze, drawing } = this.parts;
    if (this.tool === "remove") return removalOf(maze, this.pieceNear(at));
    const point = this.camera.toWorld(at);
    return this.tool === "wall" ? editUnder(maze, drawing.layout, point) : dropUnder(maze, drawing, this.tool, point);
  }

  private editAt(cursor: Cursor): Edit | undefined {
    const { maze } = this.parts;
    const [cell, side] = [maze.grid.cellAt(cursor.at), sideAt(maze, cursor)];
    if (this.tool === "remove") return removalOf(maze, pieceAt(maze, cell, side));
    return this.tool === "wall" ? editAt(maze, cursor) : dropAt(maze, this.tool, cell, side);
  }

  private edit(edit: Edit | undefined): void {
    if (edit) this.onEdit(edit);
  }

  private tap(at: Point): void {
    if (this.isNear) return this.edit(this.editUnder(at));
    this.camera.zoomBy(ZOOM_STEP ** 3, at);
    this.surface.redraw();
  }

  private ends(): { end: End; at: Position }[] {
    const { maze } = this.parts;
    return [{ end: "start", at: maze.start }, ...maze.goals.map((at) => ({ end: "goal" as const, at }))];
  }

  private endNear(point: Point): { end: End; at: Position } | undefined {
    const { maze, drawing } = this.parts;
    const reach = Math.max(HANDLE + 3, 0.36 * this.cellOnScreen);
    return this.ends().find(
      ({ at }) => distance(point, this.camera.toScreen(pointOf(maze.grid, drawing.layout, at))) <= reach,
    );
  }

  private dragEnd(from: Point): Drag | undefined {
    const held = this.endNear(from);
    if (!held) return undefined;
    return {
      move: (point) => {
        const { maze, drawing } = this.parts;
        const at = placeUnder(maze.grid, drawing.layout, this.camera.toWorld(point))?.at;
        if (at && maze.has(at)) this.dragged = { end: held.end, at };
        this.surface.redraw();
      },
      end: (_, completed) => {
        if (completed && this.dragged) this.moveEnd(held.end, this.dragged.at);
        this.dragged = undefined;
        this.surface.redraw();
      },
    };
  }

  private pieceNear(point: Point): number | undefined {
    const { maze, drawing } = this.parts;
    const reaches = (maze.pieces ?? []).map((piece) =>
      distance(point, this.camera.toScreen(frameInDrawing(maze, piece, drawing.layout))),
    );
    const least = Math.min(...reaches);
    return this.isNear && least <= Math.max(HANDLE + 3, 0.36 * this.cellOnScreen) ? reaches.indexOf(least) : undefined;
  }

  private dragPiece(from: Point): Drag | undefined {
    const index = this.pieceNear(from);
    if (index === undefined) return undefined;
    return {
      move: (point) => {
        const { maze, drawing } = this.parts;
        this.held = { index, drop: dropUnder(maze, drawing, index, this.camera.toWorld(point)) ?? this.held?.drop };
        this.surface.redraw();
      },
      end: (_, completed) => this.drop(completed),
    };
  }

  private takeOrDrop(cursor: Cursor): void {
    const { maze } = this.parts;
    if (this.held) return this.drop(true);
    const index = pieceAt(maze, maze.grid.cellAt(cursor.at), sideAt(maze, cursor));
    this.held = index < 0 ? undefined : { index };
    this.carry(cursor);
  }

  private carry(cursor: Cursor): void {
    const { maze } = this.parts;
    if (this.held) this.held.drop = dropAt(maze, this.held.index, maze.grid.cellAt(cursor.at), sideAt(maze, cursor));
  }

  private drop(isMeant: boolean): void {
    if (isMeant) this.edit(this.held?.drop);
    this.held = undefined;
    this.surface.redraw();
  }

  private moveEnd(kind: End, at: Position): void {
    const { grid, startCell, goalCells } = this.parts.maze;
    const cell = grid.cellAt(at);
    if (grid.has(cell) && cell !== startCell && !goalCells.includes(cell)) this.onEdit({ kind, at });
  }

  private paint(context: CanvasRenderingContext2D, density: number, now: number): boolean {
    context.reset();
    this.camera.applyTo(context, density);
    const state = this.scene.paint(context, this.camera, density, now);
    this.isFar.value = !this.isNear;
    this.canvas.ariaBusy = String(state !== "done");
    const cursor = this.cursor.value;
    if (cursor) this.highlight(context, { kind: "tile", at: cursor.at }, 0.4);
    this.highlight(context, cursor ? (this.editAt(cursor) ?? editAt(this.parts.maze, cursor)) : this.hovered, 0.95);
    for (const { end, at } of this.ends()) this.paintEnd(context, end, at, this.dragged?.end === end ? 0.3 : 1);
    if (this.dragged) this.paintEnd(context, this.dragged.end, this.dragged.at, 1);
    if (this.held?.drop) this.paintHeld(context, this.held.index, this.held.drop);
    return state === "refining";
  }

  /** The piece fades where it lies, and shows where it would land. */
  private paintHeld(context: CanvasRenderingContext2D, index: number, drop: PieceEdit): void {
    const { maze, drawing, options } = this.parts;
    const [before, after] = [(maze.pieces as Piece[])[index], pieceAfter(maze, drop)];
    const frame = frameInDrawing(maze, before, drawing.layout);
    Object.assign(context, { globalAlpha: 0.7, fillStyle: paletteOf(options).background });
    context.beginPath();
    traceCircle(context, frame, frame.room);
    context.fill();
    context.globalAlpha = 1;
    paintPiece(context, after, frameInDrawing(maze, after, drawing.layout), options);
  }

  private highlight(context: CanvasRenderingContext2D, edit: Edit | undefined, alpha: number): void {
    if (!edit) return;
    const { maze, drawing, options } = this.parts;
    if (edit.kind === "piece") {
      const piece = pieceAfter(maze, edit);
      context.globalAlpha = 0.5;
      return paintPiece(context, piece, frameInDrawing(maze, piece, drawing.layout), options);
    }
    const { grid } = maze;
    const { scale, floors } = drawing.layout;
    const { row, col, floor = 0 } = edit.at;
    const pen = new ScaledPen(context, scale, floors[floor].origin);
    const cell = grid.slotAt(row, col, floor);
    context.beginPath();
    if (edit.kind === "wall") {
      const edge = edgeOf(grid, cell, edit.side);
      pen.moveTo(edge.from.x, edge.from.y);
      followEdge(pen, edge);
    } else if (edit.kind === "removal") {
      const frame = frameInDrawing(maze, (maze.pieces as Piece[])[edit.piece], drawing.layout);
      traceCircle(context, frame, frame.room);
    } else traceCell(grid, cell, pen);
    Object.assign(context, {
      globalAlpha: alpha,
      strokeStyle: POINTER_COLOR,
      lineWidth: scale / 5,
      lineCap: "round",
      lineJoin: "round",
    });
    context.stroke();
  }

  /** The ends are handles, so they keep a size that can be seen and held at any zoom. */
  private paintEnd(context: CanvasRenderingContext2D, end: End, at: Position, alpha: number): void {
    const { maze, drawing, options } = this.parts;
    const palette = paletteOf(options);
    const center = pointOf(maze.grid, drawing.layout, at);
    const room = Math.max(0.45 * drawing.layout.passage, HANDLE / this.camera.scale);
    Object.assign(context, {
      globalAlpha: alpha,
      fillStyle: palette.background,
      strokeStyle: palette[end],
      lineWidth: room / 8,
    });
    context.beginPath();
    traceCircle(context, center, 0.9 * room);
    context.fill();
    context.stroke();
    context.fillStyle = palette[end];
    context.beginPath();
    (end === "start" ? traceStart : traceGoal)(context, center, 0.78 * room);
    context.fill();
  }
}
