// The whole screen: a status line, the maze or a card, a message, and the keys that matter now.
//
//     status                 status
//          maze              maze   message      where the maze needs
//        message             maze                the two bottom rows
//          keys              maze   keys

import { sayNews } from "../../game/news.ts";
import { recordOf } from "../../game/outcome.ts";
import type { Records } from "../../game/records.ts";
import { starRule } from "../../game/stars.ts";
import { ideaOf } from "../../game/status.ts";
import { exitsOf, isStairs } from "../../game/steering.ts";
import { canWait, isTurnByTurn } from "../../game/travel.ts";
import { formatTime } from "../../game/words.ts";
import { cardWidth, countdownCard, drawCard, helpCard, levelsCard, PAUSE_CARD, winCard } from "./cards.ts";
import type { Rectangle, Frame } from "./frame.ts";
import { BOLD, flow, GOLD, lineWidth, SOFT, type Line } from "./lines.ts";
import { KEY_LETTERS, legendOf } from "./pieces.ts";
import { STRANDS } from "./scene.ts";
import type { Session } from "./session.ts";
import { WORDS } from "./words.ts";

const SMALLEST = { width: 20, height: 7 };
/** A level's idea is shown for this many steps, and then the rule for stars. */
const STEPS_WITH_IDEA = 6;
/** Between the maze and what stands beside it. */
const GAP = 3;
/** Of the column beside the maze. */
const SIDE_WIDTH = { least: 16, most: 24 };
/** One row holds any of the game's messages from this width on. */
const WIDE = 76;

export function drawScreen(frame: Frame, session: Session, records: Records, now: number): void {
  const { width, height } = frame;
  if (width < SMALLEST.width || height < SMALLEST.height) {
    [WORDS.tooSmall, `Q ${WORDS.keys.quit}`].forEach((text, row) => frame.put(0, row, text));
    return;
  }
  const { game, view, notice, page, win } = session;
  const message: Line[] = notice ? [[[notice, GOLD]]] : messageOf(session, records);
  const lines = flow(message, width - 2, GAP).slice(0, height >> 2);
  // The rows are kept whatever the message is, so that the maze does not jump.
  const messageRows = Math.max(lines.length, Math.min(height >> 2, Math.ceil(WIDE / width)));
  const box = { left: 0, top: 1, width, height: height - 2 - messageRows };
  const tall = { ...box, width: width - SIDE_WIDTH.least - GAP - 2, height: height - 1 };
  const showsMaze = page === "review" || (page === "maze" && !win && !game.run.isPaused && !game.run.countdown(now));

  if (showsMaze && !notice && view.gainsBy(box, tall)) {
    const mazeWidth = view.widthIn(tall);
    const sideWidth = Math.min(SIDE_WIDTH.most, width - mazeWidth - GAP - 2);
    const left = (width - mazeWidth - GAP - sideWidth) >> 1;
    view.draw(frame, { ...tall, left, width: mazeWidth }, now, win?.review);
    const side = { left: left + mazeWidth + GAP, top: 2, width: sideWidth, height: height - 3 };
    drawSide(frame, side, message, keysOf(session, tall));
  } else {
    drawMiddle(frame, box, session, records, now);
    lines.forEach((line, row) => frame.putLine((width - lineWidth(line)) >> 1, box.top + box.height + row, line));
    drawKeys(frame, keysOf(session, box));
  }
  drawStatus(frame, session, now);
}

function drawMiddle(frame: Frame, box: Rectangle, session: Session, records: Records, now: number): void {
  const { game, view, win, page } = session;
  if (page === "help") return drawCard(frame, box, helpCard(box));
  if (page === "levels") return drawCard(frame, box, levelsCard(session.menu, session.chosen, records, box));
  if (game.run.isPaused) return drawCard(frame, box, PAUSE_CARD);
  const seconds = Math.ceil(game.run.countdown(now) / 1000);
  if (seconds > 0) return drawCard(frame, box, countdownCard(seconds));
  if (!win || page === "review") return view.draw(frame, box, now, win?.review);

  // The card stands beside the maze where there is room, and else over it.
  const card = winCard(game, win.outcome, win.review, box);
  const [mazeWidth, width] = [view.widthIn(box), cardWidth(card, box)];
  const left = (box.width - mazeWidth - GAP - width) >> 1;
  view.draw(frame, left < 0 ? box : { ...box, left, width: mazeWidth }, now, win.review);
  drawCard(frame, left < 0 ? box : { ...box, left: left + mazeWidth + GAP, width }, card);
}

