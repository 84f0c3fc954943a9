// Refusals about the pictures at the start and the goal.

import { messages } from "../message.ts";

export const art = {
  unknown: (text: string, similar: readonly string[]) =>
    `There is no art called ${text}.${similar.length > 0 ? ` Did you mean ${similar.join(" or ")}?` : ""} Give a name from "mazewright list art", one emoji, or a picture.`,
  noSuchEmoji: (text: string) => `The art font has no single picture for ${text}. Give one other emoji, or a name.`,
  notLoaded: 'In a browser, first await loadArt(maze), from "mazewright/print".',
  blank: "The picture is blank: it has no lines to draw.",
};

export const ART_ERRORS = /* @__PURE__ */ messages("art", art);
