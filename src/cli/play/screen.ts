// The whole screen: a status line, the maze or a card, a message, and the keys that matter now.

import { dateOf } from "../../game/daily.ts";
import type { Game } from "../../game/game.ts";
import { recordOf } from "../../game/outcome.ts";
import type { Records } from "../../game/records.ts";
import { starRule } from "../../game/stars.ts";
import { ideaOf } from "../../game/status.ts";
import { exitsOf } from "../../game/steering.ts";
import { formatTime } from "../../game/words.ts";
import {
  BOLD,
  canShow,
  cardWidth,
  drawCard,
  GOLD,
  HELP_CARD,
  levelsCard,
  PAUSE_CARD,
  SOFT,
  UNRANKED,
  winCard,
  WORDS,
} from "./cards.ts";
import { widthOf, type Box, type Frame, type Line } from "./frame.ts";
import { STRANDS } from "./scene.ts";
import type { Session } from "./session.ts";

const SMALLEST = { width: 20, height: 7 };
/** A level's idea is shown for this many steps, and then the rule for stars. */
const STEPS_WITH_IDEA = 6;
const CARD_GAP = 4;

export function drawScreen(frame: Frame, session: Session, records: Records, now: number): void {
  const { width, height } = frame;
  if (width < SMALLEST.width || height < SMALLEST.height) {
    ["Window too small", "Q quits"].forEach((text, row) => frame.put(0, row, text));
    return;
  }
  const { view, notice, page } = session;
  const message = messageOf(session, records);
  // Where the maze needs the message's row, the message moves up into the status line.
  const isTight = !notice && page !== "levels" && view.gainsByRow({ left: 0, top: 1, width, height: height - 3 });
  const lines = notice ? wrap(notice, width - 2).slice(0, height >> 2) : isTight ? [] : [message];
  const box = { left: 0, top: 1, width, height: height - 2 - lines.length };
  drawMiddle(frame, box, session, records, now);
  drawStatus(frame, session, isTight ? message : [], now);
  lines.forEach((line, index) => {
    frame.putLine(Math.max(1, (width - widthOf(line)) >> 1), box.top + box.height + index, line);
  });
  drawKeys(frame, keysOf(session, box));
}

function drawMiddle(frame: Frame, box: Box, session: Session, records: Records, now: number): void {
  const { game, view, win, page } = session;
  if (page === "help") return drawCard(frame, box, HELP_CARD);
  if (page === "levels")
    return drawCard(frame, box, levelsCard(records, dateOf(new Date()), session.chosen, box.height));
  if (game.run.isPaused) return drawCard(frame, box, PAUSE_CARD);
  const seconds = Math.ceil(game.run.countdown(now) / 1000);
  if (seconds > 0) return drawCard(frame, box, { title: "Get ready", lines: [[[String(seconds).padStart(6), BOLD]]] });
  if (!win || page === "review") return view.draw(frame, box, now, win?.review);

  // The card stands beside the maze where there is room, and else over it.
  const card = winCard(game, win.outcome, win.review);
  const [mazeWidth, width] = [view.widthIn(box), cardWidth(card)];
  const left = (box.width - mazeWidth - CARD_GAP - width) >> 1;
  view.draw(frame, left < 0 ? box : { ...box, left, width: mazeWidth }, now, win.review);
  drawCard(frame, left < 0 ? box : { ...box, left: left + mazeWidth + CARD_GAP, width }, card);
}

