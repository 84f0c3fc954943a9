// Books, as a teacher and a publisher wait for them.

import { wait } from "./commands.ts";
import type { Result } from "./measure.ts";

const BOUND = "--count 60 --title Mazes --author Name --paper 8.5x11in --seed owl --cover cover.pdf";
const PDF = /%%EOF\s*$/;

export async function* books(): AsyncIterable<Result> {
  yield wait("a child's page with a name", "book --age 5 --text Mia --color --seed owl -o book.pdf", PDF, 3);
  yield wait("a book of 100 worksheets", "book --count 100 --seed owl -o book.pdf", PDF, 3, 3000);
  yield wait(
    "a children's book of 60, with its cover",
    `book --age 4..8 ${BOUND} --save book.json -o book.pdf`,
    PDF,
    1,
    10_000,
  );
  yield wait(
    "that children's book, from its book file",
    "book book.json --cover cover.pdf -o book.pdf",
    PDF,
    1,
    10_000,
  );
  yield wait(
    "a book of 60 for adults, with its cover",
    `book --difficulty medium..expert ${BOUND} -o book.pdf`,
    PDF,
    1,
    30_000,
  );
}
