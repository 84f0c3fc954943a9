// What surrounds both the game and the studio in the browser.

import { messages } from "../message.ts";

export const shell = {
  needsScript: "Mazewright needs JavaScript.",
  sections: "Sections",
  play: "Play",
  studio: "Studio",
  mute: "Turn sound off",
  unmute: "Turn sound on",
  light: "Light theme",
  dark: "Dark theme",
  language: "Language",
  languageNotLoaded: (name: string) => `${name} could not be loaded. Check the connection, and reload.`,
  close: "Close",
  undo: "Undo",
  copied: "Copied.",
  copyByHand: "Copy this:",
  loading: "Loading…",
  notLoaded: "This part could not be loaded. Check the connection.",
  reload: "Reload",
  field: (label: string) => `“${label}”`,
  choice: (label: string, choice: string) => `“${label}: ${choice}”`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  unexpected: (detail: string) => `Something went wrong (${detail}).`,
};

export const SHELL = /* @__PURE__ */ messages("shell", shell);
