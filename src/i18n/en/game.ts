// The game's own words, shared by the terminal and the browser.

export const game = {};
