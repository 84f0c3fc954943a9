import sharp from "sharp";
import { expect, test } from "vitest";
import { isPicture } from "../../src/raster/sniff.ts";
import { solvePicture } from "../../src/files.ts";
import { generate } from "../../src/generate/generate.ts";
import { MazeError } from "../../src/maze/error.ts";
import { Random } from "../../src/maze/random.ts";
import { blocksOf, dot, label, picture, qrCode, squares, svgOf, readPicture } from "./picture-support.ts";

const mazeImage = (seed = "refused", style = {}) => svgOf(blocksOf(generate({ size: 12, seed }), [0, 11]), style).png();
const table = (count, cell) =>
  Array.from({ length: count }, (_, y) => Array.from({ length: count }, (_, x) => cell(x, y)));
const border = (size) =>
  `<rect x="10" y="10" width="${size}" height="${size}" fill="none" stroke="#000" stroke-width="8"/>`;
const random = new Random("noise");

async function refusalOf(bytes) {
  const error = await readPicture(bytes).then(
    ({ maze }) => `read as ${maze.rows}×${maze.cols}`,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(MazeError);
  return error;
}

const pictures = {
  "a blank page": [/blank/, () => picture(200, 200, "")],
  "a clear page": [/blank/, () => picture(200, 200, "", "none")],
  "one pixel": [/blank/, () => picture(1, 1, "")],
  "an empty frame": [/no maze/, () => picture(200, 200, border(180))],
  "a long box": [
    /no maze/,
    () => picture(260, 70, `<path d="M21 21h216v24H21z" fill="none" stroke="#000" stroke-width="2"/>`),
  ],
  "a disc": [/no maze/, () => picture(200, 200, dot([100, 100], 70, "#000"))],
  "a QR code": [/QR code/, () => picture(240, 240, qrCode("https://example.org/maze", 20, 20, 8))],
  "a QR code in a frame": [
    /QR code/,
    () => picture(240, 240, qrCode("https://example.org/maze", 14, 14, 8) + border(208)),
  ],
  "a chessboard": [
    /chessboard/,
    () =>
      picture(
        260,
        260,
        squares(
          table(8, (x, y) => (x + y) % 2),
          10,
          10,
          30,
        ),
      ),
  ],
  "black and white noise": [
    /noise/,
    () =>
      picture(
        120,
        120,
        squares(
          table(120, () => random.below(2)),
          0,
          0,
          1,
        ),
      ),
  ],
  "gray noise": [
    /no maze|blank/,
    () =>
      sharp(
        Uint8Array.from({ length: 90_000 }, () => random.below(256)),
        { raw: { width: 300, height: 300, channels: 1 } },
      ),
  ],
  "a table": [
    /table/,
    () => {
      const cell = (x, y) =>
        `<rect x="${10 + 70 * x}" y="${10 + 30 * y}" width="70" height="30" fill="none" stroke="#000" stroke-width="2"/>${label([45 + 70 * x, 25 + 30 * y], 12, x * y)}`;
      return picture(440, 200, table(6, cell).flat().join(""));
    },
  ],
  "a page of text": [
    /no maze|text/,
    () =>
      picture(
        500,
        300,
        table(12, (x, y) => (x ? "" : label([250, 20 + 22 * y], 16, `${y}: THE HILL, the field and 回田 EFH too`)))
          .flat()
          .join(""),
      ),
  ],
  "a corner of a maze": [
    /No square grid/,
    async () => sharp(await mazeImage().toBuffer()).extract({ left: 0, top: 0, width: 145, height: 145 }),
  ],
  "two mazes on a page of their walls' color": [
    /several/,
    () => {
      const [left, right] = ["one", "two"].map((seed) => blocksOf(generate({ size: 8, seed })));
      return svgOf(
        left.map((row, at) => `${row}##${right[at]}`),
        { pitch: 8, wall: 4, margin: 0 },
      );
    },
  ],
  "two mazes": [
    /several/,
    async () =>
      picture(500, 240, "").composite([
        { input: await mazeImage("one").toBuffer(), left: 5, top: 10 },
        { input: await mazeImage("two").toBuffer(), left: 245, top: 10 },
      ]),
  ],
};

test.each(Object.keys(pictures))("%s is refused with the cause", async (name) => {
  const [cause, draw] = pictures[name];
  const error = await refusalOf(await (await draw()).png().toBuffer());
  expect(error.message).toMatch(cause);
});

test("a wall that is neither there nor gone is not guessed at", async () => {
  const maze = generate({ size: 12, seed: "refused" });
  const col = Array.from({ length: 11 }).findIndex((_, col) => maze.isOpen({ row: 5, col }, { row: 5, col: col + 1 }));
  const over = (at) => `<rect x="${at(5, col + 0.5)[0] - 1}" y="${at(4.5, 0)[1]}" width="2" height="18" fill="#000"/>`;
  const error = await refusalOf(await mazeImage("refused", { pitch: 30, over }).toBuffer());
  expect(error.message).toMatch(/No square grid/);
});

test("a wall that lies off the grid does not make a weave", async () => {
  const maze = generate({ size: 12, seed: "refused" });
  const col = Array.from({ length: 11 }).findIndex((_, col) => maze.isOpen({ row: 5, col }, { row: 5, col: col + 1 }));
  const over = (at) => `<rect x="${at(5, col + 0.25)[0]}" y="${at(4.5, 0)[1]}" width="2" height="30" fill="#000"/>`;
  expect((await refusalOf(await mazeImage("refused", { pitch: 30, over }).toBuffer())).message).toMatch(
    /No square grid/,
  );
});

test.each(["png", "jpeg", "gif", "webp", "tiff"])("a %s file that is cut short is called damaged", async (format) => {
  const bytes = await mazeImage().toFormat(format).toBuffer();
  for (const length of [14, bytes.length >> 1]) {
    expect((await refusalOf(bytes.subarray(0, length))).message).toMatch(/damaged or cut short/);
  }
});

test("over 100 megapixels is refused from the header alone", async () => {
  const png = await mazeImage().toBuffer();
  png.writeUInt32BE(10_001, 16);
  png.writeUInt32BE(10_000, 20);
  const gif = await mazeImage().gif().toBuffer();
  gif.fill(0xff, 6, 10);
  const jpeg = await mazeImage().jpeg().toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
  jpeg.fill(0x80, frame + 5, frame + 9);
  const webp = await mazeImage().webp({ lossless: true }).toBuffer();
  webp.writeUInt32LE(0x0fff_ffff, 21);
  for (const [bytes, size] of [
    [png.subarray(0, 33), "10,001×10,000"],
    [gif, "65,535×65,535"],
    [jpeg, "32,896×32,896"],
    [webp, "16,384×16,384"],
  ]) {
    expect(await refusalOf(bytes)).toMatchObject({ kind: "limit", message: expect.stringContaining(size) });
  }
});

test("other files are not taken for pictures", async () => {
  for (const text of ["", "+--+\n|  |\n+--+", "GIF", "RIFF....WAVE", "<svg/>"]) {
    const bytes = new TextEncoder().encode(text);
    expect(isPicture(bytes)).toBe(false);
    await expect(solvePicture(bytes)).rejects.toThrow(/not a picture of a known format/);
  }
});
