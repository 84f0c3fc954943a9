// Refusals while making a shape from a drawing, a picture or a word.

import { messages, option } from "../message.ts";

const loading = {
  wordInBrowser: 'In a browser, pass mask: await maskFromWord(text), from "mazewright/print".',
  outlinesNotLoaded: (name: string) => `In a browser, the outline "${name}" needs await loadOutlines() first.`,
};

/** Of the drawing, picture, word or font that a shape comes from. */
const sources = {
  blankPicture: "The picture is blank: it has no shape to make a maze in.",
  emptyDrawing: "This mask is empty. Draw the shape with any character, such as #, and leave spaces around it.",
  prose: () => `This mask has words but no drawing. For a maze in the shape of a word, use ${option("text")}.`,
  fontNotLoaded: 'In a browser, first await loadFonts(book), from "mazewright/print".',
  emptyWord: "The text is empty: give a word to make a maze in.",
  longWord: (text: string, limit: number) => `The text ${text} is too long for a maze: the limit is ${limit} letters.`,
  missingLetters: (isOwnFont: boolean, letters: readonly string[], more: number) =>
    `${isOwnFont ? "That font" : "The built-in fonts"} cannot show ${letters.join(", ")}${more > 0 ? ` and ${more} more` : ""}. Set ${option("font")} to a TTF, OTF or WOFF file that can.`,
  damagedFont: () => `That font is damaged, or is not a font. Set ${option("font")} to a TTF, OTF or WOFF file.`,
};

export const shapes = /* @__PURE__ */ Object.assign({}, loading, sources);

// A bundler keeps or drops each of these whole, so a page that only generates mazes gets the first alone.
export const SHAPES = /* @__PURE__ */ messages("shapes", loading);
export const SHAPE_SOURCES = /* @__PURE__ */ messages("shapes", sources);
