// Every texture is drawn here, on a canvas. Most are near white, and take their color from the mesh.

import { CanvasTexture, RepeatWrapping, SRGBColorSpace, type Texture } from "three";
import { Random } from "../../maze/random.ts";
import { WALL_HEIGHT } from "./scale.ts";

type Context = CanvasRenderingContext2D;

const COURSES = 6;

function paint(width: number, height: number, draw: (context: Context, random: Random) => void): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // Asking to read it keeps the canvas in memory, where a lost graphics context cannot wipe it.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) draw(context, new Random("texture"));
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.anisotropy = 4;
  return texture;
}

function gray(level: number): string {
  return `rgb(${level} ${level} ${level})`;
}

/** Rows of stones that wrap around, each with a thin outline and some with hatching. */
function layStones(context: Context, random: Random, rows: number, perRow: number, ink: string): void {
  const { width, height } = context.canvas;
  const [rise, run] = [height / rows, width / perRow];
  context.fillStyle = gray(214);
  context.fillRect(0, 0, width, height);
  context.strokeStyle = ink;
  context.lineCap = "round";
  for (let row = 0; row < rows; row++) {
    const joints = Array.from({ length: perRow }, (_, i) => run * (i + (row % 2) / 2 + random.below(30) / 100));
    joints.forEach((left, i) => {
      const length = (joints[i + 1] ?? joints[0] + width) - left;
      context.fillStyle = gray(241 + random.below(15));
      const strokes = Math.max(0, random.below(12) - 6);
      for (const x of [left, left - width]) {
        const bottom = (row + 1) * rise;
        context.beginPath();
        context.roundRect(x + 1, bottom - rise + 1, length - 2, rise - 2, 7);
        for (let stroke = 0; stroke < strokes; stroke++) {
          context.moveTo(x + length - 22 - 9 * stroke, bottom - 9);
          context.lineTo(x + length - 10 - 10 * stroke, bottom - 30 + 3 * stroke);
        }
        context.fill();
        context.lineWidth = 1.6;
        context.stroke();
      }
    });
  }
}

/** Two units of wall, from its foot to its top. It darkens where little of the sky reaches. */
export function masonry(): Texture {
  const texture = paint(1024, 384, (context, random) => {
    layStones(context, random, COURSES, 8, "#4a433866");
    const { width, height } = context.canvas;
    const shade = context.createLinearGradient(0, 0, 0, height);
    shade.addColorStop(0, "#3a302040");
    shade.addColorStop(0.16, "#3a302000");
    shade.addColorStop(0.55, "#3a302000");
    shade.addColorStop(1, "#3a302038");
    context.fillStyle = shade;
    context.fillRect(0, 0, width, height);
  });
  texture.repeat.set(1 / 2, 1 / WALL_HEIGHT);
  return texture;
}

/** One square unit of ground. */
export function paving(): Texture {
  return paint(512, 512, (context, random) => layStones(context, random, 8, 6, "#4a433830"));
}

/** A round glow that fades to nothing at its edge. */
export function halo(): Texture {
  return paint(64, 64, (context) => {
    const glow = context.createRadialGradient(32, 32, 0, 32, 32, 32);
    for (let i = 0; i <= 8; i++) glow.addColorStop(i / 8, `rgb(255 255 255 / ${(1 - i / 8) ** 2})`);
    context.fillStyle = glow;
    context.fillRect(0, 0, 64, 64);
  });
}

/** As SVG paths in a box of 100: moon, star, key, fish, tree, tower, bird and hourglass. */
export const EMBLEMS = [
  "M62 12A39 39 0 1 0 88 66A32 32 0 0 1 62 12Z",
  "M50 6L59 38L92 50L59 62L50 94L41 62L8 50L41 38Z",
  "M45 46A20 20 0 1 1 55 46V68H72V77H55V84H72V93H45ZM50 17A9.5 9.5 0 1 0 50.1 17Z",
  "M6 50Q36 14 70 44L94 26L87 50L94 74L70 56Q36 86 6 50ZM26 42A4 4 0 1 0 26.1 42Z",
  "M50 5L72 36H62L80 58H68L86 80H56V95H44V80H14L32 58H20L38 36H28Z",
  "M24 10H35V21H44V10H56V21H65V10H76V34L69 41L74 92H58V72A8 8 0 0 0 42 72V92H26L31 41L24 34Z",
  "M4 30Q34 22 50 52Q66 22 96 30Q68 38 58 66L50 84L42 66Q32 38 4 30Z",
  "M22 8H78V17H72Q72 38 55 50Q72 62 72 83H78V92H22V83H28Q28 62 45 50Q28 38 28 17H22Z",
];

/** A row of white emblems on a transparent ground, each in a square. */
export function emblems(): Texture {
  const size = 192;
  return paint(size * EMBLEMS.length, size, (context) => {
    context.fillStyle = "#fff";
    context.scale(size / 100, size / 100);
    for (const emblem of EMBLEMS) {
      context.fill(new Path2D(emblem), "evenodd");
      context.translate(100, 0);
    }
  });
}
