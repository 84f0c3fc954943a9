import { MazeError, parseText, piecesOf } from "../../src/index.ts";

export const RULE_NAMES = ["keys", "switches", "ice", "no-left-turn", "minotaur"] as const;

export function typed(rules, drawing: string) {
  return parseText(drawing.replace(/^\n/, "").replace(/^ +(?=[+|])/gm, ""), { rules });
}

/** The key of the refusal, if there is one. */
export function refusalOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    if (error instanceof MazeError) return error.reason.key;
    throw error;
  }
  return undefined;
}

/** All that makes a puzzle, whatever the order of its pieces and whichever way its doors are given. */
export function essenceOf(maze) {
  const pieces = piecesOf(maze).map(({ kind, at, to, group }) => {
    const places = [at, to].map((place) => JSON.stringify(place));
    return [kind, group, ...(kind === "one-way" ? places : places.sort((a, b) => a.localeCompare(b)))].join();
  });
  const { rules, start, goals, open } = maze;
  return { rules, start, goals, walls: open.join(), pieces: pieces.sort((a, b) => a.localeCompare(b)) };
}

const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/**
 * The rules once more, written from the manual with positions and public calls alone. Gives the fewest turns that win,
 * and whether a position can be reached from which none do.
 */
export function playEveryWay(maze) {
  const pieces = piecesOf(maze);
  const same = (a, b) => a && b && a.row === b.row && a.col === b.col && a.floor === b.floor;
  const beside = ({ row, col }, way) => ({ row: row + STEPS[way][0], col: col + STEPS[way][1] });
  const isOpen = (at, way) => maze.has(beside(at, way)) && maze.isOpen(at, beside(at, way));
  const isGoal = (at) => maze.goals.some((goal) => same(goal, at));
  const openWays = (at) => [0, 1, 2, 3].filter((way) => isOpen(at, way));
  const between = (from, to) =>
    pieces.filter((one) => (same(one.at, from) && same(one.to, to)) || (same(one.at, to) && same(one.to, from)));
  const lying = (at) => pieces.filter((one) => !one.to && same(one.at, at));
  const chase = (him, at) => {
    const wanted = [him.col < at.col && 1, him.col > at.col && 3, him.row < at.row && 2, him.row > at.row && 0];
    const way = wanted.find((one) => one !== false && isOpen(him, one));
    return way === undefined ? him : beside(him, way);
  };
  const movesOf = {
    keys: ({ at, held = 0 }) =>
      maze
        .exits(at)
        .filter((to) => between(at, to).every(({ group }) => held & (1 << group)))
        .map((to) => ({ at: to, held: lying(to).reduce((all, { group }) => all | (1 << group), held) })),
    switches: ({ at, open = 0 }) =>
      maze
        .exits(at)
        .filter((to) => between(at, to).every((one) => (one.kind === "gate" ? one.group === open : same(one.at, at))))
        .map((to) => ({ at: to, open: open ^ lying(to).length })),
    ice: ({ at }) =>
      openWays(at).map((way) => {
        let to = beside(at, way);
        while (!isGoal(to) && isOpen(to, way)) to = beside(to, way);
        return { at: to };
      }),
    "no-left-turn"({ at, facing }) {
      const ways = openWays(at).filter((way) => facing === undefined || way === facing || way === (facing + 1) % 4);
      return (ways.length > 0 ? ways : [(facing + 2) % 4]).map((way) => ({ at: beside(at, way), facing: way }));
    },
    minotaur: ({ at, him = pieces[0].at }) =>
      [at, ...maze.exits(at)]
        .map((to) => ({ at: to, him: chase(chase(him, to), to) }))
        .filter((to) => !same(to.at, to.him)),
  }[maze.rules];

  const found = new Map([["start", { state: { at: maze.start }, turns: 0, sources: [] }]]);
  for (const [name, { state, turns }] of found) {
    for (const next of isGoal(state.at) ? [] : movesOf(state)) {
      const key = JSON.stringify(next);
      if (!found.has(key)) found.set(key, { state: next, turns: turns + 1, sources: [] });
      found.get(key).sources.push(name);
    }
  }
  const winning = new Set([...found.keys()].filter((name) => isGoal(found.get(name).state.at)));
  const fewest = Math.min(...[...winning].map((name) => found.get(name).turns));
  for (const name of winning) for (const source of found.get(name).sources) winning.add(source);
  return { fewest, hasTraps: winning.size < found.size };
}
