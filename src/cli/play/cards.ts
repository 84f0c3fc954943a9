// The cards that lie over the maze: a win, the pause, the keys and the levels.

import type { Game } from "../../game/game.ts";
import { worldOf, type Mode } from "../../game/modes.ts";
import type { Outcome } from "../../game/outcome.ts";
import type { Records } from "../../game/records.ts";
import type { Review } from "../../game/review.ts";
import { starRule } from "../../game/stars.ts";
import { formatLead, ghostTime } from "../../game/status.ts";
import { formatStars, formatTime } from "../../game/words.ts";
import { widthOf } from "../text-width.ts";
import type { Rectangle, Frame } from "./frame.ts";
import { BOLD, GOLD, lineWidth, SOFT, table, wrapLine, type Line, type Span } from "./lines.ts";
import type { Style } from "./palette.ts";
import { WORDS } from "./words.ts";

export interface Card {
  readonly title: string;
  readonly lines: readonly Line[];
}

/** The rows that a card's frame takes, and the columns with a space inside it on each side. */
const FRAME = { rows: 2, cols: 4 };

/** With a second space on each side, if the box has room. */
export function cardWidth({ title, lines }: Card, box: Rectangle): number {
  return Math.min(box.width, Math.max(widthOf(title) + 2, ...lines.map(lineWidth)) + FRAME.cols + 2);
}

/** In the middle of a box. Where that is too low, the blank lines go first. */
export function drawCard(frame: Frame, box: Rectangle, card: Card): void {
  const width = cardWidth(card, box);
  const wrapped = card.lines.flatMap((line) => wrapLine(line, width - FRAME.cols));
  const room = box.height - FRAME.rows;
  const lines =
    [[[], ...wrapped, []], wrapped].find(({ length }) => length <= room) ?? wrapped.filter(lineWidth).slice(0, room);
  const left = box.left + ((box.width - width) >> 1);
  const top = box.top + ((room - lines.length) >> 1);
  const indent = Math.max(...lines.map(lineWidth)) + FRAME.cols + 2 > width ? 2 : 3;

  const edge: Style = { color: "faint", on: "card" };
  frame.put(left, top, `╭${"─".repeat(width - 2)}╮`, edge);
  frame.put(left + 2, top, ` ${card.title} `, { ...GOLD, ...BOLD, on: "card" });
  lines.forEach((line, row) => {
    frame.put(left, top + 1 + row, `│${" ".repeat(width - 2)}│`, edge);
    frame.putLine(left + indent, top + 1 + row, line, { on: "card" });
  });
  frame.put(left, top + 1 + lines.length, `╰${"─".repeat(width - 2)}╯`, edge);
}

export const PAUSE_CARD: Card = { title: WORDS.paused, lines: [[[WORDS.clockStopped]], [[WORDS.howToGoOn, SOFT]]] };

export function countdownCard(seconds: number): Card {
  return { title: WORDS.getReady, lines: [[[String(seconds).padStart(6).padEnd(11), BOLD]]] };
}

export function winCard({ maze, setup: { ghost } }: Game, outcome: Outcome, review: Review, box: Rectangle): Card {
  const { time, steps, cost, cheapest, stars, previous, streak, lead, unranked } = outcome;
  const row = (name: string, value: string | number, note: Span = [""]): Line => [
    [name, SOFT],
    [String(value), BOLD],
    note,
  ];
  const note = (isRecord: boolean, best: string | number | undefined): Span =>
    isRecord ? [WORDS.win.record, GOLD] : [best === undefined ? "" : WORDS.best(best), SOFT];
  const figures = [
    row(
      WORDS.win.time,
      formatTime(time, true),
      note(outcome.isBestTime, previous?.time && formatTime(previous.time, true)),
    ),
    ...(ghost ? [row(WORDS.ghostsTime, ghostTime(ghost, WORDS))] : []),
    row(WORDS.win.steps, steps, note(outcome.isFewestSteps, previous?.steps)),
    ...(maze.costs
      ? [row(WORDS.win.cost, cost), row(WORDS.win.cheapest, cheapest)]
      : [row(WORDS.win.shortest, cheapest)]),
  ];
  const lost = review.detours[0]?.lost;
  const remarks = [
    lead === 0 ? WORDS.win.tied : lead && (lead > 0 ? WORDS.win.won : WORDS.ghostWon)(formatLead(lead)),
    streak > 0 && WORDS.dailyStreak(streak),
    lost ? WORDS.detourCost(maze.costs ? lost : WORDS.steps(lost)) : WORDS.win.perfect,
    unranked && WORDS.unranked(WORDS[unranked]),
  ];
  return {
    title: WORDS.solved,
    lines: [
      [[formatStars(stars).split("").join(" "), GOLD]],
      [],
      ...table(figures, box.width - FRAME.cols),
      [],
      ...remarks.flatMap((remark): Line[] => (remark ? [[[remark]]] : [])),
      [[starRule(cheapest, maze.costs !== undefined, WORDS), SOFT]],
    ],
  };
}

export function helpCard(box: Rectangle): Card {
  const rows = WORDS.keysInFull.map(([keys, action]): Line => [[keys, BOLD], [action]]);
  return { title: WORDS.keysTitle, lines: [...table(rows, box.width - FRAME.cols), [], [[WORDS.helpCosts, SOFT]]] };
}

/** The list scrolls to keep the chosen one in the box. */
export function levelsCard(menu: readonly Mode[], chosen: number, records: Records, box: Rectangle): Card {
  const rows = menu.map((mode, index): Line => {
    const best = mode.records && records[mode.records][mode.id];
    const name = mode.isDaily
      ? `    ${mode.name === "puzzle" ? WORDS.dailyPuzzle : WORDS.dailyMaze}`
      : `${mode.id.padStart(2)}  ${mode.title?.(WORDS)}`;
    const world = worldOf(mode);
    const beginsWorld = world && world !== worldOf(menu[index - 1]);
    const { time, steps } = best ?? {};
    return [
      index === chosen ? [`● ${name}`, { color: "thread", isBold: true }] : [`  ${name}`],
      [formatStars(best?.stars ?? 0), best ? GOLD : { color: "faint" }],
      [time === undefined ? "" : formatTime(time, true).padStart(7), SOFT],
      [steps === undefined ? "" : (steps < 100 ? " " : "") + WORDS.steps(steps), SOFT],
      [beginsWorld ? WORDS.worlds().names[world][0] : "", { color: "sky" }],
    ];
  });
  const room = Math.max(1, box.height - FRAME.rows);
  const first = Math.max(0, Math.min(chosen - (room >> 1), rows.length - room));
  return { title: WORDS.levelsTitle, lines: table(rows, box.width - FRAME.cols).slice(first, first + room) };
}