function drawStatus(frame: Frame, { game, view }: Session, message: Line, now: number): void {
  const { maze, run, mode } = game;
  const figures: Line = [
    [maze.floors > 1 ? `floor ${view.floor + 1}/${maze.floors}   ` : "", SOFT],
    [maze.costs ? `cost ${run.cost}   ` : ""],
    [`${WORDS.steps(run.steps)}   `],
    [`${formatTime(run.elapsed(now))} `, BOLD],
  ];
  const name: Line = [[` ${mode.label(WORDS)}`, { color: "thread", isBold: true }]];
  const full: Line = [...name, [`  ${mode.title?.(WORDS) ?? `${maze.rows}×${maze.cols}`}`]];
  const withMessage = message.length > 0 ? [full, name].map((line): Line => [...line, ["   "], ...message]) : [];
  const room = frame.width - widthOf(figures);
  frame.put(0, 0, " ".repeat(frame.width), { on: "card" });
  frame.putLine(0, 0, [...withMessage, full, name].find((line) => widthOf(line) < room) ?? [], { on: "card" });
  frame.putLine(room, 0, figures, { on: "card" });
}

function messageOf({ game, win, page }: Session, records: Records): Line {
  const { maze, run, mode, best } = game;
  if (page === "levels") return [["The other levels need a browser: mazewright web", SOFT]];
  if (page === "help" || run.isPaused) return [];
  if (win) return win.review.detours.length > 0 ? REVIEW_LEGEND : [];
  if (game.canTakeBack && run.steps === 0) return [["U goes back to your last run.", SOFT]];
  const stairs = exitsOf(maze, run.cell).flatMap(({ direction }) =>
    direction === "upstairs" ? ["▲ Press < to go up."] : direction === "downstairs" ? ["▼ Press > to go down."] : [],
  );
  if (stairs.length > 0) return [[stairs.join("   "), { color: "sky" }]];
  if (mode.isDaily && recordOf(game, records)) return [["You have solved this one. C copies your result.", SOFT]];
  if (game.unranked) return [[UNRANKED[game.unranked], SOFT]];
  const idea = ideaOf(game, WORDS);
  if (idea && run.steps < STEPS_WITH_IDEA) return [[idea]];
  return [[starRule(best.cost, maze.costs !== undefined, WORDS), SOFT]];
}

const REVIEW_LEGEND: Line = [
  ["───", STRANDS.best],
  [" best way    ", SOFT],
  ["× ×", STRANDS.worst],
  [" worst detour    ", SOFT],
  ["· ·", STRANDS.strayed],
  [" other detours", SOFT],
];

/** Each is a key and what it does. Where the line is short, those just before the last two go first. */
function keysOf({ game, view, win, page }: Session, box: Box): string[] {
  if (page === "levels") return ["↑↓ choose", "Enter play", "Esc back", "Q quit"];
  if (page === "help") return ["Esc back", "Q quit"];
  if (win) {
    const review = page === "review" ? "V result" : "V review";
    return [`Enter ${nextName(game)}`, review, "C copy", "T retry", "M levels", "R new", "? keys", "Q quit"];
  }
  const floors = game.maze.floors > 1 ? ["F floors"] : [];
  const zoom = view.canZoom(box) ? ["Z zoom"] : [];
  return [
    "←↑↓→ move",
    "Shift run",
    "B way",
    "R new",
    ...floors,
    "I hint",
    ...zoom,
    "M levels",
    "U undo",
    "T retry",
    "P pause",
    "? keys",
    "Q quit",
  ];
}

function nextName(game: Game): string {
  const level = game.mode.next?.(canShow);
  return level ? `level ${level.id}` : "new maze";
}

function drawKeys(frame: Frame, keys: string[]): void {
  while (keys.length > 2 && keys.join("  ").length + 2 > frame.width) keys.splice(-3, 1);
  const line = keys.flatMap((entry): Line => {
    const space = entry.indexOf(" ");
    return [
      [entry.slice(0, space), BOLD],
      [`${entry.slice(space)}  `, SOFT],
    ];
  });
  frame.put(0, frame.height - 1, " ".repeat(frame.width), { on: "card" });
  frame.putLine((frame.width - widthOf(line) + 2) >> 1, frame.height - 1, line, { on: "card" });
}

function wrap(text: string, width: number): Line[] {
  const pieces = text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, "g")) ?? [];
  return pieces.map((piece) => [[piece, GOLD]]);
}
