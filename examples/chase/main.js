// Draws the chase and takes the keys. Run it with: npm run example:chase

import { Chase } from "./chase.js";

const MILLISECONDS_A_MOVE = 280;
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const OUTCOMES = { caught: "The monster caught you.", escaped: "You escaped!" };

const chase = new Chase(new URLSearchParams(location.search).get("seed") ?? undefined);
const { level } = chase;
const find = (selector) => document.querySelector(selector);
const box = ({ row, col, rows = 1, cols = 1 }) => `M${col} ${row}h${cols}v${rows}h${-cols}z`;

const floor = level.tiles.flatMap((line, row) => line.flatMap((tile, col) => (tile === 0 ? { row, col } : [])));
find("svg").setAttribute("viewBox", `0 0 ${level.cols} ${level.rows}`);
find("#floor").setAttribute("d", floor.map(box).join(""));
find("#rooms").setAttribute("d", level.rooms.map(box).join(""));
find("#exit").setAttribute("d", `M${level.goal.col} ${level.goal.row + 1}v-.33h.33v-.34h.34v-.33h.33v1z`);
find("#doors").innerHTML = level.doors
  .map(({ row, col }) => `<rect x="${col + 0.1}" y="${row + 0.1}" width="0.8" height="0.8" />`)
  .join("");

function draw() {
  const { route, outcome, blows } = chase;
  for (const name of ["player", "monster"]) {
    find(`#${name}`).style.translate = `${chase[name].col + 0.5}px ${chase[name].row + 0.5}px`;
  }
  level.doors.forEach((door, i) => find("#doors").children[i].classList.toggle("shut", chase.router.isBlocked(door)));
  find("#route").setAttribute("points", Array.from(route.path, ({ row, col }) => [col + 0.5, row + 0.5]).join(" "));
  find("#status").textContent =
    OUTCOMES[outcome] ??
    (blows > 0
      ? "The monster is breaking down a door!"
      : `The monster is ${route.steps} step${route.steps > 1 ? "s" : ""} away.`);
}

function press(key) {
  if (key === " ") chase.useDoor();
  else chase.movePlayer(...MOVES[key]);
  draw();
}

addEventListener("keydown", (event) => {
  if (event.key !== " " && !(event.key in MOVES)) return;
  event.preventDefault();
  press(event.key);
});
for (const button of document.querySelectorAll("button")) button.onclick = () => press(button.dataset.key);
setInterval(() => {
  chase.moveMonster();
  draw();
}, MILLISECONDS_A_MOVE);
draw();
