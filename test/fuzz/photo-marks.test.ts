import { expect, test } from "vitest";
import { MazeError } from "../../src/index.ts";
import { Random } from "../../src/maze/random.ts";
import { checkOptions } from "../../src/options/option.ts";
import { PICTURE_OPTIONS } from "../../src/options/read.ts";
import { readMarks, writeMarks } from "../../src/web/studio/solve/marks.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1000);
const ADDRESS = "startAt=120_45.5&goalAt=8_610&reached=4_3&paint=w6.5_310_200_318_240&paint=f14_7_9&edits=w1.1-1";
const PIECES = ["", "", "0", "7", "-", ".", "_", "&", "=", "e9", "w", "f", "NaN", "__proto__", "迷"];

test("a picture's mangled marks give our own refusal, or marks that the reader takes and the address keeps", () => {
  const random = new Random("marks");
  let strokesRead = 0;
  for (let run = 0; run < RUNS; run++) {
    let address = ADDRESS;
    for (let changes = random.below(4); changes >= 0; changes--) {
      const at = random.below(address.length);
      address = address.slice(0, at) + PIECES[random.below(PIECES.length)] + address.slice(at + random.below(3));
    }
    let marks;
    try {
      marks = readMarks([...new URLSearchParams(address)]);
    } catch (error) {
      expect(error, address).toBeInstanceOf(MazeError);
      continue;
    }
    const { startAt, goalAt, strokes } = marks;
    checkOptions(PICTURE_OPTIONS, { startAt, goalAt, strokes });
    expect(readMarks(writeMarks(marks)), address).toEqual(marks);
    strokesRead += strokes.length;
  }
  expect(strokesRead).toBeGreaterThan(RUNS);
}, 600_000);
