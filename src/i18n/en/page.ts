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
};
