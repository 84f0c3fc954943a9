// The words of a book's own pages and of its cover.

export const book = {
  untitled: "Mazes",
  anyWay: "Can you find the way?",
  forChildren: (count: number, ages: string) => `${count} ${count === 1 ? "maze" : "mazes"} for ${ages}`,
  ages: (from: number, to: number) => (from === to ? `age ${from}` : `ages ${from}–${to}`),
  forAdults: (count: number) => `${count} ${count === 1 ? "maze" : "mazes"} for quiet hours`,
  mazes: (count: number) => `${count} ${count === 1 ? "maze" : "mazes"}`,
  mazesBadge: "mazes",
  agesBadge: "ages",

  copyright: (year: number, author: string) => `Copyright © ${year} ${author}`,
  rights:
    "All rights reserved. No part of this book may be reproduced without written permission, except for use at home or in one classroom.",
  isbn: (isbn: string) => `ISBN ${isbn}`,
  belongsTo: "This book belongs to",
  drawYourself: "Draw yourself here!",
  contents: "Contents",
  howToPlay: "How to play",
  rulesForChildren:
    "Start at the arrow that points into the maze, and draw a line all the way to the picture at the end. No crossing the walls! If you get stuck, go back and try another way.",
  rulesForAdults: "Enter at the arrow, and find the way out or to the center. A pencil is kinder than a pen.",
  part: (number: number) => `Part ${number}`,
  level: (number: number) => `Level ${number}`,
  colorAStar: "Color a star for every maze that you solve!",
  number: (number: number) => `No. ${number}`,
  page: (number: number) => `Page ${number}`,
  mazeOnPage: (maze: number, page: number) => `Maze ${maze} · page ${page}`,
  colorMe: "Time to color!",
  drawYourOwn: "Draw your own maze!",
  yourOwn: "A Maze of Your Own",

  certificate: "Certificate",
  champion: "Maze Champion",
  awardedTo: "This award goes to",
  forSolving: (count: number) => `for finding the way through ${count === 1 ? "the maze" : `all ${count} mazes`}!`,
  signed: "Signed",

  invitation: "Grab a pencil and find the way!",
  blurbForChildren:
    "Every page is a little story, and a friend in it needs your help. The mazes start easy and grow with you, one small step at a time.",
  blurbForAdults:
    "Put the day aside and follow a single line. These mazes begin gently and deepen page by page, with long false trails and one true way through.",
  withAnswers: "All the answers are at the back.",
};

/** The titles of the sections that a book is dealt in. */
export const stages = {
  "first-steps": "First Steps",
  "on-our-way": "On Our Way",
  "twists-and-turns": "Twists and Turns",
  "brave-explorers": "Brave Explorers",
  "maze-masters": "Maze Masters",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
};
