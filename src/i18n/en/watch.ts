// The studio's Watch, with each algorithm in two sentences.

export const watch = {
  show: "What to watch",
  modes: { build: "Build", race: "Race", compare: "Compare" },
  generators: "Generators",
  solvers: "Solvers",
  course: "Maze",
  courses: { mud: "Loops and mud", loops: "Loops", perfect: "One way" },
  lessons: {
    mud: "A step into mud costs 5. BFS counts steps and wades through; Dijkstra and A* count cost and go around, and A* visits fewer cells because it knows where the goal lies.",
    loops: "Loops give many ways through. BFS, Dijkstra and A* each find a shortest one; the others settle for any.",
    perfect: "With only one way through, all find the same one. They differ in how much of the maze they visit first.",
  },
  playback: "Playback",
  play: "Play",
  pause: "Pause",
  reverse: "Play backward",
  first: "To the beginning",
  last: "To the end",
  stepBack: "Step back",
  stepOn: "Step forward",
  step: "Step",
  speed: "Speed",
  position: (beat: string, length: string) => `${beat} of ${length}`,
  pace: (beats: string) => `${beats} a second`,
  head: "Current cell",
  active: "Stack or frontier",
  frontier: "Frontier",
  untouched: "Not yet carved",
  visited: "Visited",
  mud: "Mud",
  filled: "Filled in",
  pieces: "Separate pieces",
  built: "Walls built",
  carved: "Cells carved",
  moves: "Moves",
  cellsVisited: "Cells visited",
  steps: "Steps",
  cost: "Cost",
  gaveUp: "Went in a circle",
  statistics: {
    deadEnds: "Dead ends",
    junctions: "Junctions",
    steps: "Steps through",
    decisions: "Decisions",
    difficultyScore: "Difficulty score",
  },
  measured: (samples: number) => `Each figure is the mean of ${samples} mazes of this size, measured just now.`,
  saveAnimation: "Save as an animation",
  animating: "Drawing the animation…",
  measuring: "Measuring…",
  generatorIdeas: {
    backtracker:
      "Wander into untouched cells, keeping the way back on a stack, and back up only when stuck. That gives long, winding passages and few dead ends.",
    prim: "Pick any cell on the frontier around the maze, and join it to a neighbor that is already in. The maze grows like a crystal, with many short dead ends.",
    kruskal:
      "Take the walls in random order, and remove each one that parts two separate pieces. Islands form everywhere and merge, which leaves an even texture.",
    wilson:
      "Walk at random from outside until you meet the maze, rubbing out each loop, then carve that walk. It starts slowly, and makes every possible maze equally likely.",
    "aldous-broder":
      "Walk at random for as long as it takes, and carve whenever you enter a cell for the first time. Every maze is equally likely, but the last few cells take an age to find.",
    "hunt-and-kill":
      "Wander into untouched cells until stuck, then hunt for an untouched cell beside the maze and go on from there. It needs no stack, and leaves the fewest dead ends.",
    "growing-tree":
      "Keep a list of active cells, pick one, and carve on from it until it has no untouched neighbor. Picking the newest acts like the backtracker, and picking any acts much like Prim.",
    eller:
      "Work a row at a time, joining some neighbors and sending each connected group down at least once. Only one row is ever remembered, so the maze can be of any length.",
    division:
      "Split an open room by a wall with one door, then do the same in both halves. It adds walls where the others remove them, and leaves long straight ones.",
    sidewinder:
      "Carve east in a run, then end the run by opening north from one of its cells. The top row is one passage, and the way up never meets a dead end.",
    "binary-tree":
      "Each cell opens one of the same two sides, by the toss of a coin. It remembers nothing at all, and pays for that with a strong diagonal grain.",
  },
  solverIdeas: {
    bfs: "Spreads out one step at a time. It finds the fewest steps, but is blind to mud.",
    astar: "Goes on where cost so far plus distance left is least. It finds the cheapest way, and looks at less.",
    dijkstra: "Always goes on from the cheapest cell so far. It finds the cheapest way, but spreads in all directions.",
    dfs: "Follows one passage to its end before it tries another. It takes the first way that it runs into.",
    "wall-follower": "Keeps one hand on the wall. It needs no memory, but a loop can defeat it.",
    "dead-end-filling":
      "Fills each dead end back to its fork. What is left is the way and any loops, which it then searches.",
  },
  workingSets: {
    backtracker: "Stack",
    prim: "Frontier",
    wilson: "Walk",
    "growing-tree": "Active cells",
    eller: "Row",
    sidewinder: "Run",
  } as Partial<Record<string, string>>,
};
