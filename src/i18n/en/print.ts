// Refusals while planning and printing pages.

import { messages, option } from "../message.ts";
import { grouped } from "../numbers.ts";

export const print = {
  aBook: "a book, as planBook gives",
  aPage: "one of a book's pages",
  aContext: "the 2D context of a canvas",
  puzzleCount: (count: number, limit: number) => `A book has from 1 to ${grouped(limit)} puzzles, not ${count}.`,
  tooManyCells: (count: number, cells: number, limit: number) =>
    `${grouped(count)} puzzles of ${grouped(cells)} cells pass a book's limit of ${grouped(limit)} cells. Ask for fewer, or smaller ones.`,
  fallingGrades: (range: string) => `The difficulty ${range} should rise from one grade to another, as in easy..hard.`,
  anAgeRange: (youngest: number, oldest: number) =>
    `an age from ${youngest} to ${oldest}, or a rising range such as 4..8`,
  pagesToBind: (count: number, least: number, most: number) =>
    `A paperback of this size has ${least} to ${most} pages, and this book has ${count}. Set ${option("bound")} for a short one, and split a long one.`,
  at: (place: string, cause: string) => `At ${place}: ${cause}`,
  notABookFile: 'This is not a book file, which has "format": "mazewright-book".',
  badJson: (line: number, column: number) => `The book file is not valid JSON at line ${line}, column ${column}.`,
  newerBook: "This book file is from a newer Mazewright. Update to open it.",
  noVersion: (version: number) => `The book file lacks its version. Add "version": ${version}.`,
  aVersion: (version: number) => `the number ${version}`,
  badBase64: "The embedded file is damaged: it is not base64.",
  notAnObject: "This should be an object, in braces.",
  aList: "a list that is not empty",
  aMaze: "a code, a file's name or a saved maze",
  countOrPuzzles: 'A section has either a "count" with the options of a maze, or "puzzles".',
  besideSections: (name: string) => `${option(name)} has no effect here: the book's sections say which puzzles it has.`,
  fileNotAtHand: (name: string) => `${name} is a file's name, and files cannot be opened from here. Give its content.`,
  noSuchPuzzle: "The book has no puzzle at that place.",
  notDealt: "This maze was not made from options, so there is no other like it to deal.",
  emptyMix: "A mix needs a list of shapes, such as square,hex,heart.",

  unknownPaper: (paper: string, names: readonly string[]) =>
    `Unknown paper ${paper}. Choose from ${names.join(", ")}, or give a size such as 6x9in or 148x210mm.`,
  paperOutOfRange: (paper: string) =>
    `The paper ${paper} is out of range: each side must be 3 to 50 in (77 to 1270 mm). Check its unit, as in 148x210mm.`,
  badBinding: (length: string) =>
    `The binding margin ${length} should be a length with its unit, such as 0.5in or 12mm.`,
  longText: (name: string, text: string, limit: number) =>
    `The text ${text} is too long for ${option(name)}: the limit is ${limit} characters.`,
  textHasControls: (name: string, text: string) => `${text} has control characters. Take them out of ${option(name)}.`,
  badLink: (link: string) => `The link ${link} should be the app's full address, such as https://example.org/maze/.`,
  longLink: (limit: number) => `The link is too long for a QR code: the limit is ${limit} characters.`,
  woff2: () => `A WOFF2 font cannot be embedded in a PDF. Set ${option("font")} to a TTF, OTF or WOFF file.`,

  noRoom: "The margins and the heading leave no room for a maze. Use larger paper, or less binding margin.",
  tooFine: (cells: number) =>
    `A maze of ${grouped(cells)} cells is too fine for its place on the page: they would be under 1 mm wide. Use a smaller size, larger paper or fewer a page.`,
  noCodeToLink:
    "This maze is too detailed for a code, so no QR code can open it. Make it smaller, or leave out the link.",
  codeLeavesNoRoom: (length: number, hasQr: boolean) =>
    `A code of ${length} characters${hasQr ? " and its QR code leave" : " leaves"} no room for its maze. Use larger paper or fewer a page, or leave out the ${hasQr ? "link" : "codes"}.`,
};

export const PRINT = /* @__PURE__ */ messages("print", print);
