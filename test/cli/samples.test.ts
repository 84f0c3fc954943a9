// Runs a folder's expected.tsv through the command: always our own, and also those that MAZEWRIGHT_SAMPLES lists.

import { readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { mazewright, ROOT } from "../support/command.ts";

const folders = [
  join(ROOT, "test/fixtures/samples"),
  join(ROOT, "test/fixtures/reported"),
  ...(process.env.MAZEWRIGHT_SAMPLES ?? "").split(delimiter).filter(Boolean),
];

describe.each(folders)("%s", (folder) => {
  const lines = readFileSync(resolve(folder, "expected.tsv"), "utf8").trimEnd().split("\n").slice(1);

  test.each(lines.map((line) => line.split("\t")))(
    "%s gives its known answer",
    (path, rows, cols, unit, options, steps, must) => {
      const { status, stdout, stderr } = mazewright([
        "solve",
        resolve(folder, path),
        ...(options === "-" ? [] : options.split(" ")),
        "--json",
      ]);
      if (must === "refuse" || (status === 2 && must === "read-or-refuse")) {
        return expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .{20,}\n$/)]);
      }
      expect(status, stderr).toBe(steps === "none" ? 1 : 0);
      expect(JSON.parse(stdout)).toMatchObject({
        rows: Number(rows),
        cols: Number(cols),
        unit,
        steps: steps === "none" ? null : Number(steps),
      });
    },
  );
});
