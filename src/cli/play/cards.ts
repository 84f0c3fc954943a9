// The cards that lie over the maze: a win, the pause, the keys and the levels.

import type { Game } from "../../game/game.ts";
import { LEVELS, type Level } from "../../game/levels.ts";
import type { Outcome } from "../../game/outcome.ts";
import type { Records } from "../../game/records.ts";
import type { Review } from "../../game/review.ts";
import { starRule } from "../../game/stars.ts";
import { formatStars, formatTime, gameWords } from "../../game/words.ts";
import { widthOf, type Box, type Frame, type Line, type Span } from "./frame.ts";
import type { Style } from "./palette.ts";

export const WORDS = gameWords();

export const SOFT: Style = { color: "soft" };
export const GOLD: Style = { color: "gold" };
export const BOLD: Style = { isBold: true };

export interface Card {
  readonly title: string;
  readonly lines: readonly Line[];
}

/** A terminal has no way to show other grids, or a view from within. */
export function canShow({ options, isFirstPerson }: Level): boolean {
  return (options.grid ?? "square") === "square" && !isFirstPerson;
}

export const SHOWN_LEVELS = LEVELS.filter(canShow);

/** The rows of a box that a card's frame takes. */
const FRAME_ROWS = 2;

export function cardWidth({ title, lines }: Card): number {
  return Math.max(title.length + 2, ...lines.map(widthOf)) + 6;
}

/** In the middle of a box. Where that is too low, the blank lines go first. */
export function drawCard(frame: Frame, box: Box, card: Card): void {
  const padded = [[], ...card.lines, []];
  const room = box.height - FRAME_ROWS;
  const lines = [padded, card.lines].find(({ length }) => length <= room) ?? card.lines.filter(widthOf).slice(0, room);
  const inner = cardWidth(card) - 2;
  const left = box.left + Math.max(0, (box.width - inner - 2) >> 1);
  const top = box.top + ((room - lines.length) >> 1);
  const edge: Style = { color: "faint" };
  const heading: Line = [
    ["╭─", edge],
    [` ${card.title} `, { ...GOLD, ...BOLD }],
    [`${"─".repeat(inner - card.title.length - 3)}╮`, edge],
  ];
  const body = lines.map((line): Line => [["│  ", edge], ...line, [`${" ".repeat(inner - 2 - widthOf(line))}│`, edge]]);
  [heading, ...body, [[`╰${"─".repeat(inner)}╯`, edge]] as Line].forEach((line, row) => {
    frame.putLine(left, top + row, line, { on: "card" });
  });
}

export const PAUSE_CARD: Card = {
  title: "Paused",
  lines: [[["The clock has stopped."]], [["Move, or press P, to go on.", SOFT]]],
};

export const UNRANKED = {
  helped: "With a hint: one star, no record.",
  fromAbove: "Seen from above: one star, no record.",
  retry: "On a retry: one star, no record.",
};

export function winCard({ maze }: Game, outcome: Outcome, review: Review): Card {
  const { time, steps, cost, cheapest, stars, previous, streak, lead, unranked } = outcome;
  const row = (name: string, value: string | number, note: Span = [""]): Line => [
    [name.padEnd(10), SOFT],
    [String(value).padEnd(9), BOLD],
    note,
  ];
  const note = (isRecord: boolean, best: string | number | undefined): Span =>
    isRecord ? ["New record", GOLD] : [best === undefined ? "" : `best ${best}`, SOFT];
  const lost = review.detours[0]?.lost;
  const remarks = [
    lead !== undefined && describeRace(lead),
    streak > 0 && `Daily streak: ${streak} ${streak === 1 ? "day" : "days"}.`,
    lost ? `Your worst detour cost ${maze.costs ? lost : WORDS.steps(lost)}.` : "Not a step wasted.",
    unranked && UNRANKED[unranked],
  ];
  return {
    title: "Solved",
    lines: [
      [[formatStars(stars).split("").join(" "), GOLD]],
      [],
      row("Time", formatTime(time, true), note(outcome.isBestTime, previous?.time && formatTime(previous.time, true))),
      row("Steps", steps, note(outcome.isFewestSteps, previous?.steps)),
      ...(maze.costs ? [row("Cost", cost), row("Cheapest", cheapest)] : [row("Shortest", cheapest)]),
      [],
      ...remarks.flatMap((remark): Line[] => (remark ? [[[remark]]] : [])),
      [[starRule(cheapest, maze.costs !== undefined, WORDS), SOFT]],
    ],
  };
}

function describeRace(lead: number): string {
  if (lead === 0) return "A dead heat with the ghost.";
  return `${lead > 0 ? "You beat the ghost" : "The ghost won"} by ${formatTime(Math.abs(lead), true)}.`;
}

const HELP = [
  ["Arrows WASD HJKL", "move one cell"],
  ["with Shift", "run to the next junction"],
  ["< > PgUp PgDn", "take the stairs ▲ ▼"],
  ["U  Backspace", "undo; it counts as a step"],
  ["I", "hint; again for more"],
  ["B", "show or hide the whole way"],
  ["R", "a new maze"],
  ["T", "try this maze again"],
  ["P  Space", "pause"],
  ["M", "levels and the daily maze"],
  ["F  Tab", "look at the next floor"],
  ["Z", "zoom in or out"],
  ["Q", "quit"],
];

export const HELP_CARD: Card = {
  title: "Keys",
  lines: [
    ...HELP.map(([keys, action]): Line => [[keys.padEnd(19), BOLD], [action]]),
    [],
    [["A hint or a retry earns one star and no record.", SOFT]],
  ],
};

/** Entry 0 is the daily maze; `SHOWN_LEVELS` follow. The list scrolls to keep `chosen` within `height`. */
export function levelsCard(records: Records, today: string, chosen: number, height: number): Card {
  const entries = [
    { name: "    Daily maze", best: records.daily[today] },
    ...SHOWN_LEVELS.map(({ number, key }) => ({
      name: `${String(number).padStart(2)}  ${WORDS.levels[key][0]}`,
      best: records.levels[number],
    })),
  ];
  const lines = entries.map(({ name, best }, index): Line => {
    const time = best?.time === undefined ? "" : formatTime(best.time, true);
    const steps = best?.steps === undefined ? "" : WORDS.steps(best.steps);
    return [
      [index === chosen ? "● " : "  ", { color: "thread" }],
      [name.padEnd(20), index === chosen ? { color: "thread", isBold: true } : {}],
      [formatStars(best?.stars ?? 0), best ? GOLD : { color: "faint" }],
      [time.padStart(9) + steps.padStart(11), SOFT],
    ];
  });
  const room = Math.max(1, height - FRAME_ROWS);
  const first = Math.max(0, Math.min(chosen - (room >> 1), lines.length - room));
  return { title: "Levels", lines: lines.slice(first, first + room) };
}
