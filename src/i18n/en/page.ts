// The words that a printed page brings with it.

export const page = {
  maze: (number: number) => `Maze ${number}`,
  answers: "Answers",
  name: "Name",
  date: "Date",
  start: "Start",
  finish: "Finish",
  scan: "Scan to play",
  noWay: "No way through",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",

  // Each puzzle's rule, by its name.
  keys: "A door opens once you have picked up the key of its shape. You keep every key.",
  switches: "Dotted gates are open and barred ones shut. Each step onto a lever swaps them. Arrows are one-way.",
  ice: "You slide until you hit a wall, and only then can you turn. Slide over the finish to win.",
  "no-left-turn": "Go straight on or turn right, never left. Turn back only where you can do neither.",
  minotaur:
    "Step or wait. The Minotaur then steps toward you twice, sideways if he can, or else up or down. Finish without being caught.",
};
