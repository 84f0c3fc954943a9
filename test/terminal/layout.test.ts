import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { formatRecords } from "../../src/game/records.ts";
import { LEVELS } from "../../src/game/levels.ts";
import { resolveSpec } from "../../src/generate/options.ts";
import { scratchFolder } from "../support/command.ts";
import { keysFromScreen, opened } from "./player.ts";
import { KEYS, recordsPath, writeInto, type GameTerminal } from "./pty.ts";

const SHOWN = LEVELS.flatMap(({ number, plan }) =>
  plan ? { number, ...plan, spec: resolveSpec(plan.options) } : [],
).filter(({ spec, isFirstPerson }) => spec.grid === "square" && !isFirstPerson);

/** Every row of the card ends with its right edge, in the same column. */
function expectWholeCard(game: GameTerminal) {
  const lines = game.lines();
  const card = lines.slice(
    lines.findIndex((line) => line.includes("╭─ ")),
    1 + lines.findLastIndex((line) => /╰─{9,}╯/.test(line)),
  );
  const rightEdges = card.map((line) => stringWidth(/^.*[╮│╯]/.exec(line)?.[0] ?? ""));
  expect([card.length > 2, new Set(rightEdges).size], game.screen()).toEqual([true, 1]);
}

describe.each(["en_US.UTF-8", "zh_CN.UTF-8"])("with LANG=%s", (LANG) => {
  test("at 80×24 each level shows all its rows or points to the rest, under a header whose parts stand apart", async () => {
    const game = await opened([], { env: { LANG } });
    for (const { number, spec, hasFog } of SHOWN) {
      if (number > 1) game.press(`mj${KEYS.enter}`);
      await game.until(() => new RegExp(`^(Level|第) ${number} `).test(game.title()), `level ${number}`);
      const [header, ...rest] = game.lines();
      expect(header).toMatch(new RegExp(`^ \\S+ ${number}( 关)?  \\S+( \\S+)* {3,}\\S.*\\d:\\d\\d *$`));
      expect(game.screen()).toMatch(/●[^]*Q (quit|退出)/);
      if (hasFog || spec.mask) continue;
      const wallRows = rest.filter((line) => /[━┃▄█]/.test(line)).length;
      const mustScroll = (spec.weave > 0 ? 2 : 1) * spec.rows + 1 > rest.length;
      if (mustScroll) expect(game.screen()).toContain(" ↓ ");
      else expect([spec.rows + 1, 2 * spec.rows + 1], game.screen()).toContain(wallRows);
    }
  });

  test.each([50, 30])("at %i columns the cards are whole", async (cols) => {
    const home = scratchFolder();
    const levels = { 17: { stars: 3, time: 754_000, steps: 127 } } as const;
    writeInto(recordsPath(home), formatRecords({ levels, daily: {}, puzzles: {} }));
    const game = await opened(["--level", "1"], { cols, home, env: { LANG } });
    const way = keysFromScreen(game);
    for (const [keys, text] of [
      ["m", cols === 50 ? /★★★ +12:34\.0/ : /☆☆☆/],
      ["m?", /WASD/],
      [way, /★ ★ ★/],
    ] as const) {
      game.press(keys);
      await game.sees(text);
      expectWholeCard(game);
    }
  });
});

test("in Chinese, a level from its start to its farewell has no English", async () => {
  const game = await opened(["--language", "zh", "--level", "1"]);
  const way = keysFromScreen(game);
  for (const [keys, text] of [
    ["p", "已暂停"],
    ["?", "走一格"],
    ["?m", "每日迷宫"],
    [`m${way}`, "新纪录"],
    [`${KEYS.enter}iq`, "要继续这个迷宫"],
  ]) {
    game.press(keys);
    await game.sees(text);
    const names = /Shift|Enter|Esc|Tab|PgUp|PgDn|[Mm]azewright( web| play)?|the shell|exit status/g;
    expect(game.screen().replace(names, "")).not.toMatch(/[a-z]{2}/);
  }
});