/** Where the line is short, the title goes first, then the name, then the figures from the left. */
function drawStatus(frame: Frame, { game, view }: Session, now: number): void {
  const { maze, run, mode } = game;
  let figures: Line = [
    [maze.floors > 1 ? `${WORDS.floorOf(view.floor + 1, maze.floors)}   ` : "", SOFT],
    [maze.costs ? `${WORDS.costSoFar(run.cost)}   ` : ""],
    [`${WORDS.steps(run.steps)}   `],
    [`${formatTime(run.elapsed(now))} `, BOLD],
  ];
  while (lineWidth(figures) > frame.width) figures = figures.slice(1);
  const name: Line = [[` ${mode.label(WORDS)}`, { color: "thread", isBold: true }]];
  const full: Line = [...name, [`  ${mode.title?.(WORDS) ?? `${maze.rows}×${maze.cols}`}`]];
  const room = frame.width - lineWidth(figures);
  frame.put(0, 0, " ".repeat(frame.width), { on: "card" });
  frame.putLine(0, 0, [full, name].find((line) => lineWidth(line) + GAP <= room) ?? [], { on: "card" });
  frame.putLine(room, 0, figures, { on: "card" });
}

/** Its parts, which may each get a line. */
function messageOf({ game, win, page }: Session, records: Records): Line[] {
  const { maze, run, mode, best } = game;
  const soft = (text: string): Line[] => [[[text, SOFT]]];
  if (page === "levels") return soft(WORDS.otherLevels);
  if (page === "help") return legendOf(maze);
  if (run.isPaused) return [];
  if (win) return win.review.detours.length > 0 ? REVIEW_LEGEND : [];
  const news = maze.rules && sayNews(game, WORDS, KEY_LETTERS);
  if (news) return [[[news, GOLD]]];
  const stairs = exitsOf(maze, run.cell).flatMap(({ direction }): Line[] =>
    isStairs(direction) ? [[[WORDS[direction], { color: "sky" }]]] : [],
  );
  if (stairs.length > 0) return stairs;
  const offer = game.canTakeBack ? [[[WORDS.canTakeBack]] as const] : [];
  if (mode.isDaily && recordOf(game, records)) return soft(WORDS.solvedBefore);
  if (game.unranked) return [...soft(WORDS.unranked(WORDS[game.unranked])), ...offer];
  if (offer.length > 0) return offer;
  const idea = ideaOf(game, WORDS);
  if (idea && run.steps < STEPS_WITH_IDEA) return [[[idea]]];
  return starRule(best.cost, maze.costs !== undefined, WORDS)
    .split(" · ")
    .flatMap(soft);
}

const REVIEW_LEGEND = (
  [
    ["───", STRANDS.best, WORDS.bestWay],
    ["× ×", STRANDS.worst, WORDS.worstDetour],
    ["· ·", STRANDS.strayed, WORDS.otherDetours],
  ] as const
).map(([sample, style, name]): Line => [
  [sample, style],
  [` ${name}`, SOFT],
]);

type KeyHint = readonly [key: string, does: string];

/** Where room is short, those just before the last two go first. */
function keysOf(session: Session, box: Rectangle): KeyHint[] {
  const { game, view, win, page } = session;
  const named = (hints: Partial<Record<keyof typeof WORDS.keys, string | false>>): KeyHint[] =>
    Object.entries(hints).flatMap(([name, key]) => (key ? [[key, WORDS.keys[name as keyof typeof hints]]] : []));
  if (page === "levels") return named({ choose: "↑↓", world: "←→", play: "Enter", back: "Esc", quit: "Q" });
  if (page === "help") return named({ back: "Esc", quit: "Q" });
  if (win) {
    const next = session.next?.label(WORDS).toLowerCase() ?? WORDS.keys.newMaze;
    const look = page === "review" ? { result: "V" } : { review: "V" };
    return [["Enter", next], ...named({ ...look, copy: "C", retry: "T", levels: "M", new: "R", keys: "?", quit: "Q" })];
  }
  return [
    ...named({ move: "←↑↓→", wait: canWait(game.maze) && "Space", undo: game.maze.rules && "U" }),
    ...named({
      run: !isTurnByTurn(game.maze) && "Shift",
      way: "B",
      new: "R",
      floors: game.maze.floors > 1 && "F",
      hint: "I",
    }),
    ...named({
      zoom: view.canZoom(box) && "Z",
      levels: "M",
      undo: !game.maze.rules && "U",
      retry: "T",
      pause: "P",
      keys: "?",
      quit: "Q",
    }),
  ];
}

function lineOfKey([key, does]: KeyHint): Line {
  return [
    [key, BOLD],
    [` ${does}`, SOFT],
  ];
}

function drawKeys(frame: Frame, keys: KeyHint[]): void {
  const lines = (): Line[] => flow(keys.map(lineOfKey), frame.width - 2, 2);
  while (keys.length > 2 && lines().length > 1) keys.splice(-3, 1);
  const [line] = lines();
  frame.put(0, frame.height - 1, " ".repeat(frame.width), { on: "card" });
  frame.putLine((frame.width - lineWidth(line)) >> 1, frame.height - 1, line, { on: "card" });
}

function drawSide(frame: Frame, box: Rectangle, message: readonly Line[], keys: KeyHint[]): void {
  const lines = flow(message, box.width, box.width).slice(0, box.height);
  lines.forEach((line, row) => frame.putLine(box.left, box.top + row, line));
  while (keys.length > 2 && lines.length + 1 + keys.length > box.height) keys.splice(-3, 1);
  const top = box.top + box.height - keys.length;
  keys.forEach((key, row) => frame.putLine(box.left, top + row, lineOfKey(key)));
}
