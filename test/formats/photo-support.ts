// A camera: it photographs our own mazes on a page, badly.

import sharp from "sharp";
import { toFile } from "../../src/files.ts";
import { solve } from "../../src/index.ts";
import { Random } from "../../src/maze/random.ts";
import { label } from "./picture-support.ts";

export interface Camera {
  /** In degrees. */
  turn?: number;
  /** How much smaller the far edge looks, and how far the page bows, as shares of its size. */
  perspective?: number;
  curve?: number;
  /** The share of the light that a shadow takes. */
  shadow?: number;
  /** The share of it that is gone at the top, far from the lamp. */
  fade?: number;
  /** In pixels. */
  blur?: number;
  /** In levels of 255. */
  noise?: number;
  /** The photo's width, which is 4 to 3 of its height. */
  width?: number;
}

const SIDE = 560;
const MARGIN = 70;
const TABLE = [150, 105, 70];
const LAMP = [1, 0.96, 0.86];

const random = new Random("grain");
const GRAIN = Float32Array.from({ length: 50_021 }, () => (random.below(512) + random.below(512) - 511) / 209);

async function rawOf(image) {
  const { data, info } = await image.flatten({ background: "#fff" }).raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, channels: info.channels };
}

/**
 * A page with a maze, and the pixels of the way as our own drawing has it. With `hasWords` the ends are only openings,
 * under a title and with an arrow and a word beside each.
 */
export async function pageOf(maze, { hasWords = false, side = SIDE, ...look } = {}) {
  const draw = async (options) =>
    sharp(await toFile(maze, "svg", { ...look, ...options }), { density: 100 })
      .resize(side, side, { fit: "inside" })
      .png({ compressionLevel: 0 })
      .toBuffer();
  const onPage = async (file) => {
    const { data } = await rawOf(sharp(file));
    const [r, g, b] = data;
    return sharp(file).extend({ top: MARGIN, left: MARGIN, right: MARGIN, bottom: MARGIN, background: { r, g, b } });
  };
  const solved = await rawOf(
    await onPage(await draw({ solution: solve(maze).path, solutionColor: "#f0f", marks: false })),
  );
  const { data, width, height } = solved;
  const way = [];
  for (let at = 0; at < width * height; at++) {
    if (data[3 * at] > 200 && data[3 * at + 1] < 90 && data[3 * at + 2] > 200)
      way.push([at % width, Math.floor(at / width)]);
  }
  const page = await onPage(await draw({ marks: !hasWords }));
  if (!hasWords) return { ...(await rawOf(page)), way };
  const [[x1, y1], [x2, y2]] = [way[0], way.at(-1)];
  const words = [
    label([width / 2, 22], 24, "Help the mouse find the cheese"),
    label([x1, y1 - 14], 22, "↓") + label([x1 - 34, y1 - 22], 14, "START"),
    label([x2, y2 + 14], 22, "↓") + label([x2 + 34, y2 + 22], 14, "FINISH"),
  ];
  const input = Buffer.from(`<svg width="${width}" height="${height}">${words.join("")}</svg>`);
  return {
    ...(await rawOf(
      sharp(await page.png({ compressionLevel: 0 }).toBuffer())
        .composite([{ input }])
        .removeAlpha(),
    )),
    way,
  };
}

/** A JPEG of the page on a table, and where each of its pixels lies on the page. */
export async function photograph(page, camera: Camera = {}) {
  const { turn = 0, perspective = 0, curve = 0, shadow = 0, fade = 0, blur = 0, noise = 0, width = 1000 } = camera;
  const height = Math.round(0.75 * width);
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  const size = Math.max(page.width, page.height);
  const toPage = (pixel) => {
    const dx = (pixel[0] - width / 2) / height;
    const dy = (pixel[1] - height / 2) / height;
    const u = (cos * dx + sin * dy) / (1 + perspective * dy);
    const v = (cos * dy - sin * dx) / (1 + perspective * dy);
    return [page.width / 2 + size * u, page.height / 2 + size * (v + curve * (4 * u * u - 0.5))];
  };
  const mix = (at, share) => page.data[at] + share * (page.data[at + page.channels] - page.data[at]);
  const data = new Uint8ClampedArray(3 * width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const place = toPage([x, y]);
      const u = place[0];
      const v = place[1];
      const isPage = u >= 0 && v >= 0 && u < page.width - 1 && v < page.height - 1;
      const from = page.channels * (Math.floor(v) * page.width + Math.floor(u));
      // The shadow has a soft edge that runs across the maze.
      const light = 0.92 - shadow / (1 + Math.exp((60 * (x + 0.6 * y - 0.7 * width)) / width));
      const grain = noise * GRAIN[to % GRAIN.length];
      for (let channel = 0; channel < 3; channel++) {
        const above = mix(from + channel, u - (u | 0));
        const below = mix(from + channel + page.channels * page.width, u - (u | 0));
        const color = isPage ? above + (v - (v | 0)) * (below - above) : TABLE[channel];
        data[to++] = color * light * (1 - fade) ** (1 - y / height) * LAMP[channel] + grain;
      }
    }
  }
  const photo = sharp(data, { raw: { width, height, channels: 3 } });
  return { bytes: await (blur ? photo.blur(blur) : photo).jpeg({ quality: 80 }).toBuffer(), toPage };
}

/** How far a line and the true way stray from each other at most, in corridors. Their ends may differ by three. */
export function strayOf({ pixels, corridor }, way, toPage = (pixel) => pixel) {
  const line = pixels.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = pixels[index];
    const length = Math.ceil((3 * Math.hypot(x - fromX, y - fromY)) / corridor);
    return Array.from({ length }, (_, step) =>
      toPage([x + ((fromX - x) * step) / length, y + ((fromY - y) * step) / length]),
    );
  });
  const apart = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
  const [x, y] = pixels[0];
  const unit = apart(toPage([x, y]), toPage([x + corridor, y]));
  const ends = [toPage(pixels[0]), toPage(pixels.at(-1))];
  const sparse = way.filter((_, index) => index % 5 === 0);
  const farthest = (from, to) =>
    Math.max(
      ...from
        .filter((point) => ends.every((end) => apart(point, end) > 3 * unit))
        .map((point) => to.reduce((least, other) => Math.min(least, apart(point, other)), Infinity)),
    );
  return Math.max(farthest(line, sparse), farthest(sparse, line)) / unit;
}
